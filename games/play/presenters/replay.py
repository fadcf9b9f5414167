"""A game as it stood after some of its actions."""

from typing import Any

from django.utils.translation import gettext as _

from games import catalog, display
from games.play import history
from games.play.models import Match
from games.play.presenters.board import board
from games.play.presenters.viewpoint import RECENT


def replay(match: Match, number: int) -> dict[str, Any]:
    plies = [entry.ply for entry in history.entries(match, RECENT, until=number)]
    state = plies[-1].after if plies else match.rules.parse(match.first_position)
    phrases, names = catalog.phrases(match.rules), match.names
    return {
        "match": match,
        "rules": match.rules,
        "number": number,
        "previous": max(number - 1, 0),
        "next": min(number + 1, match.length),
        "board": board(match, state, plies),
        "scene": display.scene(match.rules, plies[-1:], names),
        "story": phrases.story(history.turns(plies)[-1], names) if plies else _("The start."),
    }
