"""The words of a race, with its one die and its tokens."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.coach import Advice
from games.engine.game import AnyGame, Event, Ply
from games.phrasing.base import Phrasebook
from games.phrasing.names import Names

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class BasePhrases(Phrasebook):
    game: AnyGame
    event_names: ClassVar[Mapping[str, "StrOrPromise"]] = {
        "roll": gettext_lazy("Rolling the die"),
        "move": gettext_lazy("Moving"),
        "again": gettext_lazy("Rolling again"),
        "win": gettext_lazy("Winning"),
    }

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        params = {"name": names[event.color], "amount": event.amount}
        match event.kind:
            case "roll":
                # Translators: %(amount)s is the face of a die, as %(face)s, %(die)s and %(roll)s
                # always are.
                return _("%(name)s rolled a %(amount)s.") % params
            case "move":
                params["place"] = self.place(event.path[-1])
                # Translators: %(place)s is a label such as "square 5".
                return _("%(name)s moved to %(place)s.") % params
            case "again":
                return _("A 6 rolls again!")
        return super().event(event, ply, names)

    def choice(self, ply: Ply, names: Names) -> str:
        # Translators: %(place)s is a label such as "square 5".
        return _("Move to %(place)s") % {"place": self.place(ply.trips[0].path[-1])}

    def reason(self, advice: Advice, names: Names) -> str:
        return advice.reason

    def answer(self, ply: Ply) -> str:
        if ply.face:
            # Translators: a button that chooses which face the die shows.
            return _("Roll a %(face)s") % {"face": ply.face}
        # Translators: %(place)s is a label such as "square 5".
        return _("Move from %(place)s") % {"place": self.place(ply.trips[0].path[0])}

    def headings(self) -> dict[str, "StrOrPromise"]:
        # Translators: a heading over how many times each player threw the dice.
        rolls = {"roll": _("Rolls"), "r6": _("Sixes")} if self.game.has_dice else {}
        return {**rolls, **self.totals}
