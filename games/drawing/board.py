import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from games.drawing import pieces
from games.drawing.geometry import Point
from games.drawing.palette import SHADES, Shades
from games.drawing.pieces import RADIUS, Token
from games.drawing.stages import Effect, Stage, Trip, changes
from games.engine.base import AnyRules
from games.engine.diagram import Roll
from games.engine.plies import Event, Piece, Ply


class BaseBoard(ABC):
    """How one game looks: its unchanging picture, and where its places are in it."""

    #: Starts the ids of this board's definitions.
    name: ClassVar[str]
    #: The picture's top left corner, and its width and height.
    origin: Point = 0j
    size: Point
    #: The width of a square, and the scale of a token that has one to itself.
    cell: ClassVar[float]
    token_scale: ClassVar[float] = 1
    #: Each side's colors. Its arrows are the dark one.
    shades: ClassVar[Mapping[str, Shades]] = SHADES
    #: The side that sits at the top of a diagram, if its player should see the board `turned`.
    far_side: ClassVar[str | None] = None
    #: Whether arrows and highlights lie over the pieces, because rows of those would hide them.
    is_crowded: ClassVar[bool] = False
    #: How many times thicker than usual a highlight's ring is.
    highlight_weight: float = 1
    #: The side of the player who sees it; none in a diagram, or on a device that both share.
    seat = ""
    #: A position that shows the game at its best. By default, the middle of a random game.
    showcase: ClassVar[str] = ""

    @abstractmethod
    def definitions(self) -> str:
        """The SVG that a page holds once, among it the element `<name>_board`."""

    def worded(self, words: Mapping[str, str]) -> str:
        """The `definitions` in the reader's language, from the phrases' `board_words`."""
        return self.definitions()

    @abstractmethod
    def point(self, place: str) -> Point:
        """Where a token stands. Places that name the same square have the same point."""

    def fitted(self, rules: AnyRules) -> "BaseBoard":
        """The board for these rules. Only the grid has more than one."""
        return self

    @property
    def turned(self) -> bool:
        return self.seat == self.far_side

    def seen(self, point: Point) -> Point:
        """Where a point of the picture is for this board's viewer."""
        return 2 * self.origin + self.size - point if self.turned else point

    def shape(self, side: str, kind: str = "") -> str:
        """The id of a piece's definition, which is drawn round 0 with the radius `RADIUS`."""
        return f"token_{side}"

    def backdrop(self, routes: Collection[tuple[str, str]], marks: Collection[str]) -> str:
        """The board under a diagram that is about these routes and places."""
        return f'<use href="#{self.name}_board"/>'

    def lettering(self) -> str:
        """What lies over the arrows, so that they cannot hide it."""
        return ""

    def bearings(self, side: str) -> str:
        """Where each side has its own names for the places: those of this side."""
        return ""

    def ground(self, rules: AnyRules, state: Any) -> str:
        """What lies under the pieces and the marks, also while pieces move, such as a tray."""
        return ""

    def cover(self) -> str:
        """What lies over the pieces, also while they move."""
        return ""

    def notes(self, rules: AnyRules, state: Any) -> str:
        """What lies over the pieces while they stand still, such as a winning line."""
        return ""

    def area(self, place: str) -> tuple[Point, Point]:
        """The middle, and the width and height, of where a tap means this place."""
        return self.middle(place), self.cell * (1 + 1j)

    def place_at(self, point: Point, places: Sequence[str]) -> str | None:
        """Of these places, the first that is nearest to a point, if any is near."""

        def distance(place: str) -> int:
            middle, size = self.area(place)
            offset = point - middle
            if size != self.cell * (1 + 1j):
                inside = abs(offset.real) <= size.real / 2 and abs(offset.imag) <= size.imag / 2
                return 0 if inside else round(abs(offset))
            return round(
                min(abs(offset), *(abs(spot - point) for spot, _ in self.spread(place, 4)))
            )

        place = min(places, key=distance)
        return place if distance(place) <= self.cell * 0.7 else None

    def middle(self, place: str) -> Point:
        """The center of the place's square, for highlights and taps."""
        return self.point(place)

    def route(self, start: str, end: str) -> list[Point]:
        """The line of an arrow from one place to another."""
        return [self.point(start), self.point(end)]

    def trail(self, event: Event) -> list[Point]:
        """The line along which an event's piece travels."""
        return [self.point(place) for place in event.path]

    def die_point(self, color: str) -> Point:
        """Where that color's die lies."""
        return self.origin + self.size / 2

    def dice(self, rules: AnyRules, state: Any, roll: Roll) -> str:
        """The dice that were last thrown, as they lie in that state."""
        color, *faces = roll
        return pieces.dice(self.die_point(color), faces)

    def spread(self, place: str, count: int) -> list[tuple[Point, float]]:
        """A point and a scale for each token on one square, such that all stay visible."""
        point = self.point(place)
        if count == 1:
            return [(point, self.token_scale)]
        across = math.ceil(math.sqrt(count))
        pitch = RADIUS * self.token_scale * (1.3 + across / 2) / across
        if count == 2:
            slots, pitch = [-0.42 + 0.42j, 0.42 - 0.42j], pitch * 1.2
        else:
            grid_middle = complex(across - 1, math.ceil(count / across) - 1) / 2
            slots = [complex(n % across, n // across) - grid_middle for n in range(count)]
        return [(point + slot * pitch, pitch * 0.55 / RADIUS) for slot in slots]

    def tokens(self, game: AnyRules, state: Any) -> list[Token]:
        return _tokens(self, game, state)

    def box(self, rules: AnyRules) -> list[str]:
        """The shape of each piece to cut out: by default those of the start, and one to spare."""
        layout = rules.layout(rules.start(len(rules.seats)))
        counts = {side: sum(p.number for p in layout if p.side == side) for side in rules.seats}
        return [self.shape(side) for side, count in counts.items() for _ in range(count + 1)]

    def entrance(self, piece: Piece) -> Point | None:
        """Where a piece that is put on the board comes from. With none, it simply appears."""
        return None

    def stages(self, rules: AnyRules, ply: Ply) -> list[Stage]:
        """How a ply is acted out: its journeys travel, and other differences fade or turn."""
        trips = [
            Trip(event.kind, points, f"{event.color} {event.path[0]}", event.path[-1])
            for event, points in self.trips(rules, ply)
        ]
        tokens, effects = self.tokens(rules, ply.after), changes(rules, ply)
        for token in tokens:
            if effects.get(token.place) == "appear":
                if (start := self.entrance(Piece(token.place, token.color))) is not None:
                    trips.append(Trip("fall", [start, token.point], svg=token.svg))
                    del effects[token.place]
        return [Stage(trips, tokens, effects)]

    def traces(self, rules: AnyRules, ply: Ply) -> dict[str, Effect]:
        """The places that stay marked after a ply, and what happened on each."""
        return changes(rules, ply)

    def trips(self, game: AnyRules, ply: Ply) -> list[tuple[Event, list[Point]]]:
        """Each journey of a ply, from the very spot that its token left to the one it took."""
        trips = []
        for event in ply.trips:
            points = self.trail(event)
            for end, state in ((0, ply.before), (-1, ply.after)):
                if spot := self.token_point(game, state, event.color, event.path[end]):
                    points[end] = spot
            trips.append((event, points))
        return trips

    def token_point(self, game: AnyRules, state: Any, color: str, place: str) -> Point | None:
        """Where the last token of a color stands at a place, if any does."""
        tokens = reversed(self.tokens(game, state))
        return next((t.point for t in tokens if t.place == place and t.color == color), None)

    @property
    def ring(self) -> float:
        """The radius of the ring round a piece that can move."""
        return RADIUS * self.token_scale + 2

    @property
    def view_box(self) -> str:
        return f"{self.origin.real:g} {self.origin.imag:g} {self.size.real:g} {self.size.imag:g}"


# A page asks for one state's tokens several times, and most squares recur from state to state.


@lru_cache(maxsize=256)
def _tokens(board: BaseBoard, rules: AnyRules, state: Any) -> list[Token]:
    squares: dict[Point, list[Piece]] = defaultdict(list)
    for piece in rules.layout(state):
        squares[board.point(piece.place)].append(piece)
    return [token for standing in squares.values() for token in _square(board, *standing)]


@lru_cache(maxsize=4096)
def _square(board: BaseBoard, *standing: Piece) -> list[Token]:
    each = [piece for piece in standing for _ in range(piece.number)]
    spots = board.spread(standing[0].place, len(each))
    return [
        pieces.token(piece.side, piece.place, *spot, board.shape(piece.side, piece.kind))
        for piece, spot in zip(each, spots, strict=True)
    ]
