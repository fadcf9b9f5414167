"""What the net is told about a position, besides where the checkers stand.

A set of points is the bits of a number. There are no branches here, so that the training can pass
whole arrays of such numbers through the same code.
"""

from itertools import combinations
from typing import NamedTuple

from games.backgammon.moves import BAR

FACES = range(1, 7)
BOARD = (1 << BAR) - 2
#: The half of the board in which the rival has come furthest.
FAR_HALF = BOARD & -(1 << 13)


class View(NamedTuple):
    """The board in one side's numbering."""

    held: int
    rear: int
    #: The rival's points, and lone checkers.
    closed: int
    blots: int
    on_bar: int
    pips: int


def units(count: int) -> tuple[float, ...]:
    """How the net sees so many checkers in one place."""
    return count == 1, count >= 2, count >= 3, max(0, count - 3) / 2


def shots(view: View) -> tuple[int, int]:
    """How many of the 36 rolls can hit at all, and how many in the rival's half of the board."""
    free = BOARD & ~view.closed
    starts = view.held * (view.on_bar == 0) | view.held & 1 << BAR
    first = {die: starts >> die & free for die in FACES}
    movable = {die: first[die] | view.held * (first[die] != 0) for die in FACES}
    reached = []
    for low, high in combinations(FACES, 2):
        second = (movable[low] >> high | movable[high] >> low) * (view.on_bar < 2)
        reached.append((2, first[low] | first[high] | second))
    for die in FACES:
        points = movable[die]
        for played in (1, 2, 3):
            points = points | (points >> die & free) * (view.on_bar <= played)
        reached.append((1, first[die] | points))
    far = view.blots & FAR_HALF
    return (
        sum(rolls * (points & view.blots != 0) for rolls, points in reached),
        sum(rolls * (points & far != 0) for rolls, points in reached),
    )


def escapes(view: View) -> int:
    """How many of the 30 mixed rolls the rearmost checker can play by itself."""
    first = {die: view.rear >> die & ~view.closed for die in FACES}
    return sum(
        2 * ((first[low] >> high | first[high] >> low) & ~view.closed != 0)
        for low, high in combinations(FACES, 2)
    )


def longest_row(points: int) -> int:
    length = 0
    for _ in FACES:
        length, points = length + (points != 0), points & points >> 1
    return length


def features(view: View, rival_pips: int) -> list[float]:
    hits, far_hits = shots(view)
    ahead = view.rear - 1
    shut_out = sum(view.closed >> BAR - die & 1 for die in FACES) ** 2 / 36
    lead = (rival_pips - view.pips) / (view.pips + rival_pips + 1) ** 0.5
    has_contact = (view.closed | view.blots) & ahead != 0
    return [
        view.pips / 100,
        hits / 18,
        far_hits / 18,
        has_contact * (1 - escapes(view) / 30),
        longest_row(view.closed & ahead) ** 2 / 18,
        has_contact * shut_out,
        (view.on_bar > 0) * shut_out,
        has_contact,
        (1 - has_contact) * lead / (1 + abs(lead) / 4),
    ]
