"""A set of squares is a number with a bit for each: a1 is the lowest, then b1, and h8 the last."""

from collections.abc import Iterable, Iterator

COLUMNS = "abcdefgh"
SQUARES = tuple(f"{column}{row}" for row in range(1, 9) for column in COLUMNS)
BITS = {square: 1 << number for number, square in enumerate(SQUARES)}
ALL = (1 << 64) - 1


def bits(squares: Iterable[str]) -> int:
    return sum(BITS[square] for square in squares)


def names(squares: int) -> list[str]:
    return sorted(square for square, bit in BITS.items() if squares & bit)


def each(squares: int) -> Iterator[int]:
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


def _ray(number: int, across: int, down: int) -> tuple[int, ...]:
    row, column = divmod(number, 8)
    spots = ((column + across * n, row + down * n) for n in range(1, 8))
    return tuple(1 << 8 * y + x for x, y in spots if 0 <= x < 8 and 0 <= y < 8)


CORNERS = bits(("a1", "h1", "a8", "h8"))
COLUMN_A, COLUMN_H = bits(SQUARES[::8]), bits(SQUARES[7::8])
SIDES, ENDS = COLUMN_A | COLUMN_H, bits(SQUARES[:8] + SQUARES[-8:])
WAYS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
#: From each square, the straight lines that have room for a disc and for one to trap it.
RAYS = {
    1 << number: tuple(ray for way in WAYS if len(ray := _ray(number, *way)) > 1)
    for number in range(64)
}


def around(squares: int) -> int:
    """These squares, and all that touch them."""
    row = squares | (squares & ~COLUMN_H) << 1 | (squares & ~COLUMN_A) >> 1
    return (row | row << 8 | row >> 8) & ALL


def openings(own: int, other: int) -> int:
    """The empty squares on which a disc of one's own would trap some of the other's."""
    # Leaving out the side columns keeps a run from wrapping round to the next row.
    inner, found = other & ~SIDES, 0
    for step, trappable in ((1, inner), (7, inner), (8, other), (9, inner)):
        run = own << step & trappable
        while run:
            run <<= step
            found |= run
            run &= trappable
        run = own >> step & trappable
        while run:
            run >>= step
            found |= run
            run &= trappable
    return found & (ALL ^ own ^ other)


def trapped(own: int, other: int, square: int) -> int:
    """The other's discs that one's own disc on this square would turn."""
    found = 0
    for ray in RAYS[square]:
        run = 0
        for disc in ray:
            if not disc & other:
                if disc & own:
                    found |= run
                break
            run |= disc
    return found


def anchored(own: int) -> int:
    """One's corners, and the unbroken rows from them along the edges. None can ever be turned."""
    found, grown = 0, own & CORNERS
    while grown != found:
        found = grown
        grown |= own & around(found & CORNERS) & (SIDES | ENDS)
        across, down = found & ENDS & ~SIDES, found & SIDES
        grown |= own & (across << 1 | across >> 1 | down << 8 | down >> 8)
    return found
