"""Reduces text to its words, and knows which of them mean the same."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import snowballstemmer

from games.web import languages
from tutorials.authoring.shipped import CONTENT
from tutorials.models import Game
from tutorials.text import original

Phrase = tuple[str, ...]
#: The most words that a name or another word for something can have.
LONGEST_PHRASE = 5


def split(text: str) -> list[str]:
    """The words, without capitals, accents or apostrophes. "Connect4" is two."""
    letters = re.sub("[\u0300-\u036f\u093c'’]", "", unicodedata.normalize("NFKD", text).casefold())
    # Hindi's two signs for a nasal are typed for one another.
    letters = letters.replace("\u0901", "\u0902")
    # Python's \w would leave out the vowel signs of Indian scripts.
    spaced = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in letters)
    return re.sub(r"(?<=[a-z]{2})(?=\d)", " ", spaced).split()


def phrases(words: Sequence[str]) -> Iterator[tuple[range, Phrase]]:
    """Each run of words that could be a phrase, with its places."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1):
            yield range(start, end), tuple(words[start:end])


class Vocabulary:
    """The words that come with the site, in `words.toml`, together with the editors' own."""

    def __init__(self, language: str, games: Iterable[Game]) -> None:
        self.language = languages.get(language).texts
        name = languages.get(language).english_name.lower()
        self._algorithm = name if name in snowballstemmer.algorithms() else None
        #: Each word that the site uses, with its stem.
        self.known: dict[str, str] = {}
        #: For the stems of a name, the slugs of the games that have it.
        self.names: dict[Phrase, set[str]] = defaultdict(set)
        #: For the stems of a phrase, each of its meanings, with its game unless it holds in all.
        self.meanings: dict[Phrase, list[tuple[str, str]]] = defaultdict(list)
        common = self._shipped(CONTENT)
        # Spanish's stemmer would make one word of "cómo" and "comer".
        self.known |= {word: word for word in split(common.get("unstemmed", ""))}
        self.filler = set(split(common.get("filler", "")))
        self.learn(self.filler)
        self._add_alike(common.get("alike", []), "")
        for game in games:
            own = self._shipped(CONTENT / game.slug)
            names = game.name, original(game.name), own.get("names", ""), game.other_names
            self._add_alike([*own.get("alike", []), *game.other_words.splitlines()], game.slug)
            for words in _listed(",".join(names)):
                self.names[self.learn(words)].add(game.slug)

    def stem(self, word: str) -> str:
        if word in self.known or not self._algorithm:
            return self.known.get(word, word)
        # A stemmer has state, so threads cannot share one.
        return str(snowballstemmer.stemmer(self._algorithm).stemWord(word))

    def learn(self, words: Iterable[str]) -> Phrase:
        """The stems of words that the site uses."""
        return tuple(self.known.setdefault(word, self.stem(word)) for word in words)

    def senses(self, stems: Sequence[str], game: str = "") -> Iterator[tuple[range, str]]:
        """What any of these words can mean in that game, or else in any, with their places."""
        for places, phrase in phrases(stems):
            for meaning, owner in self.meanings.get(phrase, ()):
                if not (game and owner) or owner == game:
                    yield places, meaning

    def _add_alike(self, lines: Iterable[str], game: str) -> None:
        for number, line in enumerate(lines):
            for stems in dict.fromkeys(map(self.learn, _listed(line))):
                self.meanings[stems].append((f"{game}#{number}", game))

    def _shipped(self, folder: Path) -> dict[str, Any]:
        return dict(_read(folder / "words.toml").get(self.language, {}))


def _listed(line: str) -> list[Phrase]:
    """Editors may also part the words as in "seed = stone; bead"."""
    return [tuple(words) for part in re.split("[,;:=/،、]", line) if (words := split(part))]


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
