"""Where a token's progress puts it on the board."""

COLORS = ("red", "green", "yellow", "blue")
BASE, START, STRETCH, HOME = 0, 1, 52, 57
LENGTH = 52
OFFSETS = dict(zip(COLORS, range(0, LENGTH, 13), strict=True))
STARS = frozenset(offset + ahead for offset in OFFSETS.values() for ahead in (0, 8))

#: For each color, by progress: the square of the shared track, or None off the track.
SQUARES = {
    color: tuple(
        (offset + progress - START) % LENGTH if START <= progress < STRETCH else None
        for progress in range(HOME + 1)
    )
    for color, offset in OFFSETS.items()
}
#: The same, but None on the stars too: the squares on which a token can be captured.
EXPOSED = {
    color: tuple(None if square in STARS else square for square in squares)
    for color, squares in SQUARES.items()
}
PLACES = {color: tuple(f"{color}:{progress}" for progress in range(HOME + 1)) for color in COLORS}


def split(place: str) -> tuple[str, int]:
    """A place's color and progress."""
    color, _, progress = place.partition(":")
    return color, int(progress)
