from games.drawing.board import BaseBoard
from games.drawing.geometry import Point, corner, line, xy
from games.drawing.palette import INK, Shades
from games.drawing.pieces import SYMBOLS
from games.engine.base import AnyRules
from games.engine.plies import Piece
from games.four_in_a_row.rules import DISCS, SIDES, State
from games.four_in_a_row.squares import HEIGHT, LETTERS, PLACES, lines

CELL, HOLE = 80, 34
BLUE = Shades("#1f5bd0", "#123a8c", "#6fa0f5")


class Board(BaseBoard):
    name = "four"
    origin = -36 - 66j
    size = 632 + 632j
    #: Less than a square, so that a highlight hugs its hole.
    cell = 2 * HOLE + 2
    token_scale = 1.6
    shades = {
        "red": Shades("#e63c42", "#8f141d", "#ff9a94"),
        "yellow": Shades("#fbc62b", "#7a5200", "#fff0b0"),
    }
    showcase = "red=b1,c2,c3,d1,d3,e2,e4,f1,f3 yellow=a1,b2,c1,d2,d4,e1,e3,f2"

    def point(self, place: str) -> Point:
        return complex(LETTERS.index(place[0]) + 0.5, HEIGHT + 0.5 - int(place[1])) * CELL

    def area(self, place: str) -> tuple[Point, Point]:
        """A column takes taps on the arrow above it and on the letter below it too."""
        beyond = {"6": -60, "1": 36}.get(place[1], 0)
        return self.point(place) + beyond / 2 * 1j, complex(CELL, CELL + abs(beyond))

    def shape(self, side: str, kind: str = "") -> str:
        return f"four_{side}"

    def entrance(self, piece: Piece) -> Point:
        return complex(self.point(piece.place).real, self.origin.imag + HOLE)

    def box(self, rules: AnyRules) -> list[str]:
        return [self.shape(side) for side in SIDES for _ in range(DISCS)]

    def cover(self) -> str:
        return '<use href="#four_rack"/>'

    def notes(self, rules: AnyRules, state: State) -> str:
        won = "".join(line(map(self.point, ends)) for own in state.discs for ends in lines(own))
        stroke = f'<path d="{won}" fill="none" stroke-linecap="round"'
        return won and (
            f'{stroke} stroke="{INK}" stroke-width="15"/>{stroke} stroke="#fff" stroke-width="9"/>'
        )

    def definitions(self) -> str:
        slots = "".join(
            f"M{xy(self.point(f'{letter}6') - 11 - 82j)}l11 11 11-11" for letter in LETTERS
        )
        return (
            f'<g id="four_board"><rect class="four-wall" {corner(self.origin)} width="632" '
            'height="632" rx="14" fill="#f6efdf"/>'
            '<path class="four-table" d="M-36 540H596v12q0 14-14 14H-22q-14 0-14-14Z" '
            'fill="#d8b888"/>'
            f'<path d="{slots}" fill="none" stroke="#8492b0" stroke-width="5" '
            'stroke-linecap="round" stroke-linejoin="round"/></g>'
            + self._rack()
            + "".join(map(self._disc, SIDES))
        )

    def _rack(self) -> str:
        main, dark, pale = BLUE
        hole = f"a{HOLE} {HOLE} 0 0 0 0 {2 * HOLE} {HOLE} {HOLE} 0 0 0 0-{2 * HOLE}"
        holes = "".join(f"M{xy(self.point(place) - HOLE * 1j)}{hole}" for place in PLACES)
        names = [(self.point(f"{letter}1") + 66j, letter) for letter in LETTERS]
        names += [(self.point(f"a{row}") - 53 + 8j, str(row)) for row in range(1, HEIGHT + 1)]
        post = "h26v534l7 20v8h-40v-8l7-20Z"
        return (
            f'<path id="four_face" d="M-4-10H564V512H-4Z{holes}" fill-rule="evenodd"/>'
            f'<g id="four_rack"><use href="#four_face" y="3" fill="{pale}"/>'
            f'<use href="#four_face" fill="{main}" stroke="{dark}" stroke-width="2"/>'
            f'<path d="M0-7H560" stroke="{pale}" stroke-width="3"/>'
            f'<path d="M-26-14{post}M560-14{post}M0 486H560v28H0Z" fill="{dark}" stroke="{dark}" '
            'stroke-width="5" stroke-linejoin="round" class="four-frame"/>'
            '<g font-family="system-ui,sans-serif" font-size="23" font-weight="700" fill="#fff" '
            'text-anchor="middle">'
            + "".join(f"<text {corner(point)}>{name}</text>" for point, name in names)
            + "</g></g>"
        )

    def _disc(self, side: str) -> str:
        main, dark, pale = self.shades[side]
        symbol = "#fff" if side == "red" else dark
        return (
            f'<g id="{self.shape(side)}" fill="none">'
            f'<circle r="19.2" fill="{main}" stroke="{dark}" stroke-width="1.2"/>'
            f'<circle cy=".9" r="14.5" stroke="{pale}"/>'
            f'<circle r="14.5" stroke="{dark}" opacity=".55"/>'
            f'<path d="{SYMBOLS[side]}" transform="scale(.85)" fill="{symbol}" opacity=".85"/></g>'
        )
