"""The line of text that names a position: `red=0,0,5,57 yellow=0,0,0,0 turn=red die=6`."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.engine.errors import RuleError, excerpt, gettext_noop

MAX_LENGTH = 300


class Fields(NamedTuple):
    """A position as it was typed, before a game has checked it against its rules."""

    pieces: dict[str, tuple[int, ...]]
    turn: str
    extras: dict[str, int]


def read(
    text: str, seats: tuple[str, ...], *, count: int, last: int, extras: Mapping[str, range] = {}
) -> Fields:
    """Read a position in which each color has `count` pieces, numbered from 0 to `last`."""
    typed = _split(text, (*seats, "turn", *extras))
    pieces = {color: _pieces(color, typed[color], count, last) for color in seats if color in typed}
    if not pieces:
        raise RuleError(
            "no_colors",
            gettext_noop("A position needs at least one color: %(colors)s."),
            colors=", ".join(seats),
        )
    turn = typed.get("turn", next(iter(pieces)))
    if turn not in pieces:
        raise RuleError(
            "absent_turn",
            gettext_noop("The turn cannot go to “%(turn)s”: that color is not in play."),
            turn=excerpt(turn),
        )
    numbers = {name: _number(name, typed[name], extras[name]) for name in extras if name in typed}
    return Fields(pieces, turn, numbers)


def write(pieces: Mapping[str, Iterable[int]], **extras: str | int | None) -> str:
    """Write the colors, then each extra field that has a value."""
    colors = [f"{color}={','.join(map(str, numbers))}" for color, numbers in pieces.items()]
    return " ".join(colors + [f"{name}={value}" for name, value in extras.items() if value])


def is_won(winners: list[str]) -> bool:
    """Whether a color has finished. A game ends there, so two cannot have."""
    if len(winners) > 1:
        raise RuleError(
            "two_winners",
            gettext_noop("%(one)s and %(other)s cannot both have won: a game has one winner."),
            one=winners[0].title(),
            other=winners[1].title(),
        )
    return bool(winners)


def words(text: str, joiners: str) -> list[str]:
    """The text's words in small letters. Spaces around any of the joiners part no words."""
    text = " ".join(text.lower().split())
    for joiner in joiners:
        text = text.replace(f" {joiner}", joiner).replace(f"{joiner} ", joiner)
    return text.split()


def _split(text: str, names: tuple[str, ...]) -> dict[str, str]:
    if len(text) > MAX_LENGTH:
        raise RuleError(
            "too_long",
            gettext_noop("A position can have at most %(limit)s characters."),
            limit=MAX_LENGTH,
        )
    typed: dict[str, str] = {}
    # A comma before the next name, or at the end, parts fields as a space does.
    text = re.sub(r"[,;]\s*(?=[^\W\d]+\s*=|$)", " ", text)
    for field in words(text, joiners="=,"):
        name, equals, value = field.partition("=")
        if name not in names or not equals:
            raise RuleError(
                "unknown_field",
                gettext_noop("“%(field)s” is unknown. Write name=value, with one of: %(names)s."),
                field=excerpt(field),
                names=", ".join(names),
            )
        if name in typed:
            raise RuleError("repeated_field", gettext_noop("“%(name)s” is given twice."), name=name)
        typed[name] = value
    return typed


def _pieces(color: str, value: str, count: int, last: int) -> tuple[int, ...]:
    numbers = [_number(color.title(), part, range(last + 1)) for part in value.split(",")]
    if len(numbers) != count:
        raise RuleError(
            "token_count",
            gettext_noop("%(color)s has 1 token (%(value)s), not %(count)s.")
            if len(numbers) == 1
            else gettext_noop("%(color)s has %(found)s tokens (%(value)s), not %(count)s."),
            color=color.title(),
            found=len(numbers),
            value=excerpt(value),
            count=count,
        )
    return tuple(numbers)


def _number(name: str, value: str, allowed: range) -> int:
    if not (value.isascii() and value.isdigit() and int(value) in allowed):
        raise RuleError(
            "bad_number",
            gettext_noop("%(name)s needs a number from %(low)s to %(high)s, not “%(value)s”."),
            name=name,
            low=allowed[0],
            high=allowed[-1],
            value=excerpt(value),
        )
    return int(value)
