"""A game to print and play: its empty board, and a sheet of pieces to cut out."""

from html import escape

from games.drawing.board import BaseBoard
from games.drawing.geometry import Point, center, line, xy
from games.drawing.palette import INK
from games.drawing.pieces import PIPS, RADIUS
from games.engine.base import AnyRules

#: A cube's faces, unfolded: opposite ones add up to seven.
NET = {1: 1 + 0j, 2: 0 + 1j, 3: 1 + 1j, 5: 2 + 1j, 4: 3 + 1j, 6: 1 + 2j}
#: Its flaps for glue: each one's face, and the side of that face that it is on.
FLAPS = ((2, -1j), (2, 1j), (5, -1j), (5, 1j), (4, -1j), (4, 1j), (4, 1))
FACE = 80
#: Where each die begins, in faces. The second fits beside the first, to keep to one page.
NESTED = (0.7 + 0.8j, 3.92 + 2.3j)
CUT = f'fill="none" stroke="{INK}" stroke-dasharray="4 3"'


def empty_board(board: BaseBoard, game: AnyRules, label: str) -> str:
    names = board.bearings(game.seats[0]) + board.lettering()
    return _picture(board.view_box, label, board.backdrop((), ()) + names + board.cover())


def cutouts(board: BaseBoard, game: AnyRules, label: str) -> str:
    """The pieces, and dice to fold. The sheet is as wide as the board, so they fit its squares."""
    radius = RADIUS * board.token_scale
    pitch = radius * 2 + 14
    across = int(board.size.real // pitch)
    box, shapes = board.box(game), []
    for number, shape in enumerate(box):
        point = complex(number % across + 0.5, number // across + 0.5) * pitch
        shapes.append(
            f'<use href="#{shape}" transform="translate({xy(point)}) '
            f'scale({board.token_scale})"/><circle {center(point)} r="{radius + 4:.3g}" {CUT}/>'
        )
    height = (len(box) - 1) // across * pitch + pitch
    if game.dice:
        origins = [height * 1j + FACE * spot for spot in NESTED[: game.dice.count]]
        shapes += map(_die, origins)
        height = origins[-1].imag + FACE * 2.7
    return _picture(f"0 0 {board.size.real:g} {height:g}", label, "".join(shapes))


def _die(origin: Point) -> str:
    shapes = []
    for face, side in FLAPS:
        corners = [side * FACE / 2 * spot for spot in (1 - 1j, 1.4 - 0.6j, 1.4 + 0.6j, 1 + 1j)]
        middle = origin + NET[face] * FACE
        shapes.append(f'<path d="{line(middle + corner for corner in corners)}" {CUT}/>')
    for face, spot in NET.items():
        middle = origin + spot * FACE
        outline = f"M{xy(middle - FACE * (0.5 + 0.5j))}h{FACE}v{FACE}h-{FACE}Z"
        shapes.append(f'<path d="{outline}" fill="#fff" stroke="{INK}"/>')
        shapes += [f'<circle {center(middle + pip * 20)} r="7"/>' for pip in PIPS[face]]
    return "".join(shapes)


def _picture(view_box: str, label: str, content: str) -> str:
    return f'<svg role="img" viewBox="{view_box}" aria-label="{escape(label)}">{content}</svg>'
