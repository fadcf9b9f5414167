from collections import Counter
from collections.abc import Sequence

import chess
from django.utils.translation import gettext as _
from django.utils.translation import (
    gettext_lazy,
    gettext_noop,
    ngettext,
    pgettext,
    pgettext_lazy,
)

from games.chess import lines, motifs, san
from games.chess.rules import KINDS, RIVALS, SIDES, Rules
from games.chess.state import CHECKMATE, FIFTY_MOVES, MATERIAL, REPETITION, STALEMATE, State
from games.engine.coach import Slip
from games.engine.plies import Event, Ply
from games.phrasing import Names, Phrasebook, Reason, listed

SIDE_NAMES = gettext_noop("White"), gettext_noop("Black")
MOVED = {
    # Translators: in Chess, %(start)s and %(end)s are squares such as e4, and %(san)s is the move's
    # notation, such as Nf3.
    "king": gettext_lazy("%(name)s moved the king to %(end)s (%(san)s)."),
    "queen": gettext_lazy("%(name)s moved the queen to %(end)s (%(san)s)."),
    "rook": gettext_lazy("%(name)s moved a rook to %(end)s (%(san)s)."),
    "bishop": gettext_lazy("%(name)s moved a bishop to %(end)s (%(san)s)."),
    "knight": gettext_lazy("%(name)s moved a knight to %(end)s (%(san)s)."),
    "pawn": gettext_lazy("%(name)s moved a pawn to %(end)s (%(san)s)."),
}
# A sentence for each pair of pieces would make thirty. So these are phrases, each for one role.
VICTIMS = {
    # Translators: this and the next four fill %(victim)s in "%(name)s took %(victim)s on …" and "It
    # misses a chance to take %(victim)s." Include any article or particle that an object needs.
    "queen": pgettext_lazy("chess: the object of take", "the queen"),
    "rook": pgettext_lazy("chess: the object of take", "a rook"),
    "bishop": pgettext_lazy("chess: the object of take", "a bishop"),
    "knight": pgettext_lazy("chess: the object of take", "a knight"),
    "pawn": pgettext_lazy("chess: the object of take", "a pawn"),
}
TAKERS = {
    # Translators: this and the next five fill %(with_piece)s in "%(name)s took %(victim)s on
    # %(end)s %(with_piece)s".
    "king": pgettext_lazy("chess: the piece that takes", "with the king"),
    "queen": pgettext_lazy("chess: the piece that takes", "with the queen"),
    "rook": pgettext_lazy("chess: the piece that takes", "with a rook"),
    "bishop": pgettext_lazy("chess: the piece that takes", "with a bishop"),
    "knight": pgettext_lazy("chess: the piece that takes", "with a knight"),
    "pawn": pgettext_lazy("chess: the piece that takes", "with a pawn"),
}
YOURS = {
    # Translators: this and the next four fill %(piece)s in "%(name)s can then take %(piece)s" and
    # "… can then win %(piece)s". Include any particle that an object needs.
    "queen": pgettext_lazy("chess: the object of take", "your queen"),
    "rook": pgettext_lazy("chess: the object of take", "your rook"),
    "bishop": pgettext_lazy("chess: the object of take", "your bishop"),
    "knight": pgettext_lazy("chess: the object of take", "your knight"),
    "pawn": pgettext_lazy("chess: the object of take", "your pawn"),
}
NEW = {
    # Translators: this and the next three fill %(new)s in "Make %(new)s on …", "The pawn became
    # %(new)s!" and "the pawn becomes %(new)s".
    "queen": pgettext_lazy("chess: what a pawn becomes", "a queen"),
    "rook": pgettext_lazy("chess: what a pawn becomes", "a rook"),
    "bishop": pgettext_lazy("chess: what a pawn becomes", "a bishop"),
    "knight": pgettext_lazy("chess: what a pawn becomes", "a knight"),
}
TITLES = {
    # Translators: this and the next five fill %(kind)s in "%(kind)s %(start)s to %(end)s" and
    # "%(kind)s %(start)s takes on %(end)s".
    "king": pgettext_lazy("chess: begins a button", "King"),
    "queen": pgettext_lazy("chess: begins a button", "Queen"),
    "rook": pgettext_lazy("chess: begins a button", "Rook"),
    "bishop": pgettext_lazy("chess: begins a button", "Bishop"),
    "knight": pgettext_lazy("chess: begins a button", "Knight"),
    "pawn": pgettext_lazy("chess: begins a button", "Pawn"),
}
ENDINGS = {
    CHECKMATE: gettext_lazy("Checkmate! The king cannot escape."),
    STALEMATE: gettext_lazy("Stalemate! The king is not in check, but its side has no move."),
    MATERIAL: gettext_lazy("Neither side has enough pieces left to give checkmate."),
    REPETITION: gettext_lazy("The same position has come up three times."),
    FIFTY_MOVES: gettext_lazy("For fifty moves each, nothing was taken and no pawn moved."),
}


