from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import (
    gettext_lazy,
    gettext_noop,
    ngettext,
    pgettext_lazy,
)

from games.engine.coach import Slip
from games.engine.plies import Event, Piece, Ply
from games.mancala.rules import SIDES, STORES, Rules, State
from games.phrasing import Names, Phrasebook, Reason, listed
from games.phrasing.names import side_name

SIDE_NAMES = gettext_noop("South"), gettext_noop("North")


class Phrases(Phrasebook):
    game: Rules

    name = gettext_lazy("Mancala")
    house_rules = {
        "seeds": (
            gettext_lazy("Seeds"),
            {
                4: gettext_lazy("Each pit starts with four seeds."),
                3: gettext_lazy("Each pit starts with three seeds, for a short game."),
                6: gettext_lazy("Each pit starts with six seeds, for a long game."),
            },
        ),
        "empty_capture": (
            pgettext_lazy("mancala", "Capturing"),
            {
                False: gettext_lazy("A capture needs seeds in the facing pit."),
                True: gettext_lazy(
                    "A last seed in an empty pit of yours is stored, even if it faces no seeds."
                ),
            },
        ),
    }
    event_names = {
        **Phrasebook.event_names,
        "sow": gettext_lazy("Sowing"),
        "again": gettext_lazy("Earning another turn"),
        "capture": gettext_lazy("Capturing seeds"),
        "sweep": gettext_lazy("Storing the seeds that are left"),
    }
    reasons = {
        **Phrasebook.reasons,
        # Translators: in this and the next sentences, "It" is a move that the coach explains.
        "capture": Reason(gettext_noop("It ends in an empty pit of yours, and captures.")),
        "again": Reason(gettext_noop("It ends in your store, so you go again.")),
        "sweep": Reason(gettext_noop("It empties a row, which ends the game.")),
        "guard": Reason(gettext_noop("It saves seeds from being captured.")),
        "threat": Reason(gettext_noop("It sets up a capture.")),
        "spoil": Reason(gettext_noop("It spoils your opponent’s extra turn.")),
        "prepare": Reason(gettext_noop("It sets up an extra turn.")),
        "store": Reason(gettext_noop("It adds to your store on the way past.")),
        "keep": Reason(gettext_noop("It keeps your seeds in your own row.")),
    }
    punishments = {"again": gettext_lazy("%(name)s can then earn an extra turn.")}
    drills = {
        "again": gettext_lazy("You are %(name)s. Earn another turn."),
        "capture": gettext_lazy("You are %(name)s. Make a capture."),
        "spoil": gettext_lazy("You are %(name)s. Leave your opponent no way to an extra turn."),
        "guard": gettext_lazy("You are %(name)s. Don’t let your opponent’s next move capture."),
        "prepare": gettext_lazy("You are %(name)s. Set up a sure capture, and then make it."),
        "finish": gettext_lazy("You are %(name)s. End the game as the winner within two moves."),
    }
    board_words = {
        # Translators: the side's name in capitals, written on the board.
        "south": gettext_lazy("SOUTH"),
        "north": gettext_lazy("NORTH"),
        # Translators: the big pit for a side's won seeds, written on the board. Keep it short.
        "store": pgettext_lazy("mancala", "store"),
    }
    kit_note = gettext_lazy(
        "Both players share the seeds. Dried beans or small beads are easier to pick up than paper."
    )
    lessons = {
        "capture": gettext_lazy("End in an empty pit of yours to capture."),
        "again": gettext_lazy("End in your store to go again."),
        "sweep": gettext_lazy("An empty row ends the game. The other row’s seeds go to its owner."),
        "sowing-seeds": gettext_lazy(
            "Pick up a pit’s seeds, and drop them one by one toward your store."
        ),
        "the-long-way-around": gettext_lazy("Sowing skips the other side’s store."),
        "winning": gettext_lazy("The side with more seeds at the end wins."),
    }
    shortfalls = {
        "again": gettext_lazy("That does not earn another turn."),
        "capture": gettext_lazy("That captures nothing."),
        "sweep": gettext_lazy("That leads to no sweep."),
        "win": gettext_lazy("That does not end the game with you ahead."),
        "draw": gettext_lazy("That does not end the game with equal stores."),
    }
    lacks = {
        **Phrasebook.lacks,
        "capture": gettext_lazy("Now %(name)s has no pit that captures."),
        "again": gettext_lazy("Now %(name)s has no pit that earns another turn."),
        "sweep": gettext_lazy("Now %(name)s has no pit that leads to a sweep."),
    }
    totals = {"capture": pgettext_lazy("mancala", "Captures"), "again": gettext_lazy("Extra turns")}

    def place(self, place: str) -> str:
        side, _colon, name = place.partition(":")
        # Translators: this and the pit are labels that stand alone. Give them no article.
        words = _("%(side)s’s store") if name == "store" else _("%(side)s’s pit %(number)s")
        return words % {"side": side_name(side), "number": name}

    def piece(self, piece: Piece) -> str:
        return ngettext("%s seed", "%s seeds", piece.number) % piece.number

    def position(self, state: State, names: Names) -> list[str]:
        # Translators: %(pits)s is a list of six counts of seeds, and %(stored)s is one more.
        sentence = _("%(name)s: %(pits)s in pits 1 to 6, and %(stored)s in the store.")
        rows = (state.seeds[:7], state.seeds[7:])
        return [
            sentence % {"name": names[side], "pits": listed(pits), "stored": stored}
            for side, (*pits, stored) in zip(SIDES, rows, strict=True)
        ]

    def standing(self, state: State, color: str) -> str:
        count = state.seeds[STORES[SIDES.index(color)]]
        # Translators: on a player's card: how many seeds they have won.
        return ngettext("%s in store", "%s in store", count) % count

    def harm(self, slip: Slip, names: Names) -> str:
        rival, plies = slip.punishment[0].color, (*slip.punishment, *slip.sequel)
        takes = (
            (event.amount, number)
            for number, ply in enumerate(plies, start=1)
            for event in ply.events
            if event.kind == "capture" and ply.color == rival
        )
        count, number = max(takes, default=(0, 0))
        if not count:
            return super().harm(slip, names)
        if number == 1:
            sentence = ngettext(
                "%(name)s can then capture %(count)s seed.",
                "%(name)s can then capture %(count)s seeds.",
                count,
            )
        elif all(ply.color == rival for ply in plies[:number]):
            sentence = ngettext(
                "%(name)s can then go again, and capture %(count)s seed.",
                "%(name)s can then go again, and capture %(count)s seeds.",
                count,
            )
        else:
            sentence = ngettext(
                "%(name)s may then capture %(count)s seed a few moves later.",
                "%(name)s may then capture %(count)s seeds a few moves later.",
                count,
            )
        return sentence % {"name": names[rival], "count": count}

    def prompt(self, state: State) -> str:
        return _("Tap a pit in your row to sow it.")

    def answer(self, ply: Ply) -> str:
        return _("Pit %(number)s") % {"number": _number(ply.events[0].path[0])}

    def teach(self, plies: Sequence[Ply], names: Names) -> str:
        """Every rule turns on where the last seed falls."""
        sentences = []
        for ply in plies:
            sown, *others = (self.event(event, ply, names) for event in ply.events)
            side, _colon, number = ply.events[0].path[-1].partition(":")
            if number == "store":
                # Translators: here and in the like sentences, "The last" is the last seed sown.
                last = _("The last fell in %(side)s’s store.")
            else:
                last = _("The last fell in %(side)s’s pit %(number)s.")
            last %= {"side": side_name(side), "number": number}
            sentences += [sown, "" if "again" in ply.kinds else last, *others]
        return " ".join(filter(None, sentences))

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        params = {"name": names[event.color], "count": event.amount}
        match event.kind:
            case "sow":
                params["number"] = _number(event.path[0])
                return (
                    ngettext(
                        "%(name)s sowed %(count)s seed from pit %(number)s.",
                        "%(name)s sowed %(count)s seeds from pit %(number)s.",
                        event.amount,
                    )
                    % params
                )
            case "again":
                return _("The last fell in the store: another turn!")
            case "capture":
                return (
                    ngettext(
                        "That captured %(count)s seed!",
                        "That captured %(count)s seeds!",
                        event.amount,
                    )
                    % params
                )
            case "sweep":
                return (
                    ngettext(
                        "%(name)s swept %(count)s seed into the store.",
                        "%(name)s swept %(count)s seeds into the store.",
                        event.amount,
                    )
                    % params
                )
            case "win":
                fewer, more = sorted(ply.after.seeds[store] for store in STORES)
                score = {"more": more, "fewer": fewer}
                # Translators: the score, as in "25 to 23".
                return _("%(name)s wins, %(more)s to %(fewer)s!") % {**params, **score}
        return super().event(event, ply, names)


def _number(pit: str) -> str:
    return pit.partition(":")[2]
