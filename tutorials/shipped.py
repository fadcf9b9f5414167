"""Loads the content that comes with the site: each file once, and never over an editor's work."""

import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from games import catalog
from tutorials.files import loading
from tutorials.models import Game, Page, Shipped

CONTENT = Path(__file__).with_name("content")


def load(**signal: Any) -> None:
    if not is_migrated():
        return
    with transaction.atomic():
        for order, slug in enumerate(catalog.GAMES, start=1):
            path = CONTENT / slug / "game.toml"
            if path.exists() and _is_new(path):
                facts = tomllib.loads(path.read_text("utf-8"))
                Game.objects.get_or_create(slug=slug, defaults={**facts, "order": order})
            # In this order, a game's tutorial is listed before its rules.
            for path in sorted(CONTENT.glob(f"{slug}/*.md"), reverse=True):
                if _is_new(path) and Game.objects.filter(slug=slug).exists():
                    with suppress(loading.AlreadyExists):
                        loading.load(path.read_bytes())
        for order, path in enumerate(sorted(CONTENT.glob("*.md")), start=1):
            if _is_new(path):
                _add_page(path, order)


def _add_page(path: Path, order: int) -> None:
    """The file's first line is the page's title. A game that has its address keeps that."""
    title, _break, text = path.read_text("utf-8").partition("\n")
    slug = f"{path.stem}-this-site" if Game.objects.filter(slug=path.stem) else path.stem
    values = {"title": title.removeprefix("# "), "text": text.strip(), "order": order}
    Page.objects.get_or_create(slug=slug, defaults=values)


def is_migrated() -> bool:
    """Whether the tables are those of today's models; `migrate` can also stop short of them."""
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def _is_new(path: Path) -> bool:
    return Shipped.objects.get_or_create(name=path.relative_to(CONTENT).as_posix())[1]
