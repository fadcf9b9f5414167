"""Loads the content that comes with the site, and updates what no editor has changed."""

import hashlib
import json
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import F, Model
from django.utils.translation import gettext as _

from games import catalog
from games.web.languages import ORIGINAL
from tutorials.authoring import history, store
from tutorials.authoring.files import loading
from tutorials.authoring.files.faults import Fault
from tutorials.authoring.files.reading import File
from tutorials.models import Draft, Game, Page, Part, Shipped, Tutorial, parts_of

CONTENT = Path(__file__).parent.with_name("content")
#: Fields that say where a thing is, and not what it says. An update keeps addresses and keys.
PLACES = ("id", "slug", "key", "answer_keys", "order", "language")


def fingerprint(subject: Tutorial | Page, parts: list[Part]) -> str:
    """A digest of the content, in its order. Sites have these stored, so the recipe must stay.

    It leaves out what is at its default, so that a new field does not look like an edit.
    """

    def values(each: Model) -> dict[str, Any]:
        fields = (field for field in each._meta.fields if not field.is_relation)
        return {
            field.name: value
            for field in fields
            if field.name not in PLACES
            and (value := field.value_from_object(each)) != field.get_default()
        }

    steps = [[values(each) for each in (step, *figures)] for step, figures in parts]
    return hashlib.sha256(json.dumps([values(subject), steps], sort_keys=True).encode()).hexdigest()


@dataclass
class Text(ABC):
    """A shipped file, and what the site has in its place."""

    record: Shipped

    @property
    def path(self) -> Path:
        return CONTENT / self.record.name

    @abstractmethod
    def stored(self) -> Tutorial | Page | None:
        """What is at the file's address."""

    @abstractmethod
    def read(self) -> tuple[Tutorial | Page, list[Part]]:
        """The file's content, unsaved, as it would replace what is stored."""

    @abstractmethod
    def store(self, user: Any, comment: str) -> None: ...

    def catch_up(self, *, is_new: bool) -> None:
        record = self.record
        if record.source != (source := hashlib.sha256(self.path.read_bytes()).hexdigest()):
            subject, parts = self.read()
            subject.published = True
            record.source, record.latest = source, fingerprint(subject, parts)
            record.save()
        if record.latest == record.settled:
            return
        if not (stored := self.stored()):
            if is_new:
                self.store(None, "")
                self.settle()
            return
        parts = parts_of(stored) if isinstance(stored, Tutorial) else []
        now = fingerprint(stored, parts)
        if now == record.latest:
            self.settle()
        elif now == record.settled and not Draft.objects.filter(step__in=[p.step for p in parts]):
            self.take()

    def take(self, user: Any = None) -> None:
        with store.exclusively():
            self.store(user, _("Updated to the text that comes with the site."))
            self.settle()

    def settle(self) -> None:
        """Offer this text no more."""
        self.record.settled = self.record.latest
        self.record.save()


class TutorialText(Text):
    def stored(self) -> Tutorial | None:
        game, slug = self.path.parent.name, self.path.stem
        return Tutorial.objects.filter(game__slug=game, slug=slug).first()

    def read(self) -> tuple[Tutorial, list[Part]]:
        file = self._file()
        return file.tutorial, file.parts

    def store(self, user: Any, comment: str) -> None:
        loading.save(self._file(), replace=True, user=user, comment=comment)

    def _file(self) -> File:
        stored = self.stored()
        try:
            file = loading.prepare(self.path.read_bytes(), publish=not stored)
        except Fault as fault:
            fault.add_note(f"That line is in {self.path}.")
            raise
        file.tutorial.language = ORIGINAL
        keys = dict(stored.steps.values_list("pk", "key")) if stored else {}
        for step, _figures in file.parts:
            # Links and readers' progress name a step by the key that it has here.
            step.key = keys.get(step.pk, step.key)
        return file


class PageText(Text):
    def stored(self) -> Page | None:
        return (
            Page.objects.filter(slug__in=[self.path.stem, self.other_slug]).order_by("pk").first()
        )

    @property
    def other_slug(self) -> str:
        """Its address where a game has the usual one."""
        return f"{self.path.stem}-this-site"

    def read(self) -> tuple[Page, list[Part]]:
        """The file's first line is the page's title."""
        if not (page := self.stored()):
            slug = self.other_slug if Game.objects.filter(slug=self.path.stem) else self.path.stem
            page = Page(slug=slug, order=_pages().index(self.path) + 1)
        title, _break, text = self.path.read_text("utf-8").partition("\n")
        page.title, page.text = title.removeprefix("# "), text.strip()
        page.language = ORIGINAL
        return page, []

    def store(self, user: Any, comment: str) -> None:
        page, _parts = self.read()
        if exists := bool(page.pk):
            history.catch_up(page, user)
        page.save()
        if exists:
            history.record(page, user, comment)


def load(**signal: Any) -> None:
    if not is_migrated():
        return
    # Editors on another server wait, so that none saves between a comparison and its update.
    with store.exclusively():
        for order, slug in enumerate(catalog.GAMES, start=1):
            path = CONTENT / slug / "game.toml"
            if path.exists() and _meet(path)[1]:
                facts = tomllib.loads(path.read_text("utf-8"))
                defaults = {**facts, "order": order, "language": ORIGINAL}
                Game.objects.get_or_create(slug=slug, defaults=defaults)
            has_game = Game.objects.filter(slug=slug).exists()
            # In this order, a game's tutorial is listed before its rules.
            for path in sorted(CONTENT.glob(f"{slug}/*.md"), reverse=True):
                record, is_new = _meet(path)
                if has_game:
                    TutorialText(record).catch_up(is_new=is_new)
        for path in _pages():
            record, is_new = _meet(path)
            PageText(record).catch_up(is_new=is_new)


def newer() -> Iterator[tuple[Text, Tutorial | Page]]:
    """Each text that waits because editors have changed what it would replace, with that."""
    for record in Shipped.objects.exclude(latest="").exclude(latest=F("settled")).order_by("pk"):
        text = TutorialText(record) if "/" in record.name else PageText(record)
        if text.path.exists() and (stored := text.stored()):
            yield text, stored


def is_migrated() -> bool:
    """Whether the tables are those of today's models; `migrate` can also stop short of them."""
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def _pages() -> list[Path]:
    return sorted(CONTENT.glob("*.md"))


def _meet(path: Path) -> tuple[Shipped, bool]:
    """The file's record, and whether it is new."""
    return Shipped.objects.get_or_create(name=path.relative_to(CONTENT).as_posix())
