"""Each player's chance to win over a finished game, where the game's coach knows the odds."""

from typing import Any

from django.core.cache import cache
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games import catalog, display
from games.play import history
from games.play.models import Match

WIDTH, HEIGHT = 300, 120
#: A longer game is drawn from this many evenly spaced positions.
MAX_POINTS = 150


def chart(match: Match) -> dict[str, Any] | None:
    is_over = match.stage == Match.Stage.OVER and match.length
    if not (is_over and catalog.coach(match.rules).chances(match.state)):
        return None
    # It takes a replay of the whole game.
    key = f"chart:{match.key}:{match.version}:{get_language()}"
    return cache.get_or_set(key, lambda: _chart(match), None)


def _chart(match: Match) -> dict[str, Any]:
    coach, names = catalog.coach(match.rules), match.names
    plies = [entry.ply for entry in history.entries(match, match.length)]
    chances = [coach.chances(state) for state in (plies[0].before, *(p.after for p in plies))]

    def swing(number: int) -> float:
        color = plies[number - 1].color
        return abs(chances[number][color] - chances[number - 1][color])

    last = len(plies)
    number = max(range(1, last + 1), key=swing)
    ply = plies[number - 1]
    points = sorted({*range(0, last, last // MAX_POINTS + 1), number - 1, number, last})
    # Translators: The chance to win, before and after one roll, each as in "40%".
    change = _("%(name)s’s chance went from %(before)s to %(after)s.") % {
        "name": names[ply.color],
        "before": display.percent(chances[number - 1][ply.color]),
        "after": display.percent(chances[number][ply.color]),
    }
    return {
        "lines": {
            color: " ".join(
                f"{n / last * WIDTH:.0f},{(1 - chances[n][color]) * HEIGHT:.0f}" for n in points
            )
            for color in match.seating
        },
        "number": number,
        "x": round((number - 0.5) / last * WIDTH),
        "swing": f"{catalog.phrases(match.rules).ply(ply, names)} {change}",
    }
