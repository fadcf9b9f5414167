from games.drawing.board import BaseBoard
from games.drawing.geometry import Point, center, corner, line, star, xy
from games.drawing.palette import PAPER, SHADES
from games.engine.game import Event
from games.ludo.track import BASE, COLORS, HOME, LENGTH, OFFSETS, PLACES, STARS, split

CELL = 40
MIDDLE = 300 + 300j

# Red's quarter of the board, as (column, row) cells. The other three are turns of it.
ARM = [*((c, 6) for c in range(1, 6)), *((6, r) for r in range(5, -1, -1)), (7, 0), (8, 0)]
STRETCH_CELLS = [(column, 7) for column in range(1, 6)]
YARD = 120 + 120j
SLOTS = [YARD + 54 * offset for offset in (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j)]
TRIANGLE = 263 + 300j
TRIANGLE_SLOTS = [254 + 300j, 253 + 273j, 253 + 327j, 280 + 300j]


def turned(point: Point, color: str) -> Point:
    """Where a point of Red's quarter lies in that color's."""
    return MIDDLE + (point - MIDDLE) * 1j ** COLORS.index(color)


def middle(cell: tuple[int, int]) -> Point:
    return (complex(*cell) + 0.5 + 0.5j) * CELL


TRACK = [turned(middle(cell), color) for color in COLORS for cell in ARM]
RED_WAY = [YARD, *TRACK[: LENGTH - 1], *map(middle, STRETCH_CELLS), TRIANGLE]
POINTS = {
    place: turned(point, color)
    for color in COLORS
    for place, point in zip(PLACES[color], RED_WAY, strict=True)
}


class Board(BaseBoard):
    name = "ludo"
    origin = -8 - 8j
    size = 616 + 616j
    cell = CELL
    token_scale = 0.92

    def point(self, place: str) -> Point:
        return POINTS[place]

    def die_point(self, color: str) -> Point:
        return turned(YARD, color)

    def spread(self, place: str, count: int) -> list[tuple[Point, float]]:
        color, progress = split(place)
        if progress == BASE:
            return [(turned(slot, color), 1.2) for slot in SLOTS[:count]]
        if progress == HOME and count > 1:
            return [(turned(slot, color), 0.64) for slot in TRIANGLE_SLOTS[:count]]
        return super().spread(place, count)

    def route(self, start: str, end: str) -> list[Point]:
        """Along the track, where a token of either color could go that way; else straight."""
        ends = [self._edge(start), self._edge(end)]
        for color in (split(start)[0], split(end)[0]):
            way = [POINTS[place] for place in PLACES[color]]
            if POINTS[start] in way and POINTS[end] in way:
                first, last = way.index(POINTS[start]), way.index(POINTS[end])
                if first < last:
                    return [ends[0], *way[first + 1 : last], ends[1]]
        return ends

    def trail(self, event: Event) -> list[Point]:
        return [self._edge(place) for place in event.path]

    def definitions(self) -> str:
        cells = "".join(f"M{xy(point - 20 - 20j)}h40v40h-40Z" for point in TRACK)
        stars = "".join(star(TRACK[n], 15) for n in sorted(STARS - set(OFFSETS.values())))
        return (
            '<g id="ludo_board" stroke-linejoin="round">'
            '<rect class="frame" x="-8" y="-8" width="616" height="616" rx="16" fill="#27435b"/>'
            f'<path class="square ruled" d="{cells}" fill="{PAPER}" stroke="#b9b4a6" '
            'stroke-width="1.5"/>'
            f'<path class="star" d="{stars}" fill="#7b8597" stroke="#7b8597" stroke-width="2"/>'
            f"{''.join(map(_quarter, COLORS))}</g>"
        )

    def _edge(self, place: str) -> Point:
        """Where a line to or from the place ends: in a base, the slot that is nearest the track."""
        color, progress = split(place)
        return turned(SLOTS[2], color) if progress == BASE else POINTS[place]


def _quarter(color: str) -> str:
    shades = SHADES[color]
    start = TRACK[0]
    tiles = "".join(
        f"M{xy(point - 20 - 20j)}h40v40h-40Z" for point in [start, *map(middle, STRETCH_CELLS)]
    )
    slots = "".join(f'<circle {center(slot)} r="29"/>' for slot in SLOTS)
    triangle = line([240 + 240j, MIDDLE, 240 + 360j])
    return (
        f'<g transform="rotate({COLORS.index(color) * 90} 300 300)" class="paint-{color}" '
        f'fill="{shades.main}"><rect width="240" height="240"/>'
        f'<rect class="square" {corner(24 + 24j)} width="192" height="192" rx="30" fill="{PAPER}"/>'
        f'<g class="slot-{color}" fill="{shades.pale}" stroke="{shades.main}" stroke-width="2.5">'
        f"{slots}</g>"
        f'<path class="seam" d="{tiles}{triangle}Z" stroke="{PAPER}" stroke-width="1.5"/>'
        f'<path d="M11 294H20V287L33 300 20 313V306H11Z"/></g>'
        f'<path d="{star(turned(start, color), 15)}" fill="#fff" stroke="{shades.dark}"/>'
    )
