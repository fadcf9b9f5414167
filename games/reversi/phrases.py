from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext

from games.engine.coach import Slip
from games.engine.plies import Event, Ply
from games.phrasing import Names, Phrasebook, Reason
from games.reversi.rules import RIVAL, State

#: For translators: `side_name` looks these up.
SIDE_NAMES = (gettext_noop("Black"), gettext_noop("White"))
#: With fewer moves than this, a side is short of them.
FEW_MOVES = 5


class Phrases(Phrasebook):
    name = gettext_lazy("Reversi")
    event_names = {
        "place": gettext_lazy("Placing a disc"),
        "flip": gettext_lazy("Flipping discs"),
        "corner": gettext_lazy("Taking a corner"),
        # Translators: giving up a turn, for want of a move.
        "pass": gettext_lazy("Passing"),
        "win": Phrasebook.event_names["win"],
        "draw": Phrasebook.event_names["draw"],
    }
    reasons = {
        **Phrasebook.reasons,
        # Translators: in this and the next sentences, "It" is a move that the coach explains.
        "corner": Reason(gettext_noop("It takes a corner, which can never be flipped.")),
        "again": Reason(gettext_noop("It leaves your opponent no move, so you go again.")),
        "anchor": Reason(gettext_noop("It builds out from your corner, where discs are safe.")),
        "guard": Reason(gettext_noop("It keeps your opponent out of the corners for now.")),
        "shun": Reason(gettext_noop("It stays off the risky squares beside an empty corner.")),
        "squeeze": Reason(gettext_noop("It leaves your opponent the fewest moves.")),
        "inside": Reason(gettext_noop("It flips only inside discs, which are hard to reach.")),
        "edge": Reason(gettext_noop("It takes an edge square, which is hard to trap.")),
        "few": Reason(gettext_noop("It flips just one disc, and saves the rest for later.")),
        "ahead": Reason(gettext_noop("It flips discs without giving a corner away.")),
        "risky": Reason(
            gettext_noop("It flips discs, though your opponent can then take a corner.")
        ),
        "pass": Reason(gettext_noop("It is all you can do when no disc can be trapped.")),
    }
    punishments = {"corner": gettext_lazy("%(name)s can then take a corner.")}
    sequels = {"corner": gettext_lazy("%(name)s may then get a corner a few moves later.")}
    lessons = {
        "flip": gettext_lazy("Trapped discs flip to the other color."),
        "corner": gettext_lazy("A disc in a corner can never be flipped."),
        "pass": gettext_lazy("A player who cannot trap any disc must pass."),
        "draw": gettext_lazy("With the same number of discs each, the game is a draw."),
        "trap-and-flip": gettext_lazy(
            "Each new disc must trap some of theirs between two of yours."
        ),
        "counting-up": gettext_lazy("When nobody can move, the side with more discs wins."),
    }
    shortfalls = {
        "corner": gettext_lazy("That square is not a corner."),
        "pass": gettext_lazy("You may pass only when you have no move."),
        "win": gettext_lazy("That does not win the game yet."),
        "draw": gettext_lazy("That does not end the game level."),
    }
    lacks = {
        **Phrasebook.lacks,
        "corner": gettext_lazy("Now %(name)s cannot take a corner on the next turn."),
    }
    drills = {
        "corner": gettext_lazy("%(name)s to play. Take a corner."),
        "guard": gettext_lazy("%(name)s to play. Let your opponent take no corner next turn."),
        "finish": gettext_lazy("%(name)s to play. Win the game in two turns."),
        "force": gettext_lazy("%(name)s to play. Force a corner: take it on your second turn."),
    }
    notable = ("place", "pass", "win", "draw")
    totals = {"flip": gettext_lazy("Discs flipped"), "corner": gettext_lazy("Corners")}
    kit_note = gettext_lazy("The back of each disc is its white side, so glue these to white card.")

    def place(self, place: str) -> str:
        return place

    def event(self, event: Event, ply: Ply[State], names: Names) -> str:
        params: dict[str, str | int] = {"name": names[event.color]}
        match event.kind:
            case "place":
                # Translators: %(place)s is notation, such as d3.
                return ngettext(
                    "%(name)s played %(place)s and flipped %(count)s disc.",
                    "%(name)s played %(place)s and flipped %(count)s discs.",
                    event.amount,
                ) % (params | {"place": event.path[0], "count": event.amount})
            case "corner":
                return _("%(name)s took a corner!") % params
            case "win":
                params["most"] = ply.after.score(event.color)
                params["fewest"] = ply.after.score(RIVAL[event.color])
                # Translators: the score, as in "40 to 24".
                return _("%(name)s wins, %(most)s to %(fewest)s!") % params
            case "draw":
                # Translators: each side has that many discs.
                return _("It’s a draw, %(count)s each.") % {"count": ply.after.score(event.color)}
        return super().event(event, ply, names)

    def harm(self, slip: Slip, names: Names) -> str:
        """Short of a corner, what is lost is most often moves to spare."""
        if sentence := super().harm(slip, names):
            return sentence
        reply = slip.punishment[-1]
        theirs, ours = reply.before.moves.bit_count(), reply.after.moves.bit_count()
        fewer = slip.better[-1].after.moves.bit_count()
        params = {"name": names[reply.color], "rival": names[RIVAL[reply.color]]}
        if not ours and not reply.after.is_over:
            return _("%(name)s can then make %(rival)s pass.") % params
        if 0 < ours < min(theirs, FEW_MOVES):
            return ngettext(
                "%(name)s can then leave %(rival)s just %(count)s move to choose from.",
                "%(name)s can then leave %(rival)s just %(count)s moves to choose from.",
                ours,
            ) % (params | {"count": ours})
        if theirs > fewer:
            return ngettext(
                "%(name)s then has %(count)s move to choose from, instead of %(fewer)s.",
                "%(name)s then has %(count)s moves to choose from, instead of %(fewer)s.",
                theirs,
            ) % (params | {"count": theirs, "fewer": fewer})
        return ""

    def prompt(self, state: State) -> str:
        return _("Tap a square that traps a disc.")

    def standing(self, state: State, color: str) -> str:
        count = state.score(color)
        return ngettext("%(count)s disc", "%(count)s discs", count) % {"count": count}
