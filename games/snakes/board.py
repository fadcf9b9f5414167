from collections.abc import Collection

from games.drawing.board import BaseBoard
from games.drawing.geometry import Point, corner, xy
from games.drawing.palette import INK
from games.engine.game import Event
from games.snakes import artwork
from games.snakes.artwork import Skin
from games.snakes.rules import GOAL, JUMPS, LADDERS, SNAKES, START

CELL = 60
#: Tokens and the ends of jumps sit low and right in a square, clear of its number.
INSET = 6 + 8j
WAITING = 76 + 635j

PLUM = Skin("#9061c9", "#4d2a7c", "#eadbff")
TEAL = Skin("#1fa7a0", "#0b5a58", "#d3fbf1")
CORAL = Skin("#f0764a", "#8f3314", "#ffe9c7")
PINK = Skin("#e2619c", "#862052", "#ffe1ef")
LIME = Skin("#7cb53a", "#3a6212", "#f4fbc4")
#: By head: each snake's skin, and the height and side of its first wave, which keep it clear
#: of its neighbors.
LOOKS = {
    16: (TEAL, 8),
    46: (PINK, 13),
    49: (PLUM, 16),
    62: (LIME, 17),
    64: (CORAL, 13),
    74: (CORAL, -13),
    89: (PINK, -12),
    92: (TEAL, 10),
    95: (LIME, 12),
    99: (PLUM, -12),
}


def middle(square: int) -> Point:
    if square == START:
        return WAITING
    row, column = divmod(square - 1, 10)
    return complex(9.5 - column if row % 2 else column + 0.5, 9.5 - row) * CELL


POINTS = [WAITING] + [middle(square) + INSET for square in range(1, GOAL + 1)]
SPINES = {
    head: artwork.spine(POINTS[head], POINTS[tail], LOOKS[head][1]) for head, tail in SNAKES.items()
}


class Board(BaseBoard):
    name = "snakes"
    origin = -8 - 8j
    size = 616 + 678j
    cell = CELL

    def point(self, place: str) -> Point:
        return POINTS[int(place)]

    def middle(self, place: str) -> Point:
        return middle(int(place))

    def die_point(self, color: str) -> Point:
        return 566 + 634j

    def spread(self, place: str, count: int) -> list[tuple[Point, float]]:
        if int(place) == START:
            return [(WAITING + 46 * n, self.token_scale) for n in range(count)]
        return super().spread(place, count)

    def route(self, start: str, end: str) -> list[Point]:
        here, there = int(start), int(end)
        if SNAKES.get(here) == there:
            return list(SPINES[here])
        if 0 < there - here <= 12 and here not in LADDERS:
            return POINTS[here : there + 1]
        return super().route(start, end)

    def trail(self, event: Event) -> list[Point]:
        return super().trail(event) if event.kind == "move" else self.route(*event.path)

    def backdrop(self, routes: Collection[tuple[str, str]], marks: Collection[str]) -> str:
        starts = {int(start) for start, end in routes if JUMPS.get(int(start)) == int(end)}
        starts |= JUMPS.keys() & map(int, marks)
        bright = "".join(f'<use href="#snakes_{start}"/>' for start in sorted(starts))
        faded = ' opacity=".2"' if bright else ""
        return f'<use href="#snakes_board"/><use href="#snakes_jumps"{faded}/>{bright}'

    def lettering(self) -> str:
        return '<use href="#snakes_numbers"/>'

    def definitions(self) -> str:
        ladders = {foot: artwork.ladder(POINTS[foot], POINTS[top]) for foot, top in LADDERS.items()}
        snakes = {head: artwork.snake(SPINES[head], LOOKS[head][0]) for head in SNAKES}
        jumps = "".join(f'<g id="snakes_{n}">{svg}</g>' for n, svg in (ladders | snakes).items())
        return (
            f'<g id="snakes_board">{_squares()}</g><g id="snakes_jumps">{jumps}</g>'
            '<g id="snakes_numbers" class="numbers" font-family="system-ui,sans-serif" '
            f'font-size="18" font-weight="700" fill="{INK}" stroke="#fffaf0" stroke-width="3.5" '
            f'stroke-linejoin="round" paint-order="stroke">{_numbers()}</g>'
        )


def _squares() -> str:
    def tiles(squares: Collection[int], name: str, fill: str) -> str:
        outlines = "".join(f"M{xy(middle(n) - 30 - 30j)}h60v60h-60Z" for n in squares)
        return f'<path class="{name}" fill="{fill}" d="{outlines}"/>'

    return (
        '<rect class="frame" x="-8" y="-8" width="616" height="678" rx="16" fill="#27435b"/>'
        '<rect class="square" width="600" height="600" fill="#fffaf0"/>'
        + tiles(range(1, GOAL, 2), "square-alt", "#f3e8d0")
        + tiles(LADDERS, "square-foot", "#c5e8c9")
        + tiles(SNAKES, "square-head", "#fbcfc8")
        + tiles([GOAL], "square-goal", "#ffd95a")
        + '<path d="M19 52 15 29 27 38 35 24 43 38 55 29 51 52Z" fill="#fff3c4" stroke="#8a5d00" '
        'stroke-width="2" stroke-linejoin="round"/>'
        '<path class="square" fill="#fffaf0" d="M30 601 42 610H220a25 25 0 0 1 0 50H12Q0 660 0 648'
        'V622Q0 610 12 610H18Z"/>'
    )


def _numbers() -> str:
    spots = {n: middle(n) - 27 - 12j for n in range(1, GOAL + 1)} | {START: 24 + 642j}
    return "".join(f"<text {corner(point)}>{n}</text>" for n, point in spots.items())
