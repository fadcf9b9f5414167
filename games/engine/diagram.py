"""A diagram is a position, some moves, and marks, all checked by the rules."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from games.engine import notation
from games.engine.errors import RuleError, excerpt, gettext_noop
from games.engine.game import AnyGame, Ply

MAX_ITEMS = 200
ARROW = re.compile("[-–=]{1,2}>|[→⇒⟶➔]")
FIELDS = ("position", "moves", "show", "arrows", "marks")


@dataclass(frozen=True)
class Diagram:
    game: AnyGame
    #: The state in which the tokens are drawn.
    state: Any
    plies: tuple[Ply, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()
    marks: tuple[str, ...] = ()
    #: The die on the board: who rolled it, and its face.
    die: tuple[str, int] | None = None

    @classmethod
    def read(
        cls,
        game: AnyGame,
        position: str,
        moves: str = "",
        show: str = "",
        arrows: str = "",
        marks: str = "",
    ) -> "Diagram":
        """Build a diagram from typed text. A `RuleError` names the `field` at fault."""
        with blame("position"):
            first = last = game.parse(position)
        with blame("moves"):
            plies = []
            for action in items(moves):
                plies.append(game.play(last, action))
                last = plies[-1].after
        with blame("show"):
            state = first if _shows_before(show) else last
        with blame("arrows"):
            pairs = tuple(_arrow(game, item) for item in items(arrows))
        with blame("marks"):
            places = tuple(read_place(game, item) for item in items(marks))
        return cls(game, state, tuple(plies), pairs, places, last_roll(game, first, plies))


def last_roll(game: AnyGame, first: Any, plies: Sequence[Ply] = ()) -> tuple[str, int] | None:
    """Who rolled last and the face: in these plies, or else in the state before them."""
    for ply in reversed(plies):
        if ply.face:
            return ply.color, ply.face
    color, face = game.turn(first), game.waiting_die(first)
    return (color, face) if color and face else None


@contextmanager
def blame(field: str) -> Iterator[None]:
    """Put any refusal in this block down to one field."""
    try:
        yield
    except RuleError as error:
        error.field = field
        raise


def read_place(game: AnyGame, text: str) -> str:
    if not any(text in game.places(color) for color in game.seats):
        places = game.places(game.seats[0])
        raise RuleError(
            "unknown_place",
            gettext_noop("“%(place)s” is not on the board. Places run from %(low)s to %(high)s."),
            place=excerpt(text),
            low=places[0],
            high=places[-1],
        )
    return text


def items(text: str) -> list[str]:
    found = notation.words(ARROW.sub(">", text).replace(",", " "), joiners=">:")
    if len(found) > MAX_ITEMS:
        raise RuleError(
            "too_many",
            gettext_noop("A diagram can have at most %(limit)s each of moves, arrows and marks."),
            limit=MAX_ITEMS,
        )
    return found


def _shows_before(text: str) -> bool:
    show = text.strip().lower()
    if show not in ("", "after", "before"):
        raise RuleError(
            "bad_show",
            gettext_noop("A diagram shows “after” or “before” its moves, not “%(show)s”."),
            show=excerpt(text),
        )
    return show == "before"


def _arrow(game: AnyGame, text: str) -> tuple[str, str]:
    start, _, end = text.partition(">")
    if not end or start == end:
        raise RuleError(
            "bad_arrow",
            gettext_noop("“%(arrow)s” is no arrow: join two different places with >."),
            arrow=excerpt(text),
        )
    return read_place(game, start), read_place(game, end)
