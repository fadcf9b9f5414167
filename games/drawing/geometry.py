"""A point is a complex number, x + yj, so that moving, scaling and turning it are arithmetic."""

import cmath
import math
from collections.abc import Iterable, Sequence

Point = complex


def xy(point: Point) -> str:
    return f"{point.real:.4g} {point.imag:.4g}"


def center(point: Point) -> str:
    """The attributes that center a circle on the point."""
    return f'cx="{point.real:.4g}" cy="{point.imag:.4g}"'


def corner(point: Point) -> str:
    """The attributes that put a rectangle's top left corner, or a text, on the point."""
    return f'x="{point.real:.4g}" y="{point.imag:.4g}"'


def line(points: Iterable[Point]) -> str:
    """Path data through the points."""
    return "M" + " ".join(map(xy, points))


def unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 1


def degrees(vector: Point) -> int:
    return round(math.degrees(cmath.phase(vector)))


def star(middle: Point, radius: float) -> str:
    """Path data for a five-pointed star."""
    tips = (cmath.rect(radius * (0.46 if n % 2 else 1), math.pi * (n / 5 - 0.5)) for n in range(10))
    return line(middle + tip for tip in tips) + "Z"


def trim(points: Sequence[Point], length: float) -> list[Point]:
    """The line through the points, with that much taken off its end."""
    kept = list(points)
    while len(kept) > 2 and abs(kept[-1] - kept[-2]) <= length:
        length -= abs(kept.pop() - kept[-1])
    last = kept[-1] - kept[-2]
    kept[-1] -= unit(last) * min(length, abs(last) * 0.9)
    return kept
