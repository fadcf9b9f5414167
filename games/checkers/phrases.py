from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext, npgettext, pgettext_lazy

from games.checkers.rules import KING, SIDES, Rules, State, jumps
from games.checkers.squares import FAR_ROWS
from games.engine.coach import Slip
from games.engine.plies import Event, Ply
from games.phrasing import Names, Phrasebook, Reason

SIDE_NAMES = gettext_noop("Black"), gettext_noop("White")


class Phrases(Phrasebook):
    game: Rules

    name = gettext_lazy("Checkers")
    house_rules = {
        "must_jump": (
            pgettext_lazy("checkers", "Jumping"),
            {
                True: gettext_lazy("If you can jump, you must."),
                False: gettext_lazy("You may pass up a jump, but must finish one that you begin."),
            },
        )
    }
    event_names = {
        **Phrasebook.event_names,
        "capture": gettext_lazy("Jumping a piece"),
        "chain": gettext_lazy("Jumping again"),
        "crown": gettext_lazy("Making a king"),
    }
    kind_names = {KING: pgettext_lazy("checkers", "king")}
    piece_names = {
        ("black", KING): pgettext_lazy("checkers", "Black king"),
        ("white", KING): pgettext_lazy("checkers", "White king"),
    }
    reasons = {
        **Phrasebook.reasons,
        # Translators: in this and the next sentences, "It" is a move that the coach explains.
        "chain": Reason(gettext_noop("It takes more than one piece.")),
        "crown": Reason(gettext_noop("It makes a king, which can move backward too.")),
        "free": Reason(gettext_noop("It wins a piece.")),
        "capture": Reason(gettext_noop("It takes a piece, though you will be jumped back.")),
        "trap": Reason(gettext_noop("It sets a trap: they must jump, and you take back more.")),
        "simplify": Reason(
            gettext_noop("It forces an even trade, which helps the side that is ahead.")
        ),
        "trade": Reason(gettext_noop("It lets them jump, but you take back just as many.")),
        "rescue": Reason(gettext_noop("It saves a piece that was about to be jumped.")),
        "safe": Reason(gettext_noop("It does not give a piece away.")),
        "threat": Reason(gettext_noop("It threatens to win a piece next turn.")),
        "center": Reason(gettext_noop("It takes the center, where a piece has the most room.")),
        "hunt": Reason(gettext_noop("It brings your king closer to the other side’s pieces.")),
        "advance": Reason(gettext_noop("It takes a man one step nearer to a crown.")),
        "support": Reason(gettext_noop("It backs up the piece in front, so it is harder to jump.")),
        "guard": Reason(gettext_noop("It leaves your back row at home, to keep kings out.")),
        "gain": Reason(gettext_noop("It wins a piece within a few moves.")),
        "sacrifice": Reason(gettext_noop("It lets them take a piece.")),
        "corner": Reason(
            gettext_noop("It puts your king in a double corner, where it is hardest to trap.")
        ),
    }
    drills = {
        "double": gettext_lazy("%(name)s to move. Take two pieces or more in one turn."),
        "safe": gettext_lazy("%(name)s to move. Leave the other side nothing to jump."),
        "crown": gettext_lazy("%(name)s to move. Make a king in two turns."),
        "finish": gettext_lazy("%(name)s to move. Win in two turns."),
        "shot": gettext_lazy("%(name)s to move. Set up a double jump, then make it."),
    }
    kit_note = gettext_lazy("Each color has a man to spare, and kings to swap for crowned men.")
    lessons = {
        "crown": gettext_lazy("A king moves and jumps backward too."),
        "chain": gettext_lazy("A piece that has jumped must jump on while it can."),
        "capture": gettext_lazy("A piece that is jumped leaves the board."),
        "moving": gettext_lazy("A man steps one square forward, on a slant."),
        "you-must-jump": gettext_lazy("If you can jump, you must."),
        "winning": gettext_lazy("A side with no pieces left, or no move, loses."),
        "draws": gettext_lazy("If only kings move for 40 turns each, with no jump, it’s a draw."),
    }
    shortfalls = {
        "capture": gettext_lazy("That jumps nothing."),
        "chain": gettext_lazy("There is no second jump from there."),
        "crown": gettext_lazy("That does not reach the far row."),
        "draw": gettext_lazy("That does not end the game in a draw."),
        "win": gettext_lazy("The other side can still move."),
    }
    lacks = {
        **Phrasebook.lacks,
        "capture": gettext_lazy("Now %(name)s has nothing to jump."),
        "chain": gettext_lazy("Now %(name)s has no double jump."),
        "crown": gettext_lazy("Now %(name)s cannot make a king on the next turn."),
    }
    totals = {
        "capture": pgettext_lazy("checkers", "Jumps"),
        "crown": pgettext_lazy("checkers", "Kings"),
    }

    def place(self, place: str) -> str:
        return place

    def spoken(self) -> list[tuple[str, str]]:
        # Translators: read aloud for 6x15. Both are squares' numbers.
        first = _("%(start)s jumps to %(end)s") % {"start": "$1", "end": "$2"}
        # Translators: read aloud for each further jump: "6 jumps to 15, then to 24".
        further = _("then to %(end)s") % {"end": "$1"}
        return [
            (r"\b(\d\d?)-(\d\d?)\b", self.said_move()),
            (r"\b(\d+)x(\d+)((?:x\d+)*)", f"{first}$3"),
            (r"x(\d+)", f", {further}"),
            *super().spoken(),
        ]

    def standing(self, state: State, color: str) -> str:
        count = state.pieces[SIDES.index(color)].bit_count()
        return npgettext("checkers", "%s piece", "%s pieces", count) % count

    def prompt(self, state: State) -> str:
        if state.jumping:
            return _("Jump on with the same piece.")
        if self.game.must_jump and jumps(state):
            return _("You have a jump to make.")
        return super().prompt(state)

    def harm(self, slip: Slip, names: Names) -> str:
        side, line = slip.played[0].color, (*slip.played, *slip.punishment, *slip.sequel)
        rival = slip.punishment[0].color
        params = {"name": names[rival]}
        taken, lost = (_count("capture", line, color) for color in (side, rival))
        if lost > taken:
            at_once = _count("capture", slip.punishment, rival)
            return _jumped(lost, taken, at_once) % (params | {"lost": lost, "net": lost - taken})
        if slip.advice.reason in ("win", "forces"):
            return _("It passes up a sure way to win.")
        if lost == taken and slip.advice.reason in ("gain", "trap", "free"):
            return _("It misses a chance to win a piece.")
        if _count("crown", line, rival) > _count("crown", line, side):
            return _("%(name)s can then get a king.") % params
        return self._drawback(slip, lost) % params

    def _drawback(self, slip: Slip, traded: int) -> str:
        """What can be said of a mistake that costs no piece soon."""
        played, better = slip.played[-1].after, slip.better[-1].after
        seat = slip.played[0].before.seat
        if traded and played.pieces[seat].bit_count() < played.pieces[1 - seat].bit_count():
            return _("%(name)s can then trade pieces, which helps the side that is ahead.")
        guards = FAR_ROWS[1 - seat] & better.pieces[seat] & ~better.kings
        if guards & ~played.pieces[seat] and played.pieces[1 - seat] & ~played.kings:
            return _("It takes a guard off your back row, where %(name)s’s men are crowned.")
        return ""

    def teach(self, plies: Sequence[Ply], names: Names) -> str:
        """All the hops of a jump share one sentence."""
        sentences = []
        for (color, is_jump), run in groupby(plies, lambda p: (p.color, "capture" in p.kinds)):
            hops = list(run)
            if is_jump:
                way = [hops[0].trips[0].path[0], *(hop.trips[0].path[-1] for hop in hops)]
                params = {"name": names[color], "way": " → ".join(way), "count": len(hops)}
                # Translators: %(way)s is squares' numbers, as in 6 → 15 → 24.
                sentence = ngettext(
                    "%(name)s jumped %(way)s, and took %(count)s piece.",
                    "%(name)s jumped %(way)s, and took %(count)s pieces.",
                    len(hops),
                )
                sentences.append(sentence % params)
            events = ((e, p) for p in hops for e in p.events if e.kind != "move" or not is_jump)
            sentences += [self.event(event, ply, names) for event, ply in events]
        return " ".join(filter(None, sentences))

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        match event.kind:
            case "move" if "capture" in ply.kinds:
                params = {"name": names[ply.color], "start": event.path[0], "end": event.path[-1]}
                if "chain" in ply.kinds:
                    return _("%(name)s jumped on to %(end)s.") % params
                return _("%(name)s jumped from %(start)s to %(end)s.") % params
            case "crown":
                # Translators: a man has reached the far row, and is now a king.
                return _("Crowned!")
        return super().event(event, ply, names)


def _count(kind: str, plies: Sequence[Ply], color: str) -> int:
    return sum(kind in ply.kinds for ply in plies if ply.color == color)


def _jumped(lost: int, taken: int, at_once: int) -> str:
    """A sentence for a line in which the mover loses more pieces than it takes."""
    if at_once < lost:
        return ngettext(
            "%(name)s can then win one of your pieces within a few moves.",
            "%(name)s can then win %(net)s of your pieces within a few moves.",
            lost - taken,
        )
    if taken:
        return ngettext(
            "%(name)s can then jump %(lost)s of your pieces, which is more than you take.",
            "%(name)s can then jump %(lost)s of your pieces, which is more than you take.",
            lost,
        )
    return ngettext(
        "%(name)s can then jump one of your pieces.",
        "%(name)s can then jump %(lost)s of your pieces.",
        lost,
    )
