from games.drawing.board import BaseBoard
from games.drawing.geometry import center
from tests.games.tiny.rules import PLACES


class Board(BaseBoard):
    name = "tiny"
    cell = 60
    size = complex(len(PLACES), 1) * cell

    def point(self, place):
        return complex(int(place) + 0.5, 0.5) * self.cell

    def definitions(self):
        squares = "".join(f'<circle {center(self.point(place))} r="28"/>' for place in PLACES)
        return f'<g id="tiny_board" fill="#f3e8d0">{squares}</g>'
