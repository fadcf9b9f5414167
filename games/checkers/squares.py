"""The 32 dark squares as bits, so that all of a side's steps or jumps are found at once.

One bit is left out after every second row. A step down the board is then always a shift by 4 or 5,
and a step off its side lands on a bit that is no square.
"""

from collections.abc import Iterator

NUMBERS = range(1, 33)
PLACES = tuple(map(str, NUMBERS))
BITS = {str(number): 1 << (number - 1 + (number - 1) // 8) for number in NUMBERS}
NAMES = {bit: name for name, bit in BITS.items()}
SHIFTS = (4, 5)


def mask(*numbers: int) -> int:
    return sum(BITS[str(number)] for number in numbers)


def each(bits: int) -> Iterator[int]:
    """The single bits, from the lowest square up."""
    while bits:
        yield (bit := bits & -bits)
        bits ^= bit


ALL = mask(*NUMBERS)
#: Where Black's men are crowned, and where White's are.
FAR_ROWS = mask(29, 30, 31, 32), mask(1, 2, 3, 4)


def around(bits: int) -> int:
    """The squares that are one king's step from any of these."""
    return (bits << 4 | bits << 5 | bits >> 4 | bits >> 5) & ALL


def distance(bit: int, targets: int) -> int:
    """A king's steps over an empty board to the nearest of the targets, of which there are some."""
    count = 0
    while not bit & targets:
        bit, count = bit | around(bit), count + 1
    return count
