"""Finds a game by its slug. This is the only file outside a game's folder that names it.

A folder holds `rules.Rules`, `board.Board`, `phrases.Phrases` and `coach.Coach`. Each is
imported when it is first asked for, so the rules and the coach work without Django.
"""

from dataclasses import fields
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from games.engine.errors import RuleError, excerpt, gettext_noop
from games.engine.game import AnyGame

if TYPE_CHECKING:
    from games.drawing.board import BaseBoard
    from games.engine.coach import BaseCoach
    from games.phrasing import BasePhrases

GAMES = {
    "snakes-and-ladders": "games.snakes",
    "ludo": "games.ludo",
}


def get(slug: str, /, **options: object) -> AnyGame:
    """The game's rules: the site's own, but for the house rules given."""
    if slug not in GAMES:
        raise RuleError(
            "unknown_game",
            gettext_noop("There is no game “%(slug)s”. Choose from: %(slugs)s."),
            slug=excerpt(slug),
            slugs=", ".join(GAMES),
        )
    rules = _part(slug, "Rules")
    if unknown := options.keys() - {field.name for field in fields(rules)}:
        raise RuleError(
            "unknown_option",
            gettext_noop("This game has no house rule “%(name)s”."),
            name=excerpt(min(unknown)),
        )
    return cast("AnyGame", rules(**options))


def coach(game: AnyGame) -> "BaseCoach[Any]":
    return cast("BaseCoach[Any]", _part(game.slug, "Coach")(game))


def phrases(game: AnyGame) -> "BasePhrases":
    return cast("BasePhrases", _part(game.slug, "Phrases")(game))


def board(game: AnyGame) -> "BaseBoard":
    return _board(game.slug)


@cache
def _board(slug: str) -> "BaseBoard":
    return cast("BaseBoard", _part(slug, "Board")())


@cache
def _part(slug: str, name: str) -> Any:
    return getattr(import_module(f"{GAMES[slug]}.{name.lower()}"), name)