class Phrases(Phrasebook):
    game: Rules

    name = gettext_lazy("Chess")
    which = gettext_lazy("What should your pawn become?")
    event_names = {
        **Phrasebook.event_names,
        "capture": gettext_lazy("Taking a piece"),
        "check": gettext_lazy("Giving check"),
        "castle": gettext_lazy("Castling"),
        "passant": gettext_lazy("Taking en passant"),
        "promote": gettext_lazy("Promoting a pawn"),
        "stalemate": gettext_lazy("Stalemate"),
        "win": gettext_lazy("Checkmate"),
    }
    kind_names = {
        "king": pgettext_lazy("chess", "king"),
        "queen": pgettext_lazy("chess", "queen"),
        "rook": pgettext_lazy("chess", "rook"),
        "bishop": pgettext_lazy("chess", "bishop"),
        "knight": pgettext_lazy("chess", "knight"),
        "pawn": pgettext_lazy("chess", "pawn"),
    }
    piece_names = {
        ("white", "king"): pgettext_lazy("chess", "White king"),
        ("white", "queen"): pgettext_lazy("chess", "White queen"),
        ("white", "rook"): pgettext_lazy("chess", "White rook"),
        ("white", "bishop"): pgettext_lazy("chess", "White bishop"),
        ("white", "knight"): pgettext_lazy("chess", "White knight"),
        ("white", "pawn"): pgettext_lazy("chess", "White pawn"),
        ("black", "king"): pgettext_lazy("chess", "Black king"),
        ("black", "queen"): pgettext_lazy("chess", "Black queen"),
        ("black", "rook"): pgettext_lazy("chess", "Black rook"),
        ("black", "bishop"): pgettext_lazy("chess", "Black bishop"),
        ("black", "knight"): pgettext_lazy("chess", "Black knight"),
        ("black", "pawn"): pgettext_lazy("chess", "Black pawn"),
    }
    reasons = {
        # Translators: in this and the next sentences, "It" is a move that the coach explains.
        "win": Reason(gettext_noop("It is checkmate.")),
        "forces": Reason(gettext_noop("It leads to checkmate, whatever the reply.")),
        "loses": Reason(gettext_noop("It lets the other side force checkmate.")),
        "block": Reason(gettext_noop("It stops a checkmate on the next move.")),
        "stalemate": Reason(gettext_noop("It is stalemate, which is a draw.")),
        "free": Reason(gettext_noop("It takes something for free.")),
        "profit": Reason(gettext_noop("It takes more than it costs.")),
        "trade": Reason(gettext_noop("It makes an even trade.")),
        "sacrifice": Reason(gettext_noop("It lets the other side take that piece.")),
        "offer": Reason(gettext_noop("It gives something away on purpose.")),
        "promote": Reason(gettext_noop("It turns a pawn into a stronger piece.")),
        "escape": Reason(gettext_noop("It gets your king out of check.")),
        "fork": Reason(gettext_noop("It is a fork, which attacks two pieces at once.")),
        "skewer": Reason(gettext_noop("It attacks a big piece that has another behind it.")),
        "pin": Reason(gettext_noop("It pins a piece in front of a bigger one.")),
        "rescue": Reason(gettext_noop("It saves a piece that was in danger.")),
        "castle": Reason(gettext_noop("It tucks your king away, and brings a rook into play.")),
        "check": Reason(gettext_noop("It gives check, so the other side has to answer it.")),
        "mate-threat": Reason(gettext_noop("It threatens checkmate on the next move.")),
        "threat": Reason(gettext_noop("It attacks a piece.")),
        "box": Reason(gettext_noop("It leaves the lone king less room.")),
        "approach": Reason(gettext_noop("It uses your king to take squares from the other one.")),
        "center": Reason(gettext_noop("It puts a pawn in the center.")),
        "develop": Reason(gettext_noop("It brings a piece out from the back.")),
        "advance": Reason(gettext_noop("It takes a pawn nearer to becoming a queen.")),
        "room": Reason(gettext_noop("It lets that piece reach more squares.")),
        "safe": Reason(gettext_noop("It gives nothing away.")),
        "quiet": Reason(gettext_noop("It is a quiet move, which takes nothing.")),
    }
    kit_note = gettext_lazy("Each color has a second queen, for a pawn that reaches the far side.")
    lessons = {
        "win": gettext_lazy("Checkmate is a check with no way out. It wins the game."),
        "stalemate": gettext_lazy("No move, but no check? That is stalemate, a draw."),
        "getting-out-of-check": gettext_lazy(
            "In check? Move your king, block, or take the attacker."
        ),
        "passant": gettext_lazy("A pawn can take one that has just run past it: en passant."),
        "promote": gettext_lazy("A pawn that reaches the far side becomes a new piece."),
        "castle": gettext_lazy("To castle, move your king two squares toward a rook."),
        "check": gettext_lazy("An attack on the king is check. It must be stopped at once."),
        "capture": gettext_lazy("Land on a piece to take it off the board."),
        "the-pawn": gettext_lazy("Pawns step forward, and take on a slant."),
        "the-knight": gettext_lazy("A knight moves in an L, and can jump over pieces."),
        "the-bishop": gettext_lazy("A bishop slides along the diagonals."),
        "the-rook": gettext_lazy("A rook slides straight up, down or sideways."),
        "the-queen": gettext_lazy("The queen slides straight or along a diagonal."),
        "the-king": gettext_lazy("The king steps one square, and never into danger."),
    }
    shortfalls = {
        "capture": gettext_lazy("That takes nothing."),
        "check": gettext_lazy("That does not attack the king."),
        "castle": gettext_lazy("To castle, move your king two squares toward a rook."),
        "passant": gettext_lazy("That is not en passant."),
        "promote": gettext_lazy("No pawn has reached the far side."),
        "stalemate": gettext_lazy("That is not stalemate."),
        "draw": gettext_lazy("That does not end the game in a draw."),
        "win": gettext_lazy("That is not checkmate."),
    }
    lacks = {
        "win": gettext_lazy("Now %(name)s has no checkmate on the next move."),
        "draw": Phrasebook.lacks["draw"],
        "capture": gettext_lazy("Now %(name)s has nothing to take."),
        "check": gettext_lazy("Now %(name)s cannot give check."),
        "promote": gettext_lazy("Now %(name)s cannot promote a pawn on the next move."),
    }
    totals = {"capture": gettext_lazy("Pieces taken"), "check": pgettext_lazy("chess", "Checks")}

    def place(self, place: str) -> str:
        return place

    def standing(self, state: State, color: str) -> str:
        count = len(state.taken_by(color))
        return ngettext("Has taken %s piece", "Has taken %s pieces", count) % count

    def prompt(self, state: State) -> str:
        if state.board().is_check():
            return _("Check! Get your king out of danger.")
        return super().prompt(state)

    def outcome(self, state: State) -> str:
        lesson = _("A king is missing, so this is no game, and the coach has no advice.")
        return str(ENDINGS.get(state.ending, lesson))

    def position(self, state: State, names: Names) -> list[str]:
        sentences = super().position(state, names)
        for side in SIDES:
            if taken := listed(self.kind_names[kind] for kind in state.taken_by(side)):
                params = {"name": names[side], "pieces": taken}
                # Translators: a list of bare names, such as "rook, pawn, pawn".
                sentences.append(_("%(name)s has taken: %(pieces)s.") % params)
        if state.board().is_check():
            side = chess.COLOR_NAMES[state.position.turn]
            sentences.append(_("%(name)s is in check.") % {"name": names[side]})
        return sentences

    # Moves

    def answer(self, ply: Ply) -> str:
        events, params = {event.kind: event for event in ply.events}, _params(ply)
        # The marks for check and checkmate would give an exercise away.
        params["san"] = params["san"].rstrip("+#")
        params["kind"] = str(TITLES[events["move"].cause])
        if "castle" in events:
            # Translators: a button. "Castle" is the verb.
            return _("Castle, king to %(end)s (%(san)s)") % params
        if "promote" in events:
            # Translators: a button that promotes a pawn. %(new)s is "a queen" or the like.
            return _("Make %(new)s on %(end)s (%(san)s)") % params
        if "capture" in events:
            # Translators: a button, such as "Knight f3 takes on e5 (Nxe5)".
            return _("%(kind)s %(start)s takes on %(end)s (%(san)s)") % params
        if params["san"] == params["end"]:
            return _("Pawn %(start)s to %(end)s") % params
        # Translators: a button, such as "Knight g1 to f3 (Nf3)".
        return _("%(kind)s %(start)s to %(end)s (%(san)s)") % params

    def spoken(self) -> list[tuple[str, str]]:
        square = "([a-h][1-8])"
        check, checkmate = pgettext("chess", "check"), pgettext("chess", "checkmate")
        params = {"start": "$1", "end": "$2"}
        # Translators: notation read aloud. %(piece)s is a bare name, such as "knight", and
        # %(start)s is a file, a rank or, most often, nothing.
        moves = _("%(piece)s %(start)s to %(end)s")
        # Translators: the same for a capture, as in "knight takes e5".
        takes = _("%(piece)s %(start)s takes %(end)s")
        pawn = self.kind_names["pawn"]
        said = [
            # After a move in words, its notation would only say it again.
            (r" \((?:O-O|[KQRBN]?[a-h1-8]?x?[a-h][1-8])[^ )]*\)", ""),
            (r"([1-8OQRBN])\+", f"$1, {check}"),
            (r"([1-8OQRBN])#", f"$1, {checkmate}"),
            # Translators: read aloud for O-O-O. "Castles" is the verb.
            (r"\bO-O-O\b", _("castles on the queen’s side")),
            (r"\bO-O\b", _("castles on the king’s side")),
            (rf"\b([a-h])x{square}", takes % (params | {"piece": pawn})),
        ]
        for letter, kind in zip("KQRBN", self.kind_names, strict=False):
            name = self.kind_names[kind]
            said += [
                (rf"\b{letter}([a-h]?[1-8]?)x{square}", takes % (params | {"piece": name})),
                (rf"\b{letter}([a-h]?[1-8]?){square}", moves % (params | {"piece": name})),
            ]
            if kind in NEW:
                # Translators: read aloud after a move. %(new)s is "a queen" or the like.
                becomes = _("the pawn becomes %(new)s") % {"new": NEW[kind]}
                said.append((rf"([18])={letter}", f"$1, {becomes}"))
        return [*said, (rf"\b{square}-?{square}\b", self.said_move()), *super().spoken()]

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        match event.kind:
            case "move":
                return self._move(ply) % (_params(ply) | {"name": names[ply.color]})
            case "promote":
                # Translators: %(new)s is "a queen" or the like.
                return _("The pawn became %(new)s!") % {"new": NEW[event.cause]}
            case "check" if "win" not in ply.kinds:
                return pgettext("chess", "Check!")
            case "win" | "draw":
                return f"{self.outcome(ply.after)} {super().event(event, ply, names)}"
        return ""

    def _move(self, ply: Ply) -> str:
        if "castle" in ply.kinds:
            return _("%(name)s castled (%(san)s).")
        if "passant" in ply.kinds:
            return _("%(name)s took a pawn en passant (%(san)s).")
        if "capture" in ply.kinds:
            # Translators: %(victim)s is "a rook" or the like, and %(with_piece)s is "with a pawn"
            # or the like. Both can be of any gender.
            return _("%(name)s took %(victim)s on %(end)s %(with_piece)s (%(san)s).")
        if ply.events[0].cause == "pawn" and not ply.events[1:]:
            return _("%(name)s moved a pawn to %(end)s.")
        return str(MOVED[ply.events[0].cause])

    # Mistakes

    def cost(self, slip: Slip, names: Names) -> str:
        end = (slip.played + slip.punishment + slip.sequel)[-1].after
        rival = RIVALS[slip.played[0].color]
        if slip.played[-1].after.ending == STALEMATE:
            message = _("That is stalemate, a draw: %(name)s is not in check, and has no move.")
        elif slip.punishment and not slip.sequel and end.ending == CHECKMATE:
            message = _("%(name)s can then give checkmate.")
        elif slip.fate == 0:
            message = _("%(name)s can then force checkmate.")
        else:
            return super().cost(slip, names)
        return message % {"name": names[rival]}

    def harm(self, slip: Slip, names: Names) -> str:
        rival, line = slip.punishment[0].color, slip.played + slip.punishment + slip.sequel
        lost, won = _victims(line, rival), _victims(line, line[0].color)
        params = {"name": names[rival]}
        loss = lines.gain(line[0].before, line[-1].after, rival)
        if loss <= 0 or _prize(slip.better[0]) > loss + _prize(slip.played[0]):
            return _missed(slip)
        if any("promote" in ply.kinds for ply in line if ply.color == rival):
            return _("%(name)s can then promote a pawn.") % params
        kind = next(kind for kind in KINDS if kind in lost - won)
        if kind not in _victims(slip.punishment, rival):
            # Translators: %(piece)s is "your queen", "your rook" or the like.
            message = _("%(name)s can then win %(piece)s within a few moves.")
        elif won:
            # Translators: %(piece)s is "your queen", "your rook" or the like.
            message = _("%(name)s can then take %(piece)s, and you lose more than you take.")
        else:
            # Translators: %(piece)s is "your queen", "your rook" or the like.
            message = _("%(name)s can then take %(piece)s.")
        return message % (params | {"piece": YOURS[kind]})


