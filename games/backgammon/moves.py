"""How checkers move. Each side counts the points its own way, from 24 down to 1."""

from collections.abc import Iterator
from typing import NamedTuple

OFF, BAR = 0, 25
HOME = 6
#: How many of a side's checkers are borne off, on each point, and on the bar.
Side = tuple[int, ...]


class Step(NamedTuple):
    start: int
    end: int
    die: int


def facing(point: int) -> int:
    """What the other side calls a point."""
    return BAR - point


def pips(own: Side) -> int:
    """How far a side's checkers still have to go, in all."""
    return sum(point * count for point, count in enumerate(own))


def rearmost(own: Side) -> int:
    return next((point for point in range(BAR, OFF, -1) if own[point]), OFF)


def steps(own: Side, rival: Side, die: int) -> Iterator[Step]:
    """Every way to play one die, whatever that does to the others."""
    rear = rearmost(own)
    for start in (BAR,) if rear == BAR else range(rear, OFF, -1):
        end = start - die
        if not own[start]:
            continue
        if end > OFF:
            if rival[facing(end)] < 2:
                yield Step(start, end, die)
        elif rear <= HOME and (end == OFF or start == rear):
            yield Step(start, OFF, die)


def after(own: Side, rival: Side, step: Step) -> tuple[Side, Side]:
    if step.end != OFF and rival[facing(step.end)]:
        rival = _moved(rival, facing(step.end), BAR)
    return _moved(own, step.start, step.end), rival


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


def legal_steps(own: Side, rival: Side, dice: tuple[int, ...]) -> list[Step]:
    """As many dice must be played as can be, and if only one of two, the higher."""
    played = {
        step: 1 + _playable(*after(own, rival, step), without(dice, die))
        for die in dict.fromkeys(dice)
        for step in steps(own, rival, die)
    }
    most = max(played.values(), default=0)
    kept = [step for step, count in played.items() if count == most]
    if most == 1:
        kept = [step for step in kept if step.die == kept[0].die]
    # The dice come highest first. So where either bears a checker off, the smaller is used.
    return list({step[:2]: step for step in kept}.values())


def _playable(own: Side, rival: Side, dice: tuple[int, ...]) -> int:
    most = 0
    for die in set(dice):
        for step in steps(own, rival, die):
            most = max(most, 1 + _playable(*after(own, rival, step), without(dice, die)))
            if most == len(dice):
                return most
    return most


def _moved(own: Side, start: int, end: int) -> Side:
    counts = list(own)
    counts[start] -= 1
    counts[end] += 1
    return tuple(counts)
