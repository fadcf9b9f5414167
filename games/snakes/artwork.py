"""The picture of one snake, and of one ladder."""

import math
from typing import NamedTuple

from games.drawing.geometry import Point, center, degrees, line, unit, xy


class Skin(NamedTuple):
    body: str
    edge: str
    pattern: str


def spine(head: Point, tail: Point, sway: float) -> list[Point]:
    """A snake's middle line: waves that die away at both ends. `sway` is their signed height."""
    span = tail - head
    waves = max(2, round(abs(span) / 72))
    count = round(abs(span) / 8)
    return [
        head
        + span * (t := n / count)
        + unit(span) * 1j * sway * math.sin(math.pi * waves * t) * math.sin(math.pi * t) ** 0.35
        for n in range(count)
    ] + [tail]


def snake(points: list[Point], skin: Skin) -> str:
    last = len(points) - 1
    headings = [unit(points[min(n + 1, last)] - points[max(n - 1, 0)]) for n in range(last + 1)]
    widths = [_girth(n / last) for n in range(last + 1)]
    ribs = [heading * 1j * width for heading, width in zip(headings, widths, strict=True)]
    left = [point + rib for point, rib in zip(points, ribs, strict=True)]
    right = [point - rib for point, rib in zip(points, ribs, strict=True)]
    diamonds = "".join(
        line(points[n] + ribs[n] * reach for reach in (0.62, 0.85j, -0.62, -0.85j)) + "Z"
        for n in range(3, last - 1, 2)
    )
    return (
        f'<g fill="{skin.body}" stroke="{skin.edge}" stroke-width="1.6" stroke-linejoin="round">'
        f'<circle {center(points[-1])} r="7.5" fill="#fff" fill-opacity=".75" stroke-width="2"/>'
        f'<path d="{line(left + right[::-1])}Z"/>'
        f'<path d="{diamonds}" fill="{skin.pattern}" stroke="none"/>'
        f'<g transform="translate({xy(points[0])}) rotate({degrees(points[0] - points[2])})">'
        '<path d="M14 0H21M25-3 21 0 25 3" fill="none" stroke="#d6223a" stroke-width="2" '
        'stroke-linecap="round"/>'
        '<path d="M-13-5.5C-9-14 4-13 12-6.5 17-2.5 17 2.5 12 6.5 4 13-9 14-13 5.5"/>'
        '<circle cx="2" cy="-6.3" r="4.6" fill="#fff" stroke-width="1.2"/>'
        '<circle cx="2" cy="6.3" r="4.6" fill="#fff" stroke-width="1.2"/>'
        '<path d="M3.2-6h.1M3.2 6h.1" stroke="#1f2637" stroke-width="4.4" '
        'stroke-linecap="round"/><path d="M12-2.3h.1M12 2.3h.1" stroke-linecap="round"/></g></g>'
    )


def _girth(t: float) -> float:
    """Half the body's width, from the neck (0) to the tip of the tail (1)."""
    return 0.7 + 7.6 * min(1, 0.72 + t * 1.6) * (1 - math.pow(t, 2.6))


def ladder(foot: Point, top: Point) -> str:
    along = unit(top - foot)
    side = along * 9j
    count = max(3, round(abs(top - foot) / 17))
    steps = [foot + (top - foot) * n / count for n in range(count + 1)]
    rungs = "".join(line([step - side, step + side]) for step in steps)
    rails = "".join(line([foot - along * 8 + s, top + along * 8 + s]) for s in (side, -side))
    return (
        '<g fill="none" stroke-linecap="round">'
        f'<path d="{rungs}" stroke="#6f4318" stroke-width="5"/>'
        f'<path d="{rungs}" stroke="#f0c27e" stroke-width="2.6"/>'
        f'<path d="{rails}" stroke="#6f4318" stroke-width="6"/>'
        f'<path d="{rails}" stroke="#dda156" stroke-width="3.4"/></g>'
    )
