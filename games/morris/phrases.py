from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext, npgettext, pgettext_lazy

from games.engine.coach import Slip
from games.engine.plies import Event, Ply
from games.morris.rules import FEWEST, HANDS, SIDES, Rules, State
from games.morris.threats import threats
from games.phrasing import Names, Phrasebook, Reason

SIDE_NAMES = gettext_noop("White"), gettext_noop("Black")
HAND_NAMES = dict(
    # Translators: a label for the men that a side has yet to place. A "man" is a piece.
    zip(HANDS, (gettext_lazy("White’s hand"), gettext_lazy("Black’s hand")), strict=True)
)


class Phrases(Phrasebook):
    game: Rules

    name = gettext_lazy("Nine Men’s Morris")
    house_rules = {
        "flying": (
            pgettext_lazy("morris", "Flying"),
            {
                True: gettext_lazy("With only three men left, you may fly to any empty point."),
                False: gettext_lazy("Men always slide, even your last three."),
            },
        )
    }
    event_names = {
        **Phrasebook.event_names,
        "place": gettext_lazy("Placing a man"),
        "move": gettext_lazy("Sliding a man"),
        "fly": pgettext_lazy("morris", "Flying"),
        "mill": gettext_lazy("Making a mill"),
        "capture": gettext_lazy("Taking a man"),
    }
    reasons = {
        **Phrasebook.reasons,
        # Translators: in this and the next sentences, "It" is a move that the coach explains.
        "mill": Reason(gettext_noop("It makes a mill.")),
        "spoils": Reason(gettext_noop("It takes a man that was about to make a mill.")),
        "frees": Reason(gettext_noop("It clears the way for your next mill.")),
        "capture": Reason(gettext_noop("It leaves the other side one man fewer.")),
        "stops": Reason(gettext_noop("It fills the point where the other side could make a mill.")),
        "fork": Reason(gettext_noop("It threatens two mills at once.")),
        "foils": Reason(gettext_noop("It heads off a double threat.")),
        "opens": Reason(gettext_noop("It opens your mill, ready to close it again.")),
        "threat": Reason(gettext_noop("It threatens to make a mill.")),
        "crossing": Reason(gettext_noop("It takes a crossing, with four ways to go.")),
        "cramps": Reason(gettext_noop("It leaves the other side less room to slide.")),
        "room": Reason(gettext_noop("It gives your men more room.")),
        "position": Reason(gettext_noop("It is a waiting move, with no new threat.")),
    }
    punishments = {"mill": gettext_lazy("%(name)s can then make a mill.")}
    sequels = {"mill": gettext_lazy("%(name)s may then get a mill a few moves later.")}
    drills = {
        "mill": gettext_lazy("%(name)s to move. Make a mill."),
        "finish": gettext_lazy("%(name)s to move. Win the game in this turn."),
        "block": gettext_lazy("%(name)s to move. Stop the other side from making a mill next."),
        "prepare": gettext_lazy(
            "%(name)s to move. Get ready for a mill that cannot be stopped, then make it."
        ),
    }
    lessons = {
        "fly": gettext_lazy("With only three men left, a side may fly to any empty point."),
        "mill": gettext_lazy("Three in a line is a mill. It takes one of the other side’s men."),
        "capture": gettext_lazy("A man that is taken never comes back."),
        "move": gettext_lazy("Once all are placed, men slide along a line to the next point."),
        "draw": gettext_lazy("After 50 moves each with no mill, the game is a draw."),
        "placing-your-men": gettext_lazy("Take turns placing men. Try to get three in a line."),
        "safe-in-a-mill": gettext_lazy("You may take a man from a mill only if there is no other."),
        "winning": gettext_lazy("A side with only two men left, or no move, loses."),
    }
    shortfalls = {
        "place": gettext_lazy("That places no man."),
        "move": gettext_lazy("That is not a slide to the next point."),
        "fly": gettext_lazy("That is only a slide. Fly farther!"),
        "mill": gettext_lazy("That does not make three in a line."),
        "capture": gettext_lazy("That makes no mill, so it takes no man."),
        "win": gettext_lazy("The other side still has three men or more, and a move."),
    }
    lacks = {
        **Phrasebook.lacks,
        "mill": gettext_lazy("Now %(name)s cannot make a mill on the next turn."),
        "capture": gettext_lazy("Now %(name)s cannot take a man on the next turn."),
    }
    totals = {"mill": gettext_lazy("Mills")}
    notable = ("capture", "win")

    def place(self, place: str) -> str:
        return str(HAND_NAMES.get(place, place))

    def spoken(self) -> list[tuple[str, str]]:
        # Translators: read aloud after a move, for xd2. %(point)s is notation.
        taking = _("takes %(point)s") % {"point": "$2"}
        return [(r"(\d|\b)x([a-g][1-7])\b", f"$1 {taking}"), *super().spoken()]

    def standing(self, state: State, color: str) -> str:
        seat = SIDES.index(color)
        if count := state.hands[seat]:
            # Translators: on a player's card: how many men they have yet to place.
            return ngettext("%s to place", "%s to place", count) % count
        count = state.strength(seat)
        return npgettext("morris", "%s man", "%s men", count) % count

    def harm(self, slip: Slip, names: Names) -> str:
        reply = slip.punishment[0]
        seat, params = reply.before.seat, {"name": names[reply.color]}
        if "mill" not in reply.kinds and threats(self.game, reply.after, seat).bit_count() > 1:
            return _("%(name)s can then threaten two mills at once.") % params
        if sentence := super().harm(slip, names):
            return sentence
        if threats(self.game, reply.before, 1 - seat) & reply.after.men[seat]:
            return _("%(name)s can then block the mill.") % params
        return ""

    def prompt(self, state: State) -> str:
        if state.mill:
            return _("A mill! Tap a man to take.")
        if state.hands[state.seat]:
            return _("Tap an empty point to place a man.")
        if self.game.goes_anywhere(state, state.seat):
            return _("You can fly! Tap a man, then any point.")
        return _("Tap a man, then where it slides.")

    def answer(self, ply: Ply) -> str:
        if "capture" in ply.kinds:
            # Translators: a button that takes the man on a point, such as d2.
            return _("Take %(point)s") % {"point": ply.events[0].path[0]}
        return super().answer(ply)

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        params = {"name": names[event.color]}
        if event.path:
            params |= {"start": event.path[0], "end": event.path[-1]}
        match event.kind:
            case "place":
                return _("%(name)s placed a man on %(end)s.") % params
            case "move":
                return _("%(name)s slid from %(start)s to %(end)s.") % params
            case "fly":
                return _("%(name)s flew from %(start)s to %(end)s.") % params
            case "mill":
                # Translators: three men in a line.
                return _("A mill!")
            case "capture":
                return _("%(name)s took the man on %(end)s.") % params
            case "win":
                loser = 1 - SIDES.index(event.color)
                params["loser"] = names[SIDES[loser]]
                if ply.after.strength(loser) < FEWEST:
                    return _("%(loser)s has only two men. %(name)s wins!") % params
                return _("%(loser)s cannot move. %(name)s wins!") % params
            case "draw":
                return _("No mill in 50 moves each. It’s a draw.")
        return super().event(event, ply, names)
