"""The board at the table, and on the study board."""

from collections.abc import Sequence
from typing import Any

from django.utils.safestring import SafeString

from games import catalog, display
from games.engine.base import AnyRules
from games.engine.diagram import Diagram, last_roll
from games.engine.plies import Ply
from games.engine.record import by_turn
from games.phrasing import Names
from games.web.wording import full_stop


def board(
    rules: AnyRules, names: Names, side: str, state: Any, plies: Sequence[Ply], overlay: str
) -> SafeString:
    """The board after these plies as that side sees it, with the last move and the last dice."""
    phrases, turns = catalog.phrases(rules), by_turn(rules, plies)
    moved = (turn for turn in reversed(turns) if any(map(_moves_a_piece, turn)))
    die = last_roll(rules, plies[0].before if plies else state, plies)
    label = " ".join([full_stop(phrases.name), *phrases.position(state, names)])
    diagram = Diagram(rules, state, tuple(next(moved, ())), die=die)
    return display.draw(diagram, fade=False, overlay=overlay, label=label, seat=side)


def _moves_a_piece(ply: Ply) -> bool:
    return bool(ply.trips) or (not ply.faces and any(event.path for event in ply.events))
