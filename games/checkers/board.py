from collections.abc import Collection

from games.checkers.rules import KING, SIDES
from games.checkers.squares import PLACES
from games.drawing.board import BaseBoard
from games.drawing.geometry import Point, corner, xy
from games.drawing.palette import Shades

CELL = 72
CROWN = "M-9 6-10.5-5.5-4.5-.5 0-8.5 4.5-.5 10.5-5.5 9 6Z"


def _middle(place: str) -> Point:
    row, index = divmod(int(place) - 1, 4)
    return complex(2 * index + 1.5 - row % 2, row + 0.5) * CELL


class Board(BaseBoard):
    name = "checkers"
    origin = -12 - 12j
    size = 600 + 600j
    cell = CELL
    token_scale = 1.4
    shades = {
        "black": Shades("#2b2d33", "#101114", "#858b98"),
        "white": Shades("#fbf4e2", "#5c4a26", "#c9b88f"),
    }
    far_side = "black"
    showcase = "black=1,2,3,5,7,10,11,12,k26 white=k4,14,19,21,23,24,28,29,32"

    def point(self, place: str) -> Point:
        return self.seen(_middle(place))

    def shape(self, side: str, kind: str = "") -> str:
        return f"checkers_{side}{kind}"

    def backdrop(self, routes: Collection[tuple[str, str]], marks: Collection[str]) -> str:
        numbers = "checkers_turned" if self.turned else "checkers_numbers"
        return f'<use href="#checkers_board"/><use href="#{numbers}"/>'

    def definitions(self) -> str:
        squares = "".join(f"M{xy(_middle(place) - 36 - 36j)}h72v72h-72Z" for place in PLACES)
        return (
            '<g id="checkers_board">'
            '<rect x="-12" y="-12" width="600" height="600" rx="14" fill="#5a3a22"/>'
            '<rect class="checkers-light" width="576" height="576" fill="#f1e3c2"/>'
            f'<path class="checkers-dark" d="{squares}" fill="#4c8a69"/></g>'
            + _numbers("checkers_numbers", [_middle(place) for place in PLACES])
            + _numbers("checkers_turned", [576 + 576j - _middle(place) for place in PLACES])
            + "".join(map(self._pieces, SIDES))
        )

    def _pieces(self, side: str) -> str:
        main, dark, pale = self.shades[side]
        return (
            f'<g id="{self.shape(side)}"><circle cy="1.8" r="19.6" opacity=".4"/>'
            f'<circle r="19.4" fill="{main}" stroke="{dark}"/>'
            f'<g fill="none" stroke="{pale}">'
            '<circle r="17.2" stroke-width="2.4" stroke-dasharray="1.5 1.5"/>'
            '<circle r="13"/><circle r="8.5" stroke-width=".7"/></g></g>'
            f'<g id="{self.shape(side, KING)}"><use href="#{self.shape(side)}"/>'
            f'<circle r="12.4" fill="{main}"/>'
            f'<path d="{CROWN}" fill="#f6bd25" stroke="{dark}" stroke-linejoin="round"/></g>'
        )


def _numbers(name: str, middles: list[Point]) -> str:
    numbers = "".join(
        f"<text {corner(middle - 34 - 22j)}>{place}</text>"
        for place, middle in zip(PLACES, middles, strict=True)
    )
    return (
        f'<g id="{name}" font-family="system-ui,sans-serif" font-size="15" font-weight="700" '
        f'fill="#fff">{numbers}</g>'
    )
