"""Finds the translation of each text: the editors' own, or else the one that the site ships."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import polib
from rapidfuzz import fuzz

from games.web import languages
from tutorials.authoring.shipped import CONTENT
from tutorials.models import Edition, Translation
from tutorials.translating.segments import Original, Segment

#: For each place: each text that has been translated, with its translation.
Words = dict[str, dict[str, str]]
#: Out of 100, how alike two texts are if one is an edit of the other, and not a new text.
ALIKE = 65
#: The smallest edit changes a rule if it changes a number, or in English one of these words.
TELLING = re.compile(
    r"\d+|n[’']t\b|\b(?:yes|no|not|never|always|only|must|may|can|cannot"
    r"|one|two|three|four|five|six|seven|eight|nine|ten)\b"
)


class Entry(NamedTuple):
    """One text as it is now, and its translation."""

    segment: Segment
    source: str
    words: str = ""
    #: The text that the translation was made from.
    made_from: str = ""
    is_own: bool = False

    @property
    def is_outdated(self) -> bool:
        return bool(self.words) and self.made_from != self.source

    @property
    def is_readable(self) -> bool:
        """A translation of a text that has since been rewritten would say something else."""
        if not self.is_outdated:
            return bool(self.words)
        before, now = (
            sorted(TELLING.findall(each.lower())) for each in (self.made_from, self.source)
        )
        return before == now and fuzz.ratio(self.made_from, self.source) >= ALIKE


def shipped_file(language: str, game: str) -> Path:
    return CONTENT / game / f"{language}.po"


def context(original: Original, segment: Segment) -> str:
    """What a file calls a place."""
    return f"{original.name} {segment.place}"


@lru_cache(maxsize=256)
def _shipped(language: str, game: str) -> Words:
    """By context. The empty one has them all, for a step that is a copy or has another key."""
    path, words = shipped_file(language, game), defaultdict[str, dict[str, str]](dict)
    for entry in polib.pofile(str(path), encoding="utf-8") if path.exists() else ():
        if entry.translated():
            words[entry.msgctxt or ""][entry.msgid] = words[""][entry.msgid] = entry.msgstr
    return dict(words)


def overlaid(words: Words, changes: Words) -> Words:
    merged = {place: words.get(place, {}) | changes.get(place, {}) for place in words | changes}
    kept = {place: {a: b for a, b in pairs.items() if b} for place, pairs in merged.items()}
    return {place: pairs for place, pairs in kept.items() if pairs}


def entries(original: Original, language: str, own: Words) -> Iterator[Entry]:
    for segment in original.segments:
        yield from of_segment(original, segment, language, own)


def of_segment(original: Original, segment: Segment, language: str, own: Words) -> list[Entry]:
    ours = _shipped(language, original.game) if original.language == languages.ORIGINAL else {}
    sources = [unit.source for unit in segment.units]
    theirs, here = own.get(segment.place, {}), ours.get(context(original, segment), {})

    def best(source: str) -> Entry:
        if source in here and not theirs:
            return Entry(segment, source, here[source], source)
        found = [
            Entry(segment, source, pairs[made_from], made_from, is_own=pairs is theirs)
            for pairs, made_from in (
                (theirs, source if source in theirs else _former(source, sources, theirs)),
                (here, source),
                (ours.get("", {}), source),
                (here, _former(source, sources, here)),
            )
            if made_from in pairs
        ]
        return max(found, key=lambda each: each.is_readable, default=Entry(segment, source))

    return [best(source) for source in sources]


def _former(source: str, sources: list[str], pairs: dict[str, str]) -> str:
    """The text that this one was before an edit, among those that were translated."""
    gone = [] if source in pairs else [each for each in pairs if each not in sources]
    nearest = max(gone, key=lambda each: fuzz.ratio(each, source), default="")
    return nearest if len(sources) == 1 or fuzz.ratio(nearest, source) >= ALIKE else ""


def stored(language: str) -> dict[tuple[str, int], Translation]:
    """The editors' translations, by the kind and the id of their originals."""
    return _stored(language, Edition.current())


@lru_cache(maxsize=8)
def _stored(language: str, edition: str) -> dict[tuple[str, int], Translation]:
    found = Translation.objects.filter(language=language)
    return {(each.kind, each.original_id): each for each in found}
