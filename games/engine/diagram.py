"""A diagram is a position, some moves, and marks, all checked by the rules."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from games.engine import notation
from games.engine.base import AnyRules
from games.engine.errors import RuleError, excerpt, gettext_noop
from games.engine.plies import Ply

MAX_ITEMS = 200
ARROW = re.compile("[-–=]{1,2}>|[→⇒⟶➔]")
FIELDS = ("position", "moves", "show", "arrows", "marks")
#: Who rolled, and then the face of each die.
Roll = tuple[str, int, *tuple[int, ...]]


@dataclass(frozen=True)
class Diagram:
    game: AnyRules
    #: The state in which the tokens are drawn.
    state: Any
    plies: tuple[Ply, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()
    marks: tuple[str, ...] = ()
    #: The dice on the board.
    die: Roll | None = None

    @classmethod
    def read(
        cls,
        game: AnyRules,
        position: str,
        moves: str = "",
        show: str = "",
        arrows: str = "",
        marks: str = "",
    ) -> "Diagram":
        """Build a diagram from typed text. A `RuleError` names the `field` at fault."""
        with blame("position"):
            first = game.parse(position)
        game = game.fitted(first)
        with blame("moves"):
            plies = list(play_out(game, first, moves))
            last = plies[-1].after if plies else first
        with blame("show"):
            state = first if _shows_before(show) else last
        with blame("arrows"):
            pairs = tuple(_arrow(game, item) for item in items(arrows))
        with blame("marks"):
            places = tuple(read_place(game, item) for item in items(marks))
        return cls(game, state, tuple(plies), pairs, places, last_roll(game, first, plies))


def play_out(rules: AnyRules, state: Any, moves: str) -> Iterator[Ply]:
    """The plies of typed moves, up to one that is refused."""
    yield from rules.play_typed(state, items(moves, keep_case=rules.keeps_case))


def last_roll(game: AnyRules, first: Any, plies: Sequence[Ply] = ()) -> Roll | None:
    """Who rolled last and the faces: in these plies, or else in the state before them."""
    for ply in reversed(plies):
        if ply.faces:
            # One player's opening roll may be the other's to play.
            player = game.turn(ply.after) if game.is_mid_turn(ply.after) else None
            return _roll(player or ply.color, *ply.faces)
    mover, faces = game.turn(first), game.waiting_dice(first)
    return _roll(mover, *faces) if mover and faces else None


def _roll(color: str, face: int, *others: int) -> Roll:
    return (color, face, *others)


@contextmanager
def blame(field: str) -> Iterator[None]:
    """Put any refusal in this block down to one field."""
    try:
        yield
    except RuleError as error:
        error.field = field
        raise


def read_place(game: AnyRules, text: str) -> str:
    if not any(text in game.places(color) for color in game.seats):
        raise notation.off_the_board(text, game.places(game.seats[0]))
    return text


def items(text: str, *, keep_case: bool = False) -> list[str]:
    found = notation.words(ARROW.sub(">", text).replace(",", " "), ">:", keep_case=keep_case)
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
            # Translators: "after" and "before" are typed by editors, so they stay English.
            gettext_noop("A diagram shows “after” or “before” its moves, not “%(show)s”."),
            show=excerpt(text),
        )
    return show == "before"


def _arrow(game: AnyRules, text: str) -> tuple[str, str]:
    start, _, end = text.partition(">")
    if not end or start == end:
        raise RuleError(
            "bad_arrow",
            gettext_noop("“%(arrow)s” is no arrow: join two different places with >."),
            arrow=excerpt(text),
        )
    return read_place(game, start), read_place(game, end)
