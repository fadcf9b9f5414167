"""How seeds lie in a pit or a store, so that none hides another and they can be counted."""

import cmath
import math
from functools import cache

from games.drawing.geometry import Point, corner
from games.drawing.pieces import RADIUS

#: Each seed's color, and how it is turned.
SEEDS = (("#fdf3d8", 30), ("#f7b93e", -40), ("#a9d98a", 80), ("#f7977a", -10), ("#9fd6ea", 55))
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def definitions() -> str:
    return "".join(
        f'<g id="mancala_{number}"><ellipse rx="20" ry="16.5" transform="rotate({angle})" '
        f'fill="{color}" stroke="#2a160a" stroke-width="2"/>'
        '<path d="M-11 7Q2 17 13 2Q2 10-11 7" opacity=".2"/>'
        '<circle cx="-5" cy="-6" r="4" fill="#fff" opacity=".8"/></g>'
        for number, (color, angle) in enumerate(SEEDS)
    )


def shape(number: int) -> str:
    return f"mancala_{number % len(SEEDS)}"


@cache
def in_pit(count: int, first: int) -> str:
    """A ring round a smaller ring, or for a great many, the spiral of a sunflower."""
    if count <= 7:
        inner = int(count in (1, 5, 7))
        return _seeds(
            _ring(inner, 0) + _ring(count - inner, 24 if inner else 10 + 2 * count), 11, first
        )
    if count <= 14:
        inner, reach = (1, 0) if count < 10 else (3, 10) if count < 13 else (4, 12)
        return _seeds(_ring(inner, reach) + _ring(count - inner, 28), 8.6, first)
    pitch = 31 / math.sqrt(count)
    spiral = [cmath.rect(pitch * math.sqrt(n + 0.5), n * GOLDEN_ANGLE) for n in range(count)]
    return _seeds(spiral, pitch * 0.9, first)


@cache
def in_store(count: int, first: int) -> str:
    """Rows of one width, as far as they fit, so that the fuller store looks it."""
    across, pitch = (3, 18) if count <= 45 else (4, 13)
    middle = complex(min(count, across) - 1, math.ceil(count / across) - 1) / 2
    spots = [(complex(n % across, n // across) - middle) * pitch for n in range(count)]
    return _seeds(spots, pitch / 2, first)


def _ring(count: int, radius: float) -> list[Point]:
    return [cmath.rect(radius, math.tau * (n + 0.5) / count + math.pi / 2) for n in range(count)]


def _seeds(spots: list[Point], radius: float, first: int) -> str:
    scale = round(radius / RADIUS, 2)
    seeds = "".join(
        f'<use href="#{shape(first + number)}" {corner(_whole(spot / scale))}/>'
        for number, spot in enumerate(spots)
    )
    return f'<g transform="scale({scale})">{seeds}</g>' if seeds else ""


def _whole(point: Point) -> Point:
    return complex(round(point.real), round(point.imag))
