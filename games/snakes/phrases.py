from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.game import Event, Ply
from games.phrasing import BasePhrases, Names
from games.snakes.rules import State


class Phrases(BasePhrases):
    name = gettext_lazy("Snakes & Ladders")
    house_rules = {
        "finish": (
            gettext_lazy("Reaching 100"),
            {
                "exact": gettext_lazy("It takes the exact roll: too high a roll does nothing."),
                "bounce": gettext_lazy("Too high a roll bounces back from 100."),
                "over": gettext_lazy("Any roll that reaches or passes 100 wins."),
            },
        ),
        "six_again": (
            gettext_lazy("Rolling a 6"),
            {
                True: gettext_lazy("A 6 gives another roll."),
                False: gettext_lazy("A 6 gives no extra roll."),
            },
        ),
    }
    event_names = {
        **BasePhrases.event_names,
        "climb": gettext_lazy("Climbing a ladder"),
        "slide": gettext_lazy("Sliding down a snake"),
        "overshoot": gettext_lazy("Rolling too high for 100"),
    }
    drills = {
        **dict.fromkeys(
            ("count", "climb", "slide"),
            gettext_lazy("%(name)s rolls a %(roll)s. Where does the piece end up?"),
        ),
        "ladder": gettext_lazy("Which roll takes %(name)s up a ladder?"),
        "snake": gettext_lazy("Which roll would send %(name)s down a snake?"),
        "finish": gettext_lazy("Which roll wins the game for %(name)s?"),
    }
    lessons = {
        "climb": gettext_lazy("A ladder’s foot takes you straight to its top."),
        "slide": gettext_lazy("A snake’s head takes you down to its tail."),
        "overshoot": gettext_lazy("Only the exact roll stops on 100."),
        "again": gettext_lazy("Every 6 earns one more roll."),
        "rolling-moving": gettext_lazy("Move as many squares as you roll. The first to 100 wins."),
    }
    shortfalls = {
        "climb": gettext_lazy("That roll reaches no ladder."),
        "slide": gettext_lazy("That roll meets no snake."),
        "again": gettext_lazy("Only a 6 earns another roll."),
    }
    # Translators: headings over how many each player climbed, and slid down.
    totals = {"climb": gettext_lazy("Ladders"), "slide": gettext_lazy("Snakes")}

    def place(self, place: str) -> str:
        return _("square %(number)s") % {"number": place}

    def standing(self, state: State, color: str) -> str:
        return _("Square %(number)s") % {"number": self.game.pieces(state)[color][0]}

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        params = {"name": names[event.color], "amount": event.amount, "face": ply.face}
        if event.path:
            params["end"] = event.path[-1]
        match event.kind:
            case "roll":
                return ""
            case "move" if any(other.kind == "overshoot" for other in ply.events):
                return ""
            case "move":
                # Translators: here and in the next sentences, %(start)s and %(end)s are squares'
                # numbers.
                return _("%(name)s rolled a %(face)s and landed on %(end)s.") % params
            case "climb":
                return _("Up the ladder to %(end)s!") % params
            case "slide":
                return _("The snake takes %(name)s down to %(end)s.") % params
            case "overshoot" if event.cause == "bounce":
                params["end"] = ply.trips[0].path[-1]
                return (
                    _("%(name)s rolled a %(face)s, needed %(amount)s, and bounced back to %(end)s.")
                    % params
                )
            case "overshoot":
                return (
                    _("%(name)s rolled a %(face)s but needs exactly %(amount)s to finish.") % params
                )
        return super().event(event, ply, names)

    def teach(self, plies: Sequence[Ply], names: Names) -> str:
        sentences = (self._teach(event, ply, names) for ply in plies for event in ply.events)
        return " ".join(filter(None, sentences))

    def _teach(self, event: Event, ply: Ply, names: Names) -> str:
        params = {"name": names[event.color], "face": ply.face, "amount": event.amount}
        if event.path:
            params |= {"start": event.path[0], "end": event.path[-1]}
        sentence = {
            "move": _("A %(face)s takes %(name)s from %(start)s to %(end)s."),
            "climb": _("A ladder starts there, so up to %(end)s!"),
            "slide": _("That is a snake’s head, so down to %(end)s."),
            "overshoot": _("A %(face)s is too high: %(name)s needs exactly %(amount)s."),
            "again": _("The 6 earns another roll."),
            "win": _("%(name)s wins!"),
        }
        return sentence.get(event.kind, "") % params
