"""Puts content into a reader's language. What is changed here is never to be saved."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from games.web import languages
from tutorials.models import Game, Part, Step, Translation
from tutorials.text import Worded
from tutorials.translating import memory
from tutorials.translating.memory import Entry, Words
from tutorials.translating.segments import Content, Original, Segment

ContentT = TypeVar("ContentT", bound=Content)


class Translator:
    def __init__(self, *, with_drafts: bool = False) -> None:
        self.language, self.with_drafts = languages.current().texts, with_drafts

    @cached_property
    def stored(self) -> dict[tuple[str, int], Translation]:
        return memory.stored(self.language)

    def one(self, subject: ContentT) -> ContentT:
        self.reword(Original(subject))
        return subject

    def parts(self, parts: list[Part]) -> list[Part]:
        for part in parts:
            self.reword(Original(*part))
        return parts

    def games(self, games: Iterable[Game]) -> list[Game]:
        """With their `readings`, if they have those."""
        games = list(games)
        for game in games:
            for each in (game, *getattr(game, "readings", [])):
                self.one(each)
        return games

    def reword(self, original: Original, own: Words | None = None) -> None:
        if original.language == self.language:
            return
        if own is None:
            found = self.stored.get((original.kind, original.subject.pk)) or Translation()
            own = memory.overlaid(found.words, found.draft) if self.with_drafts else found.words
        for segment in original.segments:
            entries = memory.of_segment(original, segment, self.language, own)
            worded = _joined(segment, entries, original.language)
            if segment.is_field:
                setattr(segment.owner, segment.name, worded)
            else:
                segment.owner.wording = {**segment.owner.wording, segment.name: worded}
            if isinstance(original.subject, Step) and worded.is_outdated:
                original.subject.is_outdated = True


def _joined(segment: Segment, entries: list[Entry], language: str) -> Worded:
    whole, untranslated = "", set()
    for unit, entry in zip(segment.units, entries, strict=True):
        whole += unit.before
        if not entry.is_readable:
            untranslated.add(whole.count("\n"))
        whole += entry.words if entry.is_readable else entry.source
    worded = Worded(whole)
    worded.original, worded.language, worded.untranslated = segment.source, language, untranslated
    worded.is_outdated = any(each.is_outdated and each.is_readable for each in entries)
    return worded


def translated(subject: ContentT) -> ContentT:
    return Translator().one(subject)


def listed_games() -> list[Game]:
    """As `Game.with_readings`, in the reader's language."""
    return Translator().games(Game.with_readings())
