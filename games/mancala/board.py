from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise

from games.drawing.board import BaseBoard
from games.drawing.geometry import Point, center, corner, xy
from games.drawing.palette import Shades
from games.drawing.pieces import Token
from games.drawing.stages import Effect, Stage, Trip
from games.engine.base import AnyRules
from games.engine.plies import Event, Ply
from games.mancala import heaps
from games.mancala.rules import PITS, PLACES, SIDES, STORES, State, facing, owner

PITCH, PIT = 82, 39
#: From the board's middle line: the lane of arrows, a pit's count, the pit, and its number.
LANE, COUNT, ROW, NUMBER = 10, 48, 105, 168
#: The middle of each place when South is near. North's half is South's, turned round.
NEAR = [*(complex((pit - 2.5) * PITCH, ROW) for pit in PITS[0]), 282 + 0j]
MIDDLES = dict(zip(PLACES, [*NEAR, *(-point for point in NEAR)], strict=True))
FONT = 'font-family="system-ui,sans-serif" font-weight="700" text-anchor="middle"'
GRAIN = (
    "M-318-120q150-26 310-6t326-12M-318-62q120 16 290-4t346 8M-318-22q190-18 330 2t306-8"
    "M-318 6q110 14 280 2t356 12M-318 38q200 16 340-4t296 6M-318 112q160 22 320 2t316 14"
    "M-296-204q140 12 290 0t302 6M-296 206q170-12 310-2t282-4"
)
#: The near side's inlay: a band along its pits, which then runs round its store.
INLAY = "M-229 151H228q20 0 20-20V-144a34 34 0 0 1 68 0V161q0 24-24 24H-229a17 17 0 0 1 0-34Z"
CHEVRONS = "M-190 203h96m-11-8 12 8-12 8M94 203h96m-11-8 12 8-12 8"
ENGLISH = {"south": "SOUTH", "north": "NORTH", "store": "store"}


