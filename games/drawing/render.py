"""The one renderer: tutorials, play, the admin and PNG all draw through it."""

from functools import cache
from html import escape

from games.drawing import pieces
from games.drawing.board import BaseBoard
from games.drawing.geometry import Point
from games.drawing.palette import INK
from games.engine.diagram import Diagram

#: The words on a board, each with its key. They are part of a cache's key, so no language gets
#: another's.
Words = tuple[tuple[str, str], ...]


def definitions(*boards: BaseBoard) -> str:
    """What must stand once in a page for these boards to be drawn in it, in English."""
    return worded_definitions(*((board, ()) for board in boards))


@cache
def worded_definitions(*boards: tuple[BaseBoard, Words]) -> str:
    shapes = "".join(board.worded(dict(words)) for board, words in boards)
    return f"<defs>{pieces.definitions()}{shapes}</defs>"


def render(
    board: BaseBoard,
    diagram: Diagram,
    label: str,
    *,
    fade: bool = True,
    overlay: str = "",
    standalone: bool = False,
    words: Words = (),
) -> str:
    """The diagram as an `<svg>`. With `fade`, the board may dim what the diagram is not about."""
    game = diagram.game
    tokens = board.tokens(game, diagram.state)
    trips = [trip for ply in diagram.plies for trip in board.trips(game, ply)]
    occupied = {token.point: token.scale * pieces.RADIUS + 3 for token in tokens}

    def arrow(points: list[Point], color: str, dashed: bool = False) -> str:
        gaps = occupied.get(points[0], 0), occupied.get(points[-1], 0)
        return pieces.arrow(points, color, gaps, dashed=dashed)

    def highlight(point: Point) -> str:
        # A tint that lay over a piece would change its color.
        is_over_piece = board.is_crowded and point in occupied
        return pieces.highlight(
            point, board.cell * 0.52, board.highlight_weight, tinted=not is_over_piece
        )

    marks = [highlight(board.middle(place)) for place in diagram.marks]
    marks += [arrow(way, board.shades[e.color].dark, e.kind != "move") for e, way in trips]
    marks += [arrow(board.route(*ends), INK) for ends in diagram.arrows]
    routes = [*diagram.arrows, *((event.path[0], event.path[-1]) for event, _ in trips)]
    effects = {place: e for ply in diagram.plies for place, e in board.traces(game, ply).items()}
    notes = [pieces.trace(board.point(place), board.cell / 2, e) for place, e in effects.items()]
    dice = board.dice(game, diagram.state, diagram.die) if diagram.die else ""
    marked = f'<g class="marks">{"".join(marks)}</g>{board.lettering()}'
    standing = f'<g class="tokens">{"".join(token.svg for token in tokens)}</g>'
    # Marks lie under the pieces, unless they would be hidden there.
    cover = board.cover()
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" class="board" role="img" '
        f'viewBox="{board.view_box}" width="{board.size.real:g}" height="{board.size.imag:g}" '
        f'data-position="{escape(game.format(diagram.state))}" aria-label="{escape(label)}">'
        + (f"<title>{escape(label)}</title>" if standalone else "")
        + (worded_definitions((board, words)) if standalone else "")
        + (board.backdrop(routes, diagram.marks) if fade else board.backdrop((), ()))
        + board.ground(game, diagram.state)
        + board.bearings(board.seat or _subject(diagram))
        + (standing + cover + marked if cover or board.is_crowded else marked + standing)
        + f'<g class="notes">{board.notes(game, diagram.state)}{"".join(notes)}</g>'
        + f'<g class="dice">{dice}</g>'
        + f"{overlay}</svg>"
    )


def _subject(diagram: Diagram) -> str:
    """The side that a diagram is about: the one in mid-turn, or else whose moves it shows."""
    game, state = diagram.game, diagram.state
    if diagram.plies and not game.is_mid_turn(state):
        return diagram.plies[-1].color
    return game.turn(state) or game.winner(state) or game.seats[0]
