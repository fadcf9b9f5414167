"""Weighs passages against a question. The numbers were fitted to questions with known answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from heapq import nlargest
from itertools import pairwise
from math import log
from typing import NamedTuple

from tutorials.reading.search.passages import Passage
from tutorials.reading.search.question import Term
from tutorials.reading.search.words import Vocabulary, split

#: What a word counts for in the question of a Quick answer, in any text, and in a step's title.
IN_QUESTION, IN_TEXT, IN_TITLE = 1.0, 0.9, 0.45
#: What is left of that for another word of the same meaning, a guessed word, and a minor one.
ALIKE, GUESSED, MINOR = 0.85, 0.85, 0.12
#: What is left of a score for each word that only other games use: "pawn" points to Chess.
ELSEWHERE = 0.7
#: A word that we never use may be what the question is about, so it counts as a rare one does.
UNKNOWN = 3.0
#: What a passage gains by having the words in their order, and by asking nothing else.
IN_ORDER, SAME_QUESTION = 0.1, 0.5
#: So many passages get that closer look.
SHORTLIST = 40

#: By the number of a passage.
Weights = dict[int, float]
#: For each word of a text that matters: its stem and its meanings.
Keys = list[set[str]]


class Match(NamedTuple):
    passage: Passage
    score: float
    #: How much of what the question is about it has, from 0 to 1.
    share: float


class Ranking:
    def __init__(self, vocabulary: Vocabulary, passages: Iterable[Passage]) -> None:
        self.vocabulary, self.passages = vocabulary, list(passages)
        self.games = [each.game.slug for each in self.passages]
        self.sizes = Counter(self.games)
        #: For each stem and meaning, and each game: what it counts for in each passage.
        self.postings: dict[str, dict[str, Weights]] = defaultdict(dict)
        self.keys = [self._add(number, each) for number, each in enumerate(self.passages)]

    def _add(self, number: int, passage: Passage) -> tuple[Keys, Keys]:
        game, filler = passage.game.slug, self.vocabulary.filler

        def read(text: str, weight: float) -> Keys:
            words = split(text)
            stems = self.vocabulary.learn(words)
            keys = [{stem} for stem in stems]
            for places, meaning in self.vocabulary.senses(stems, game):
                for place in places:
                    keys[place].add(meaning)
            for key in set[str]().union(*keys):
                self.postings[key].setdefault(game, {})[number] = weight
            return [
                k for k, word in zip(keys, words, strict=True) if len(k) > 1 or word not in filler
            ]

        read(passage.step.title, IN_TITLE)
        text = read(passage.words, IN_TEXT)
        return read(passage.heading, IN_QUESTION if passage.is_quick_answer else IN_TEXT), text

    def counts(self) -> dict[str, int]:
        """How many passages have each stem."""
        return {key: sum(map(len, games.values())) for key, games in self.postings.items()}

    def is_common(self, stem: str) -> bool:
        """Whether most games use this word."""
        return 2 * len(self.postings.get(stem, ())) > len(self.sizes)

    def best(self, terms: list[Term], games: set[str], least: float) -> list[Match]:
        """Those that have at least this share of the terms, the best first."""
        scores, shares = self._score(terms, games)
        for term in (each for each in terms if not each.is_minor):
            using = games & self.postings.get(term.stem, {}).keys()
            if using and using != games:
                scores = {
                    n: s * (1 if self.games[n] in using else ELSEWHERE) for n, s in scores.items()
                }
        fitting = (n for n in scores if shares[n] >= least)
        asked = [
            {term.stem, *term.meanings} for term in terms if term.meanings or not term.is_minor
        ]
        matches = (
            Match(self.passages[n], scores[n] * self._fit(n, asked), shares[n])
            for n in nlargest(SHORTLIST, fitting, key=scores.__getitem__)
        )
        return sorted(matches, key=lambda each: -each.score)

    def _score(self, terms: list[Term], games: set[str]) -> tuple[Weights, Weights]:
        total = sum(self.sizes[game] for game in games)
        scores: Weights = defaultdict(float)
        shares: Weights = defaultdict(float)

        def rarity(count: int) -> float:
            return float(log(1 + total / count) ** 0.7) if count else UNKNOWN

        whole = 0.0
        for term in sorted({term.stem: term for term in terms}.values(), key=lambda t: t.is_minor):
            same, alike = self._having([term.stem], games), self._having(term.meanings, games)
            numbers = same.keys() | alike.keys()
            own, any_word = rarity(len(same)), rarity(len(numbers))
            trust = MINOR if term.is_minor else GUESSED if term.is_guess else 1
            whole += 0 if term.is_minor else any_word
            for n in numbers & scores.keys() if term.is_minor else numbers:
                scores[n] += trust * max(own * same.get(n, 0), any_word * ALIKE * alike.get(n, 0))
                shares[n] += 0 if term.is_minor else trust * any_word
        return scores, {number: share / whole for number, share in shares.items()}

    def _having(self, keys: Iterable[str], games: set[str]) -> Weights:
        found: Weights = {}
        for key in keys:
            for game, weights in self.postings.get(key, {}).items():
                if game in games:
                    found |= {
                        n: weight for n, weight in weights.items() if weight > found.get(n, 0)
                    }
        return found

    def _fit(self, number: int, asked: Keys) -> float:
        passage, (heading, text) = self.passages[number], self.keys[number]
        # A long text has more words by chance.
        fit = passage.authority / (1 + len(text) / 100)
        # This tells "can a man jump a king" from "can a king jump a man".
        if pairs := list(pairwise(asked)):
            own = [*pairwise(heading), *pairwise(text)]
            kept = sum(any(a & one and b & two for one, two in own) for a, b in pairs)
            fit *= 1 + IN_ORDER * kept / len(pairs)
        if passage.is_quick_answer and heading:
            keys = set[str]().union(*asked)
            fit *= 1 + SAME_QUESTION * sum(bool(word & keys) for word in heading) / len(heading)
        return fit
