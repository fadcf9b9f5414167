"""The 24 points as bits, and the lines that join them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

_ACROSS = "a1-d1-g1 b2-d2-f2 c3-d3-e3 a4-b4-c4 e4-f4-g4 c5-d5-e5 b6-d6-f6 a7-d7-g7"
_UP = "a1-a4-a7 b2-b4-b6 c3-c4-c5 d1-d2-d3 d5-d6-d7 e3-e4-e5 f2-f4-f6 g1-g4-g7"
#: The sixteen lines of three, each from end to end.
LINES = tuple(tuple(line.split("-")) for line in f"{_ACROSS} {_UP}".split())
POINTS = tuple(sorted({point for line in LINES for point in line}))
BITS = {point: 1 << index for index, point in enumerate(POINTS)}
NAMES = {bit: point for point, bit in BITS.items()}


def mask(*points: str) -> int:
    return sum(BITS[point] for point in points)


def each(bits: int) -> Iterator[int]:
    """The single bits, in the order of their names."""
    while bits:
        yield (bit := bits & -bits)
        bits ^= bit


ALL = mask(*POINTS)
MILLS = tuple(mask(*line) for line in LINES)
_LINKS = [mask(*pair) for line in LINES for pair in pairwise(line)]
NEIGHBORS = {bit: sum(link ^ bit for link in _LINKS if link & bit) for bit in NAMES}
#: For each point, the rest of each of its two lines.
PARTNERS = {bit: tuple(mill ^ bit for mill in MILLS if mill & bit) for bit in NAMES}


def closes_mill(men: int, point: int) -> bool:
    """Whether a man on the point makes three in a line with two of these."""
    one, other = PARTNERS[point]
    return men & one == one or men & other == other


# In a search one side's men recur, while the other's move about.


@lru_cache(maxsize=4096)
def thirds(men: int) -> int:
    """The points that make three in a line with two of these men, whatever stands there."""
    found = 0
    for mill in MILLS:
        if (on_line := men & mill).bit_count() > 1:
            found |= mill ^ on_line or mill
    return found


def in_mills(men: int) -> int:
    return men & thirds(men)


@lru_cache(maxsize=4096)
def beside(men: int) -> int:
    """The points that are one step from any of these men."""
    found = 0
    for man in each(men):
        found |= NEIGHBORS[man]
    return found
