"""The board at the table, and in the replay."""

from typing import Any

from django.utils.safestring import SafeString

from games import catalog, display
from games.engine.diagram import Diagram, last_roll
from games.engine.game import Ply
from games.play.models import Match


def board(match: Match, state: Any, plies: list[Ply], overlay: str = "") -> SafeString:
    """The board after these plies, with the last move marked and the last die."""
    rules, phrases = match.rules, catalog.phrases(match.rules)
    moved = [ply for ply in plies if ply.trips][-1:]
    die = last_roll(rules, plies[0].before if plies else state, plies)
    label = " ".join([f"{phrases.name}.", *phrases.position(state, match.names)])
    diagram = Diagram(rules, state, tuple(moved), die=die)
    return display.draw(diagram, fade=False, overlay=overlay, label=label)
