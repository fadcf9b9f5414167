"""The board at the table, and in the replay."""

from typing import Any

from django.utils.safestring import SafeString

from games import display
from games.engine.diagram import Diagram, last_roll
from games.engine.plies import Ply
from games.play.presenters.viewpoint import Viewpoint


def board(view: Viewpoint, state: Any, plies: list[Ply], overlay: str = "") -> SafeString:
    """The board after these plies, with the last move marked and the last dice."""
    rules, phrases = view.rules, view.phrases
    moved = (turn for turn in reversed(view.turns(plies)) if any(map(_moves_a_piece, turn)))
    die = last_roll(rules, plies[0].before if plies else state, plies)
    label = " ".join([f"{phrases.name}.", *phrases.position(state, view.names)])
    diagram = Diagram(rules, state, tuple(next(moved, ())), die=die)
    return display.draw(diagram, fade=False, overlay=overlay, label=label, seat=view.side)


def _moves_a_piece(ply: Ply) -> bool:
    return bool(ply.trips) or (not ply.faces and any(event.path for event in ply.events))