def _prize(ply: Ply[State]) -> int:
    return max(motifs.exchange(ply.before.board(), chess.Move.from_uci(ply.action)), 0)


def _missed(slip: Slip) -> str:
    reason, params = slip.advice.reason, _params(slip.better[0])
    if reason in ("win", "forces"):
        return _("It misses a checkmate.")
    if params["victim"] and _prize(slip.better[0]):
        # Translators: "It" is a move. %(victim)s is "the queen", "a rook" or the like.
        return _("It misses a chance to take %(victim)s.") % params
    return _("It misses a chance to attack two pieces at once.") if reason == "fork" else ""


def _params(ply: Ply) -> dict[str, str]:
    kinds = {event.kind: event.cause for event in ply.events}
    return {
        "start": ply.action[:2],
        "end": ply.action[2:4],
        "san": san.write(ply.before, ply.action),
        "with_piece": str(TAKERS[kinds["move"]]),
        "victim": str(VICTIMS.get(kinds.get("capture", ""), "")),
        "new": str(NEW.get(kinds.get("promote", ""), "")),
    }


def _victims(plies: Sequence[Ply], side: str) -> Counter[str]:
    events = (event for ply in plies if ply.color == side for event in ply.events)
    return Counter(event.cause for event in events if event.kind == "capture")
