from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext

from games.engine.coach import Slip
from games.engine.plies import Event, Ply
from games.four_in_a_row.rules import DISCS, SIDES, Rules, State
from games.four_in_a_row.squares import landings, lines
from games.phrasing import Names, Phrasebook, Reason


class Phrases(Phrasebook):
    game: Rules

    name = gettext_lazy("Four in a Row")
    event_names = {
        "drop": gettext_lazy("Dropping a disc"),
        "win": Phrasebook.event_names["win"],
        "draw": Phrasebook.event_names["draw"],
    }
    reasons = {
        **Phrasebook.reasons,
        # Translators: in this and the next sentences, "It" is a move that the coach explains.
        "last": Reason(gettext_noop("It ends the game in a draw.")),
        "spoil": Reason(gettext_noop("It blocks a line of three.")),
        "stuck": Reason(gettext_noop("It is as good as any: every column loses.")),
        "guard": Reason(gettext_noop("It stops a double threat before it starts.")),
        "threat": Reason(gettext_noop("It threatens four, and forces a block.")),
        "trap": Reason(gettext_noop("It sets up a winning square for later.")),
        "wait": Reason(gettext_noop("It stays out from under their winning square.")),
        "center": Reason(gettext_noop("It takes the middle, where the most lines cross.")),
        "build": Reason(gettext_noop("It adds to a line that can still become four.")),
        "hinder": Reason(gettext_noop("It spoils a line that they have begun.")),
        "safe": Reason(gettext_noop("It gives the other side no win on the next turn.")),
    }
    drills = {
        "win": gettext_lazy("You are %(name)s. Make four in a row."),
        "block": gettext_lazy("You are %(name)s. Don’t let your opponent win on the next move."),
        "two": gettext_lazy("You are %(name)s. Win in two moves, whatever the reply."),
        "three": gettext_lazy("You are %(name)s. Win in three moves, whatever the replies."),
    }
    kit_note = gettext_lazy("Put each disc on the lowest free circle of its column, as if it fell.")
    lessons = {
        "drop": gettext_lazy("A disc falls to the lowest free square of its column."),
        "four-across": gettext_lazy("Line up four of your discs to win: across, up or on a slant."),
    }
    shortfalls = {
        "win": gettext_lazy("That does not make four in a row."),
        "draw": gettext_lazy("That does not end the game in a draw."),
    }
    totals = {"drop": gettext_lazy("Discs dropped")}

    def place(self, place: str) -> str:
        return place

    def answer(self, ply: Ply) -> str:
        # Translators: a button that drops a disc there. %(column)s is a letter.
        return _("Column %(column)s") % {"column": ply.action}

    def harm(self, slip: Slip, names: Names) -> str:
        reply = slip.punishment[-1]
        seat, params = SIDES.index(reply.color), {"name": names[reply.color]}
        threats, drops = reply.after.threats(seat), landings(reply.after.taken)
        if (threats & drops).bit_count() > 1:
            return _("%(name)s can then make two threats at once.") % params
        if threats & drops & threats >> 1:
            return _("%(name)s can then make two threats, one on top of the other.") % params
        if threats & drops:
            return _("%(name)s can then threaten four, and force a block.") % params
        if threats & ~reply.before.threats(seat):
            return _("%(name)s can then set up a winning square for later.") % params
        if (reply.after.taken ^ reply.before.taken) & reply.before.threats(1 - seat):
            return _("%(name)s can then block a line of three.") % params
        return ""

    def prompt(self, state: State) -> str:
        return _("Tap a column to drop a disc.")

    def standing(self, state: State, color: str) -> str:
        count = DISCS - state.discs[SIDES.index(color)].bit_count()
        return ngettext("%s disc left", "%s discs left", count) % count

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        params = {"name": names[event.color]}
        match event.kind:
            case "drop":
                return _("%(name)s dropped a disc to %(square)s.") % (
                    params | {"square": event.path[0]}
                )
            case "win":
                start, end = lines(ply.after.discs[SIDES.index(event.color)])[0]
                params |= {"start": start, "end": end}
                return _("%(name)s wins, with a line from %(start)s to %(end)s!") % params
            case "draw":
                return _("Nobody made four in a row. It’s a draw.")
        return super().event(event, ply, names)
