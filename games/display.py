"""What pages need in order to show any game: its picture, its animation and its refusals."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games import catalog
from games.drawing import pieces, render
from games.drawing.choices import choices
from games.drawing.kit import cutouts, empty_board
from games.engine.diagram import Diagram
from games.engine.errors import RuleError
from games.engine.game import AnyGame, Ply
from games.phrasing import Names, turn_headline


def draw(diagram: Diagram, *, fade: bool = True, overlay: str = "", label: str = "") -> SafeString:
    """A board for a page that also holds its `definitions`."""
    label = label or catalog.phrases(diagram.game).diagram(diagram, Names())
    board = catalog.board(diagram.game)
    return mark_safe(render.render(board, diagram, label, fade=fade, overlay=overlay))


def draw_alone(diagram: Diagram) -> str:
    """A board as a whole SVG file."""
    label = catalog.phrases(diagram.game).diagram(diagram, Names())
    return render.render(catalog.board(diagram.game), diagram, label, standalone=True)


def kit(game: AnyGame) -> tuple[SafeString, SafeString]:
    """The empty board, and the sheet of pieces, for a page that also holds its `definitions`."""
    board = catalog.board(game)
    return (
        mark_safe(empty_board(board, gettext("The empty board"))),
        mark_safe(cutouts(board, game, gettext("The pieces to cut out"))),
    )


def definitions(games: Iterable[AnyGame]) -> SafeString:
    """What a page holds once, outside anything hidden or swapped, for these games' boards."""
    shapes = render.definitions(*map(catalog.board, games))
    return mark_safe(
        f'<svg class="definitions" width="0" height="0" aria-hidden="true">{shapes}</svg>'
    )


def ring_choices(game: AnyGame, plies: Sequence[Ply], *, landings: bool, best: str = "") -> str:
    """An overlay for `draw` that marks the tokens which these moves would move."""
    return choices(catalog.board(game), game, plies, landings=landings, best=best)


def cross_out(game: AnyGame, place: str) -> str:
    """An overlay for `draw` that marks a place as wrong."""
    board = catalog.board(game)
    return pieces.cross(board.middle(place), board.cell * 0.25)


def scene(game: AnyGame, plies: Sequence[Ply], names: Names) -> str:
    """The JSON that static/js/animation.js plays: each ply's die, journeys and words."""
    if not plies:
        return ""
    board, phrases = catalog.board(game), catalog.phrases(game)

    def tokens(state: Any) -> str:
        return "".join(token.svg for token in board.tokens(game, state))

    beats = [
        {
            "color": ply.color,
            "face": ply.face,
            "sign": sign(game, [ply]),
            "wins": bool(game.winner(ply.after)),
            "die": pieces.die(board.die_point(ply.color), ply.face) if ply.face else "",
            "trips": [
                {
                    "from": f"{event.color} {event.path[0]}",
                    "to": f"{event.color} {event.path[-1]}",
                    "kind": event.kind,
                    "points": [(round(point.real), round(point.imag)) for point in points],
                }
                for event, points in board.trips(game, ply)
            ],
            "tokens": tokens(ply.after) if ply.trips else "",
            "headline": turn_headline(names[ply.color]),
            "text": phrases.ply(ply, names),
        }
        for ply in plies
    ]
    return json.dumps({"tokens": tokens(plies[0].before), "beats": beats}, separators=(",", ":"))


def sign(game: AnyGame, turn: Sequence[Ply]) -> str:
    """The picture for a turn, for a child who cannot read: "again", "stuck" or none."""
    last = turn[-1]
    if any(event.kind == "again" for event in last.events):
        return "again"
    return "stuck" if last.face and not (last.trips or game.waiting_die(last.after)) else ""


def percent(chance: float) -> str:
    """A chance that is not certain never rounds to 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def refusal(error: RuleError) -> ValidationError:
    """The engine's refusal, translated, as a form shows it."""
    return ValidationError(gettext(error.template), code=error.code, params=error.params)
