"""What the players are called."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.coach import EASY, MEDIUM

COLOR_NAMES = {
    # Translators: the name of a side, like "Blue", "White" and "South". It stands alone, and fills
    # %(name)s, %(rival)s, %(color)s and %(side)s as a player's name would. So it must work as a
    # singular proper name, with no article.
    "red": gettext_lazy("Red"),
    "blue": gettext_lazy("Blue"),
    "green": gettext_lazy("Green"),
    "yellow": gettext_lazy("Yellow"),
}


def side_name(side: str) -> str:
    """A side that is none of these colors is marked for translation in its game's phrases."""
    return _(side.title())


class Names(dict[str, str]):
    """What to call each side: its player's name, or else the side's own."""

    def __missing__(self, side: str) -> str:
        return self.setdefault(side, side_name(side))


def turn_headline(name: str) -> str:
    return _("%(name)s’s turn") % {"name": name}


def computer_name(level: str, levels: Sequence[str]) -> str:
    """What to call the computer when it plays at one of a game's levels."""
    if len(levels) == 1:
        return _("Computer")
    # Translators: the name of a computer player of that strength, as are the next two.
    names = {EASY: _("Easy computer"), MEDIUM: _("Medium computer")}
    return names.get(level, _("Strong computer"))
