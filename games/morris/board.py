from collections.abc import Collection
from itertools import pairwise

from games.drawing.board import BaseBoard
from games.drawing.geometry import Point, corner, line, unit, xy
from games.drawing.palette import Shades
from games.drawing.pieces import RADIUS
from games.drawing.stages import Stage, Trip
from games.engine.base import AnyRules
from games.engine.plies import Ply
from games.morris.points import LINES, POINTS, mask
from games.morris.rules import HANDS, SIDES, State

CELL = 80
#: The middle of the three squares. They fill the picture, so that a finger can hit a point.
MIDDLE = 303 + 288j
FILES = "abcdefg"
#: The middles of the near and the far tray for men in hand, a tray's size, and a man's room in it.
TRAYS, TRAY, SLOT = (606 + 447j, 606 + 153j), 44 + 286j, 30
GROOVE, CREAM, GLOW = "#3d2410", "#fff3d6", "#ffe27a"


def _grid(column: int, row: int) -> Point:
    return MIDDLE + complex(column - 3, 3 - row) * CELL


MIDDLES = {point: _grid(FILES.index(point[0]), int(point[1]) - 1) for point in POINTS}


class Board(BaseBoard):
    name = "morris"
    size = 634 + 600j
    cell = CELL
    token_scale = 1.4
    shades = {
        "white": Shades("#fdf7e7", "#5c4a26", "#cdbb92"),
        "black": Shades("#1f2026", "#0b0b0e", "#777d8b"),
    }
    far_side = "black"
    showcase = "white=b2,b4,b6,e3,g7 black=c5,d2,d6,f4 turn=black hand=4,4"

    def point(self, place: str) -> Point:
        if place in HANDS:
            return TRAYS[HANDS.index(place) ^ self.turned]
        return self.seen(MIDDLES[place])

    def seen(self, point: Point) -> Point:
        """Only the squares turn. The trays stay on the right, and change owners."""
        return 2 * MIDDLE - point if self.turned else point

    def shape(self, side: str, kind: str = "") -> str:
        return f"morris_{side}"

    def area(self, place: str) -> tuple[Point, Point]:
        return (self.point(place), TRAY) if place in HANDS else super().area(place)

    def spread(self, place: str, count: int) -> list[tuple[Point, float]]:
        if place not in HANDS:
            return super().spread(place, count)
        tray = self.point(place)
        inward = -1j if tray == TRAYS[0] else 1j
        return [(tray + (slot - 4) * SLOT * inward, 0.95) for slot in range(count)]

    def stages(self, rules: AnyRules, ply: Ply) -> list[Stage]:
        """A man that is placed first leaves its tray, so that it is never seen twice."""
        if "place" not in ply.kinds:
            return super().stages(rules, ply)
        seat, tokens = ply.before.seat, self.tokens(rules, ply.after)
        start, _scale = self.spread(HANDS[seat], ply.before.hands[seat])[-1]
        [man] = [token for token in tokens if token.place == ply.action]
        return [
            Stage([], [token for token in tokens if token != man]),
            Stage([Trip("fall", [start, man.point], svg=man.svg)], tokens),
        ]

    def notes(self, rules: AnyRules, state: State) -> str:
        """The grooves of every mill glow. A side that is to take a man has its mills ringed too."""
        notes = []
        for seat, men in enumerate(state.men):
            for points in (each for each in LINES if men & mask(*each) == mask(*each)):
                middles = [self.point(point) for point in points]
                way = unit(middles[1] - middles[0])
                rim = way * RADIUS * self.token_scale
                path = "".join(line([a + rim, b - rim]) for a, b in pairwise(middles))
                if state.mill and seat == state.seat:
                    path += _loop(middles[0], middles[-1], way * 32j)
                notes.append(
                    f'<g fill="none" stroke="{GLOW}">'
                    f'<path d="{path}" stroke-width="14" opacity=".4"/>'
                    f'<path d="{path}" stroke-width="6"/>'
                    f'<path d="{path}" stroke-width="2" stroke="#fff"/></g>'
                )
        return "".join(notes)

    def backdrop(self, routes: Collection[tuple[str, str]], marks: Collection[str]) -> str:
        names = "morris_turned" if self.turned else "morris_names"
        return f'<use href="#morris_board"/><use href="#{names}"/>'

    def definitions(self) -> str:
        grooves = "".join(line([MIDDLES[points[0]], MIDDLES[points[-1]]]) for points in LINES)
        hollows = "".join(f"M{xy(MIDDLES[point])}h.1" for point in POINTS)
        trays = "".join(f"M{xy(tray - 121j)}v242" for tray in TRAYS)
        grain = "".join(
            f"M9 {y}q{110 + y * 7 % 90} {y * 5 % 23 - 11} 284 0t284 0"
            for y in (20 + 29 * n + n * n * 5 % 14 for n in range(20))
        )
        petals = "".join(
            f'<path d="M0-9Q11-24 0-41-11-24 0-9" transform="rotate({45 * n})"/>' for n in range(8)
        )
        return (
            '<g id="morris_carving" fill="none" stroke-linecap="round">'
            f'<path d="{grooves}" stroke-width="7"/><path d="{hollows}" stroke-width="27"/>'
            f'<g transform="translate({xy(MIDDLE)})" stroke-width="2" opacity=".7">'
            f'{petals}<circle r="4"/></g></g>'
            '<g id="morris_board">'
            '<rect class="morris-frame" width="634" height="600" rx="18" fill="#55341c"/>'
            '<rect class="morris-wood" x="6" y="6" width="574" height="588" rx="13" '
            f'fill="#a8723d" stroke="{GROOVE}" stroke-width="2"/>'
            f'<g fill="none" stroke-linecap="round"><path d="{grain}" stroke="{GROOVE}" '
            'stroke-width="2" opacity=".09"/>'
            f'<path d="{trays}" stroke="{GROOVE}" stroke-width="46"/>'
            f'<path d="{trays}" stroke="#a06c39" stroke-width="42"/></g>'
            '<use href="#morris_carving" x="1" y="2" stroke="#dcae74"/>'
            f'<use href="#morris_carving" stroke="{GROOVE}"/></g>'
            + _names("morris_names", FILES, "1234567")
            + _names("morris_turned", FILES[::-1], "7654321")
            + "".join(map(self._man, SIDES))
        )

    def _man(self, side: str) -> str:
        """White's has a ring turned into it, and Black's a diamond."""
        main, dark, pale = self.shades[side]
        # An edge that differs from the face lets men be counted where they overlap in a tray.
        edge = dark if side == "white" else pale
        emblem = '<circle r="5.5"/>' if side == "white" else '<path d="M0-7 7 0 0 7-7 0Z"/>'
        return (
            f'<g id="{self.shape(side)}"><circle cy="2" r="19.6" opacity=".4"/>'
            f'<circle r="19.4" fill="{main}" stroke="{edge}" stroke-width="1.3"/>'
            f'<g fill="none" stroke="{pale}" stroke-width="1.3"><circle r="13.5"/>{emblem}</g>'
            '<path d="M-16-4A16.5 16.5 0 0 1-4-16" fill="none" stroke="#fff" stroke-width="2" '
            'stroke-linecap="round" opacity=".55"/></g>'
        )


def _loop(start: Point, end: Point, aside: Point) -> str:
    """Path data for a loop with round ends, which passes that far aside of a line."""
    turn = f"A{xy(abs(aside) * (1 + 1j))} 0 0 0"
    return (
        f"{line([start + aside, end + aside])}{turn} {xy(end - aside)}"
        f"L{xy(start - aside)}{turn} {xy(start + aside)}"
    )


def _names(name: str, files: str, ranks: str) -> str:
    """The letters along the near edge, and the numbers up the left one."""
    spots = [(_grid(n, 0) + 56j, file) for n, file in enumerate(files)]
    spots += [(_grid(0, n) - 44 + 8j, rank) for n, rank in enumerate(ranks)]
    texts = "".join(f"<text {corner(spot)}>{text}</text>" for spot, text in spots)
    return (
        f'<g id="{name}" font-family="system-ui,sans-serif" font-size="22" font-weight="700" '
        f'text-anchor="middle" fill="{CREAM}">{texts}</g>'
    )