class Board(BaseBoard):
    name = "mancala"
    origin = -322 - 224j
    size = 644 + 448j
    cell = 76
    #: Of a seed to cut out.
    token_scale = 0.55
    shades = {
        "south": Shades("#a8382a", "#7d2117", "#f6d5cd"),
        "north": Shades("#1c6a80", "#0f4859", "#cde8ef"),
    }
    far_side = "north"
    showcase = "south=5,2,0,7,3,1,8 north=1,6,4,0,3,2,6 turn=south"

    def point(self, place: str) -> Point:
        return self.seen(MIDDLES[place])

    def area(self, place: str) -> tuple[Point, Point]:
        """A pit's count and number are part of it, which makes a tall target on a phone."""
        return self.point(place), (72 + 370j if _is_store(place) else PITCH + 160j)

    @property
    def ring(self) -> float:
        return PIT - 1

    def shape(self, side: str, kind: str = "") -> str:
        """Seeds belong to nobody, so a side is shown as a dish of them in its color."""
        return f"mancala_{side}"

    def box(self, rules: AnyRules) -> list[str]:
        count = sum(piece.number for piece in rules.layout(rules.start()))
        return [heaps.shape(number) for number in range(count)]

    # The picture

    def backdrop(self, routes: Collection[tuple[str, str]], marks: Collection[str]) -> str:
        return '<use href="#mancala_turned"/>' if self.turned else '<use href="#mancala_board"/>'

    def definitions(self) -> str:
        return self.worded({})

    def worded(self, words: Mapping[str, str]) -> str:
        words = {**ENGLISH, **words}
        pits = "".join(f'<circle {center(point)} r="{PIT}"/>' for point in NEAR[:6])
        far_pits = "".join(f'<circle {center(-point)} r="{PIT}"/>' for point in NEAR[:6])
        stores = "".join(
            f'<rect x="{x}" y="{y}" width="58" height="316" rx="29"/>'
            for x, y in ((253, -173), (-311, -143))
        )
        numbers = "".join(
            f"<text {corner(complex(way * point.real, way * NUMBER + 8))}>{number}</text>"
            for way in (1, -1)
            for number, point in enumerate(NEAR[:6], start=1)
        )
        return (
            '<linearGradient id="mancala_hollow" x2="0" y2="1"><stop stop-color="#2b1608"/>'
            '<stop offset="1" stop-color="#633a1a"/></linearGradient>'
            '<g id="mancala_wood"><rect class="mancala-wood" x="-320" y="-222" width="640" '
            'height="444" rx="40" fill="#dcab6b" stroke="#7a4a21" stroke-width="4"/>'
            f'<path d="{GRAIN}" fill="none" stroke="#8a5423" stroke-width="2" opacity=".16"/></g>'
            f'<path id="mancala_inlay" d="{INLAY}"/>'
            f'<g id="mancala_carving"><g fill="url(#mancala_hollow)" stroke="#f3d3a0" '
            f'stroke-width="2">{pits}{far_pits}{stores}</g>'
            f'<g {FONT} font-size="23" fill="#fff">{numbers}</g>'
            '<g fill="none" stroke="#4a2a10" stroke-width="3.5" stroke-linecap="round" '
            f'stroke-linejoin="round"><path d="{CHEVRONS}"/>'
            f'<path d="{CHEVRONS}" transform="rotate(180)"/></g></g>'
            + self._view("mancala_board", words, *SIDES)
            + self._view("mancala_turned", words, *SIDES[::-1])
            + heaps.definitions()
            + "".join(map(self._dish, SIDES, (0, 180)))
        )

    def _dish(self, side: str, angle: int) -> str:
        return (
            f'<g id="{self.shape(side)}">'
            f'<circle r="19" fill="{self.shades[side].main}" stroke="#fff" stroke-width="2"/>'
            f'<g transform="rotate({angle}) scale(.52)">{heaps.in_pit(3, 0)}</g></g>'
        )

    def _view(self, name: str, words: Mapping[str, str], near: str, far: str) -> str:
        return (
            f'<g id="{name}"><use href="#mancala_wood"/>'
            f'<use href="#mancala_inlay" fill="{self.shades[near].main}"/>'
            f'<use href="#mancala_inlay" fill="{self.shades[far].main}" transform="rotate(180)"/>'
            f'<use href="#mancala_carving"/><g {FONT} fill="#3a1f0a">'
            + _label(words[near], 211j, 22, 180)
            + _label(words[far], -195j, 22, 180)
            + _label(words["store"], 268 + 208j, 19, 84)
            + _label(words["store"], -268 - 194j, 19, 84)
            + "</g></g>"
        )

    def tokens(self, game: AnyRules, state: State) -> list[Token]:
        return self._tokens(state.seeds)

    def _tokens(self, seeds: Sequence[int]) -> list[Token]:
        counts = zip(PLACES, seeds, strict=True)
        return [_token(place, self.point(place), count) for place, count in counts]

    def traces(self, rules: AnyRules, ply: Ply) -> dict[str, Effect]:
        """A cross in each pit that a capture emptied."""
        if not (captured := next((e for e in ply.events if e.kind == "capture"), None)):
            return {}
        last = captured.path[0]
        across = PLACES[facing(PLACES.index(last))]
        return dict.fromkeys([last, across] if captured.amount > 1 else [last], "leave")

    # Arrows run between the rows, where they hide no seeds and no numbers.

    def route(self, start: str, end: str) -> list[Point]:
        return self._way([start, end])

    def trips(self, game: AnyRules, ply: Ply) -> list[tuple[Event, list[Point]]]:
        return [(event, self._way(event.path)) for event in ply.trips]

    def _way(self, places: Sequence[str]) -> list[Point]:
        def lane(place: str) -> list[Point]:
            point = self.point(place)
            way = _half(point)
            if _is_store(place):
                return [way * complex(240, y) for y in (LANE, -LANE)]
            return [complex(point.real, way * LANE)]

        def door(place: str) -> Point:
            point = self.point(place)
            if _is_store(place):
                return _half(point) * complex(256, LANE)
            return complex(point.real, _half(point) * (COUNT - 14))

        start, *passed, end = places
        ends = [[] if _is_store(place) else lane(place) for place in (start, end)]
        between = [point for place in passed for point in lane(place)]
        return [door(start), *ends[0], *between, *ends[1], door(end)]

    # Acting a move out

    def stages(self, rules: AnyRules, ply: Ply) -> list[Stage]:
        seeds: list[int] = list(ply.before.seeds)
        stages: list[Stage] = []

        def lift(place: int) -> int:
            count, seeds[place] = seeds[place], 0
            stages.append(Stage([], self._tokens(seeds)))
            return count

        def carry(kind: str, start: int, end: int, count: int) -> None:
            points = [self.point(PLACES[start]), self.point(PLACES[end])]
            heap = heaps.in_pit(count, end + seeds[end])
            loose = f'<g transform="translate({xy(points[0])}) scale(1)">{heap}</g>'
            seeds[end] += count
            stages.append(Stage([Trip(kind, points, svg=loose)], self._tokens(seeds)))

        for event in ply.events:
            path, seat = [PLACES.index(place) for place in event.path], SIDES.index(event.color)
            match event.kind:
                case "sow":
                    lift(path[0])
                    for start, end in pairwise(path):
                        carry("sow", start, end, 1)
                case "capture":
                    if seeds[across := facing(path[0])]:
                        carry("sow", across, path[0], lift(across))
                    carry("capture", path[0], STORES[seat], lift(path[0]))
                case "sweep":
                    for pit in [pit for pit in PITS[seat] if seeds[pit]]:
                        carry("sow", pit, STORES[seat], lift(pit))
        return stages


def _label(word: str, point: Point, size: int, room: int) -> str:
    """A long word is set smaller, to keep within its room. A letter is about 0.6 em wide."""
    fitting = min(size, round(room / (0.6 * len(word))))
    return f'<text {corner(point)} font-size="{fitting}">{escape(word)}</text>'


def _is_store(place: str) -> bool:
    return PLACES.index(place) in STORES


def _half(point: Point) -> int:
    """1 for a place of the near side, whose store is on the right, and -1 for the far side."""
    return 1 if (point.imag or point.real) > 0 else -1


@lru_cache(maxsize=1024)
def _token(place: str, point: Point, count: int) -> Token:
    """A place's seeds and their count. An empty place has a token too, for its 0."""
    side, first = owner(place), PLACES.index(place)
    if _is_store(place):
        heap, tag = heaps.in_store(count, first), _half(point) * 160j
    else:
        heap, tag = heaps.in_pit(count, first), _half(point) * (COUNT - ROW) * 1j
    svg = (
        f'<g data-token="{side} {place}" transform="translate({xy(point)}) scale(1)">{heap}'
        f'<rect {corner(tag - 22 - 15j)} width="44" height="30" rx="15" fill="#fff8e8"/>'
        f'<text {corner(tag + 9j)} {FONT} font-size="26" fill="#2a160a">{count}</text></g>'
    )
    return Token(side, place, point, 1, svg)
