"""Marks the moves that a player can choose from, numbered as their buttons are."""

from collections.abc import Sequence

from games.drawing.board import BaseBoard
from games.drawing.geometry import Point, center, corner
from games.drawing.palette import HIGHLIGHT, INK, SHADES
from games.drawing.pieces import RADIUS
from games.engine.game import AnyGame, Ply


def choices(
    board: BaseBoard, game: AnyGame, plies: Sequence[Ply], *, landings: bool, best: str = ""
) -> str:
    """Ring each token that can move and, with `landings`, show where it would end.

    The move `best` stands out, and the others fade.
    """
    if not plies:
        return ""
    tokens = board.tokens(game, plies[0].before)
    ghosts, rings = [], []
    for number, ply in enumerate(plies, start=1):
        faded = ' opacity=".35"' if best and ply.action != best else ""
        group = f'<g class="choice" data-action="{ply.action}"{faded}>'
        for event, points in board.trips(game, ply)[:1]:
            movable = [t for t in tokens if (t.color, t.place) == (event.color, event.path[0])]
            halos = "".join(_halo(token.point, token.scale * RADIUS + 3) for token in movable)
            shoulder = movable[-1].point + (1 - 1j) * movable[-1].scale * RADIUS * 0.9
            rings.append(f"{group}{halos}{_badge(shoulder, number)}</g>")
            if landings:
                radius = board.token_scale * RADIUS
                ghosts.append(f"{group}{_ghost(points[-1], radius, event.color, number)}</g>")
    return (
        '<g class="choices" font-family="system-ui,sans-serif" font-weight="700" '
        f'text-anchor="middle">{"".join(ghosts + rings)}</g>'
    )


def _halo(point: Point, radius: float) -> str:
    ring = f'<circle {center(point)} r="{radius:.3g}" fill="none"'
    return (
        f'{ring} class="target" stroke="{INK}" stroke-width="7" pointer-events="all"/>'
        f'{ring} class="halo" stroke="{HIGHLIGHT}" stroke-width="4"/>'
    )


def _badge(point: Point, number: int) -> str:
    return (
        f'<circle {center(point)} r="12" fill="{INK}" stroke="#fff" stroke-width="2"/>'
        f'<text {corner(point + 6j)} font-size="17" fill="#fff">{number}</text>'
    )


def _ghost(point: Point, radius: float, color: str, number: int) -> str:
    dark = SHADES[color].dark
    return (
        f'<circle class="landing" {center(point)} r="{radius:.3g}" fill="#fff" fill-opacity=".7" '
        f'stroke="{dark}" stroke-width="3" stroke-dasharray="6 4"/>'
        f'<text {corner(point + 7j)} font-size="20" fill="{dark}">{number}</text>'
    )
