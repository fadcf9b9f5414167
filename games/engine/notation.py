"""The line of text that names a position: `red=0,0,5,57 yellow=0,0,0,0 turn=red die=6`."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from games.engine.errors import Large, RuleError, excerpt, gettext_noop, named, ngettext_noop

MAX_LENGTH = 2000
#: What people type, or a word processor makes, for no pieces.
NOTHING = ("", "-", "–", "—")


class Fields(NamedTuple):
    """A position as it was typed, before a game has checked it against its rules."""

    pieces: dict[str, tuple[int, ...]]
    turn: str
    extras: dict[str, int]


def read(
    text: str, seats: tuple[str, ...], *, count: int, last: int, extras: Mapping[str, range] = {}
) -> Fields:
    """Read a position in which each color has `count` pieces, numbered from 0 to `last`."""
    typed = split(text, (*seats, "turn", *extras))
    pieces = {color: _pieces(color, typed[color], count, last) for color in seats if color in typed}
    turn = _turn(typed, seats, pieces)
    numbers = {name: number(name, typed[name], extras[name]) for name in extras if name in typed}
    return Fields(pieces, turn, numbers)


def read_lists(
    text: str, seats: tuple[str, ...], extras: tuple[str, ...] = ()
) -> tuple[dict[str, list[str]], str, dict[str, str]]:
    """Read a position in which each side lists its pieces. Give those, the turn and the extras.

    A side that is left out has no pieces, as one that is written `-` has.
    """
    typed = split(text, (*seats, "turn", *extras))
    lists = {side: typed.get(side, "").split(",") for side in seats}
    pieces = {side: [item for item in lists[side] if item not in NOTHING] for side in seats}
    turn = _turn(typed, seats, seats)
    return pieces, turn, {name: typed[name] for name in extras if name in typed}


def check_squares(squares: Iterable[str], board: Sequence[str]) -> None:
    """Refuse a piece that is off the board, or on the same square as another."""
    seen = set()
    for square in squares:
        if square not in board:
            raise off_the_board(square, board)
        if square in seen:
            message = gettext_noop("Two pieces cannot both stand on %(place)s.")
            raise RuleError("shared_square", message, place=square)
        seen.add(square)


def off_the_board(place: str, board: Sequence[str]) -> RuleError:
    return RuleError(
        "unknown_place",
        gettext_noop("“%(place)s” is not on the board. Places run from %(low)s to %(high)s."),
        place=excerpt(place),
        low=board[0],
        high=board[-1],
    )


def check_count(side: str, count: int, most: int) -> None:
    if count > most:
        message = ngettext_noop(
            "%(color)s has %(count)s piece, and can have at most %(most)s.",
            "%(color)s has %(count)s pieces, and can have at most %(most)s.",
            count,
        )
        raise RuleError("too_many_pieces", message, color=named(side), count=count, most=most)


def write(pieces: Mapping[str, Iterable[int | str]], **extras: str | int | None) -> str:
    """Write the colors, then each extra field that has a value."""
    colors = [f"{color}={','.join(map(str, own)) or '-'}" for color, own in pieces.items()]
    return " ".join(colors + [f"{name}={value}" for name, value in extras.items() if value])


def is_won(winners: list[str]) -> bool:
    """Whether a color has finished. A game ends there, so two cannot have."""
    if len(winners) > 1:
        raise RuleError(
            "two_winners",
            gettext_noop("%(one)s and %(other)s cannot both have won: a game has one winner."),
            one=named(winners[0]),
            other=named(winners[1]),
        )
    return bool(winners)


def words(text: str, joiners: str, *, keep_case: bool = False) -> list[str]:
    """The text's words in small letters. Spaces around any of the joiners part no words."""
    text = " ".join((text if keep_case else text.lower()).split())
    for joiner in joiners:
        text = text.replace(f" {joiner}", joiner).replace(f"{joiner} ", joiner)
    return text.split()


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise RuleError(
            "too_long",
            ngettext_noop(
                "A position can have at most %(limit)s character.",
                "A position can have at most %(limit)s characters.",
                MAX_LENGTH,
            ),
            limit=Large(MAX_LENGTH),
        )


def split(
    text: str, names: tuple[str, ...], *, joiners: str = "=,", keep_case: bool = False
) -> dict[str, str]:
    """The value of each field that is given. `keep_case` keeps the capitals of the values."""
    check_length(text)
    typed: dict[str, str] = {}
    # A comma before the next name, or at the end, parts fields as a space does.
    text = re.sub(r"[,;]\s*(?=[^\W\d]+\s*=|$)", " ", text)
    for field in words(text, joiners, keep_case=keep_case):
        name, equals, value = field.partition("=")
        name = name.lower()
        if name not in names or not equals:
            raise RuleError(
                "unknown_field",
                # Translators: "name=value" is the form of a field. The names stay English, as they
                # are typed.
                gettext_noop("“%(field)s” is unknown. Write name=value, with one of: %(names)s."),
                field=excerpt(field),
                names=", ".join(names),
            )
        if name in typed:
            raise RuleError("repeated_field", gettext_noop("“%(name)s” is given twice."), name=name)
        typed[name] = value
    return typed


def _turn(typed: dict[str, str], seats: tuple[str, ...], in_play: Collection[str]) -> str:
    if not typed.keys() & set(seats):
        raise RuleError(
            "no_colors",
            # Translators: the colors stay English, because a position is typed with them.
            gettext_noop("A position needs at least one color: %(colors)s."),
            colors=", ".join(seats),
        )
    turn = typed.get("turn", next(iter(in_play)))
    if turn not in in_play:
        raise RuleError(
            "absent_turn",
            gettext_noop("The turn cannot go to “%(turn)s”: that color is not in play."),
            turn=excerpt(turn),
        )
    return turn


def _pieces(color: str, value: str, count: int, last: int) -> tuple[int, ...]:
    numbers = [number(named(color), part, range(last + 1)) for part in value.split(",")]
    if len(numbers) != count:
        raise RuleError(
            "token_count",
            ngettext_noop(
                "%(color)s has %(found)s token (%(value)s), not %(count)s.",
                "%(color)s has %(found)s tokens (%(value)s), not %(count)s.",
                len(numbers),
            ),
            color=named(color),
            found=len(numbers),
            value=excerpt(value),
            count=count,
        )
    return tuple(numbers)


def number(name: str, value: str, allowed: range) -> int:
    if not (value.isascii() and value.isdigit() and int(value) in allowed):
        raise RuleError(
            "bad_number",
            # Translators: %(name)s is a side, or a field of a position as it is typed, such as
            # "die".
            gettext_noop("%(name)s needs a number from %(low)s to %(high)s, not “%(value)s”."),
            name=name,
            low=allowed[0],
            high=allowed[-1],
            value=excerpt(value),
        )
    return int(value)
