import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from typing import Any, ClassVar

from games.drawing.geometry import Point
from games.drawing.pieces import RADIUS, Token, token
from games.engine.game import AnyGame, Event, Ply


class BaseBoard(ABC):
    """How one game looks: its unchanging picture, and where its places are in it."""

    #: Starts the ids of this board's definitions.
    name: ClassVar[str]
    #: The picture's top left corner, and its width and height.
    origin: ClassVar[Point] = 0j
    size: ClassVar[Point]
    #: The width of a square, and the scale of a token that has one to itself.
    cell: ClassVar[float]
    token_scale: ClassVar[float] = 1

    @abstractmethod
    def definitions(self) -> str:
        """The SVG that a page holds once, among it the element `<name>_board`."""

    @abstractmethod
    def point(self, place: str) -> Point:
        """Where a token stands. Places that name the same square have the same point."""

    def backdrop(self, routes: Collection[tuple[str, str]], marks: Collection[str]) -> str:
        """The board under a diagram that is about these routes and places."""
        return f'<use href="#{self.name}_board"/>'

    def lettering(self) -> str:
        """What lies over the arrows, so that they cannot hide it."""
        return ""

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

    def tokens(self, game: AnyGame, state: Any) -> list[Token]:
        squares = _squares(self, game, state).values()
        return [each for pieces in squares for each in _square(self, *pieces)]

    def trips(self, game: AnyGame, ply: Ply) -> list[tuple[Event, list[Point]]]:
        """Each journey of a ply, from the very spot that its token left to the one it took."""
        trips = []
        for event in ply.trips:
            points = self.trail(event)
            for end, state in ((0, ply.before), (-1, ply.after)):
                if spot := self.token_point(game, state, event.color, event.path[end]):
                    points[end] = spot
            trips.append((event, points))
        return trips

    def token_point(self, game: AnyGame, state: Any, color: str, place: str) -> Point | None:
        """Where the last token of a color stands at a place, if any does."""
        square = _square(self, *_squares(self, game, state).get(self.point(place), ()))
        return next((t.point for t in reversed(square) if t[:2] == (color, place)), None)

    @property
    def view_box(self) -> str:
        return f"{self.origin.real:g} {self.origin.imag:g} {self.size.real:g} {self.size.imag:g}"


# A page asks for one state's tokens several times, and most squares recur from state to state.


@lru_cache(maxsize=256)
def _squares(board: BaseBoard, game: AnyGame, state: Any) -> dict[Point, list[tuple[str, str]]]:
    squares: dict[Point, list[tuple[str, str]]] = defaultdict(list)
    for color, numbers in game.pieces(state).items():
        places = game.places(color)
        for number in numbers:
            squares[board.point(places[number])].append((color, places[number]))
    return squares


@lru_cache(maxsize=2048)
def _square(board: BaseBoard, *pieces: tuple[str, str]) -> list[Token]:
    spots = board.spread(pieces[0][1], len(pieces)) if pieces else []
    return [token(*piece, *spot) for piece, spot in zip(pieces, spots, strict=True)]
