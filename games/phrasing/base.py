from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from django.utils.translation import get_language, gettext_lazy, gettext_noop, pgettext
from django.utils.translation import gettext as _

from games.engine.base import PASS, AnyRules, Choice
from games.engine.coach import Advice, Slip
from games.engine.diagram import Diagram
from games.engine.plies import Event, Piece, Ply
from games.phrasing.names import Names, side_name
from games.phrasing.sentences import Reason, joined, listed

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Phrasebook(ABC):
    """The words of any game."""

    name: ClassVar["StrOrPromise"]
    #: For each house rule: its title, and a sentence for each of its values.
    house_rules: ClassVar[Mapping[str, tuple["StrOrPromise", Mapping[Choice, "StrOrPromise"]]]] = {}
    #: What each kind of event is called where editors choose one.
    event_names: ClassVar[Mapping[str, "StrOrPromise"]] = {
        # Translators: the name of an event, in a list from which an editor picks an exercise's
        # goal.
        "move": gettext_lazy("Moving"),
        "win": gettext_lazy("Winning"),
        # Translators: ending it with no winner.
        "draw": gettext_lazy("Drawing the game"),
    }
    #: What each kind of piece is called, but for the plain one.
    kind_names: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    #: What a side's piece of such a kind is called, by the side and the kind.
    piece_names: ClassVar[Mapping[tuple[str, str], "StrOrPromise"]] = {}
    #: The words that are written on the board, for its `worded` definitions.
    board_words: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    #: Why the coach would play a move: a `Reason`, or else a clause that completes "It …".
    reasons: ClassVar[Mapping[str, "StrOrPromise"]] = {
        # Translators: in this and the next sentences, "It" is a move that the coach explains.
        "win": Reason(gettext_noop("It wins the game.")),
        "forces": Reason(gettext_noop("It leads to a win, whatever the reply.")),
        "block": Reason(gettext_noop("It stops a win on the next turn.")),
        "holds": Reason(gettext_noop("It makes sure of a draw at least.")),
        "loses": Reason(gettext_noop("It lets the other side force a win.")),
    }
    #: What a mistake allows, by an event of the reply, the gravest first. `%(name)s` replies.
    punishments: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    #: The same, by an event that the other side only brings about in the slip's sequel.
    sequels: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    #: The prompt of each of the coach's drills, with `%(name)s` to move, and any `%(roll)s`.
    drills: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    #: What to know about the pieces that are cut out.
    kit_note: ClassVar["StrOrPromise"] = gettext_lazy("Each color has one piece to spare.")
    #: What the board asks when several moves have the same taps.
    which: ClassVar["StrOrPromise"] = gettext_lazy("Which move do you mean?")
    #: The coach's line for the first time that an event happens.
    lessons: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    #: What a teacher says of a move that was meant to bring an event about, and did not.
    shortfalls: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    #: What a teacher says of `%(name)s`, who is to play and cannot bring an event about.
    lacks: ClassVar[Mapping[str, "StrOrPromise"]] = {
        "win": gettext_lazy("Now %(name)s cannot win on the next turn."),
        "draw": gettext_lazy("Now %(name)s cannot end the game in a draw on the next turn."),
    }
    #: Besides `totals`, the events that are told even of a computer's turn among several.
    notable: ClassVar[tuple[str, ...]] = ("win",)
    #: The events that are counted at the end of a game, and their headings.
    totals: ClassVar[Mapping[str, "StrOrPromise"]] = {}

    def __init__(self, game: AnyRules) -> None:
        self.game = game

    @abstractmethod
    def place(self, place: str) -> str:
        """A place, as in "on square 28"."""

    def spot(self, place: str) -> str:
        """A place in a sentence that does not say whose piece it is about."""
        return self.place(place)

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        """A sentence about the event, or nothing if another event of the ply says it."""
        params = {"name": names[event.color]}
        match event.kind:
            case "move":
                params |= {"start": self.place(event.path[0]), "end": self.place(event.path[-1])}
                # Translators: %(name)s is always a player's name or a side's, of any gender. Here,
                # start and end are the numbers of squares.
                return _("%(name)s moved from %(start)s to %(end)s.") % params
            case "pass":
                return _("%(name)s has no move, and passes.") % params
            case "win":
                return _("%(name)s wins!") % params
            case "draw":
                return _("It’s a draw.")
        return ""

    def outcome(self, state: Any) -> str:
        """Why no game can go on from this state, where its board does not make that plain."""
        return ""

    def choice(self, ply: Ply, names: Names) -> str:
        """A few words for the button that plays this move."""
        return self.answer(ply)

    def prompt(self, state: Any) -> str:
        """What the player is to do on the board now."""
        return _("Tap a piece, then where it goes.")

    def reason(self, advice: Advice, names: Names) -> str:
        """Why the coach would play its move, as in "reaches a star"."""
        reason = self.reasons.get(advice.reason) or Phrasebook.reasons[advice.reason]
        return reason if isinstance(reason, Reason) else str(reason)

    def why(self, advice: Advice, names: Names) -> str:
        """The same as a sentence, which is the only form that is translated."""
        if isinstance(reason := self.reason(advice, names), Reason):
            return reason.sentence
        # Translators: only for an added game that gives its reasons as clauses, such as "wins the
        # game". "It" is a move.
        return _("It %(reason)s.") % {"reason": reason}

    def cost(self, slip: Slip, names: Names) -> str:
        """What a mistake allows, if there is anything to see. It names no move."""
        if not slip.punishment and slip.fate is None:
            return ""
        others = (side for side in self.game.seats if side != slip.played[0].color)
        rival = slip.punishment[0].color if slip.punishment else next(others)
        params, last = {"name": names[rival]}, (slip.punishment or slip.played)[-1]
        if self.game.winner(last.after) == rival:
            if not slip.punishment:
                return _("That ends the game, and %(name)s wins.") % params
            return _("%(name)s can then win the game.") % params
        if slip.fate and not self.game.turn(slip.played[-1].after):
            return _("That ends the game in a draw.")
        sentences = [self.harm(slip, names) if slip.punishment else ""]
        if slip.fate == 0:
            sentences.append(_("With the best moves, %(name)s is now sure to win.") % params)
        elif slip.fate:
            sentences.append(_("With the best moves, %(name)s can now hold a draw.") % params)
        return " ".join(filter(None, sentences))

    def harm(self, slip: Slip, names: Names) -> str:
        """A sentence on what the punishment does, or else its sequel, short of winning."""
        rival = slip.punishment[0].color
        for plies, sentences in ((slip.punishment, self.punishments), (slip.sequel, self.sequels)):
            kinds = {kind for ply in plies if ply.color == rival for kind in ply.kinds}
            if kind := next((kind for kind in sentences if kind in kinds), None):
                return str(sentences[kind]) % {"name": names[rival]}
        return ""

    def ply(self, ply: Ply, names: Names) -> str:
        return " ".join(filter(None, (self.event(event, ply, names) for event in ply.events)))

    def story(self, plies: Iterable[Ply], names: Names) -> str:
        return " ".join(self.ply(ply, names) for ply in plies)

    def teach(self, plies: Sequence[Ply], names: Names) -> str:
        """What these plies do, as a teacher at the board would put it."""
        return self.story(plies, names)

    def landings(self, color: str, origin: str) -> dict[str, str]:
        """What to call each place at which a piece might end, for one who sees it on `origin`."""
        words = self.place_names()
        return {place: words[place] for place in self.game.places(color)}

    def answer(self, ply: Ply) -> str:
        """An action by itself, with nothing of what comes of it."""
        if ply.faces:
            # Translators: a button that chooses a roll of two dice, such as 6-1.
            return _("Roll %(faces)s") % {"faces": "–".join(map(str, ply.faces))}
        if ply.action == PASS:
            return pgettext("a button that gives up the turn", "Pass")
        start, *ends = map(self.place, self.game.taps(ply.before, ply.action))
        # Translators: a move, on a button, in a list or read aloud. Both are notation: "11 to 15".
        # End with %(end)s if you can, because a further step is added when 24/18/13 is read aloud.
        return _("%(start)s to %(end)s") % {"start": start, "end": ends[-1]} if ends else start

    def line(self, plies: Sequence[Ply]) -> str:
        """Several actions of one player, with nothing of what comes of them."""
        # Translators: moves in their order. Each is a label, such as "11 to 15" or "Pit 3".
        return joined(_("%(earlier)s, then %(next)s"), map(self.answer, plies))

    def spoken(self) -> list[tuple[str, str]]:
        """How players say what they write: JavaScript patterns, in order, each with its words."""
        return [(r"\b([a-z]?\d+)(?: ?→ ?|–|-(?=[a-z]\d))([a-z]?\d+)", self.said_move())]

    def said_move(self) -> str:
        return _("%(start)s to %(end)s") % {"start": "$1", "end": "$2"}

    def position(self, state: Any, names: Names) -> list[str]:
        """A sentence for each side in play."""
        own: dict[str, list[Piece]] = {side: [] for side in self.game.sides(state)}
        for piece in self.game.layout(state):
            own[piece.side].append(piece)
        kind, language = type(self), get_language()
        # Translators: a side, and the list of the places where its pieces are.
        sentence = _("%(name)s: %(places)s.")
        return [
            sentence % {"name": names[side], "places": _whereabouts(kind, self.game, language, *at)}
            for side, at in own.items()
        ]

    def piece(self, piece: Piece) -> str:
        """What stands on a place, as in "Black king"."""
        if name := self.piece_names.get((piece.side, piece.kind)):
            words = str(name)
        elif kind := self.kind_names.get(piece.kind):
            # Translators: only for an added game that has no whole names such as "Black king".
            words = _("%(side)s %(kind)s") % {"side": side_name(piece.side), "kind": kind}
        else:
            words = side_name(piece.side)
        return f"{words} (×{piece.number})" if piece.number > 1 else words

    def squares(self, state: Any, side: str) -> dict[str, str]:
        """Each place and what is on it, for a screen reader's user who plays that side."""
        standing = {piece.place: self.piece(piece) for piece in self.game.layout(state)}
        # Translators: follows any place and a colon, as in "e4: empty", so it can agree with none.
        words, empty = self.place_names(), pgettext("a place with no piece", "empty")
        return {
            place: f"{words[place]}: {standing.get(place, empty)}"
            for place in self.game.places(side)
        }

    def numbered_squares(self, options: Sequence[Ply]) -> dict[str, str]:
        """The same where moves are numbered: only the pieces, and where these moves would end."""
        words = self.place_names()
        labels = {
            piece.place: f"{words[piece.place]}: {self.piece(piece)}"
            for piece in self.game.layout(options[0].before)
        }
        for place in (ply.trips[0].path[-1] for ply in options if ply.trips):
            labels.setdefault(place, words[place])
        return labels

    def standing(self, state: Any, color: str) -> str:
        """How a color is doing, in two or three words for its player's card."""
        return ""

    def place_names(self) -> dict[str, str]:
        """What `place` says of every place. Translating them anew would slow each board by half."""
        return _place_names(type(self), self.game, get_language())

    def diagram(self, diagram: Diagram, names: Names) -> str:
        """The text alternative of a board."""
        # Translators: begins the description of a picture. %(game)s is a game's name.
        sentences = [_("%(game)s board.") % {"game": self.name}]
        sentences += self.position(diagram.state, names)
        if color := self.game.turn(diagram.state):
            sentences.append(_("%(name)s to play.") % {"name": names[color]})
        if diagram.plies:
            # Translators: %(moves)s is whole sentences, which tell the moves that a picture shows.
            sentences.append(_("Shown: %(moves)s") % {"moves": self.story(diagram.plies, names)})
        elif diagram.die:
            faces = diagram.die[1:]
            shown = _("The dice show %(face)s.") if faces[1:] else _("The die shows %(face)s.")
            sentences.append(shown % {"face": listed(faces)})
        for start, end in diagram.arrows:
            ends = {"start": self.spot(start), "end": self.spot(end)}
            # Translators: each end is notation, such as e4, or a place's label of any gender, such
            # as "square 5 of Red", "White's bar" or "South's store". If that would need an article
            # or a case, write the likes of "An arrow. From: …. To: …."
            sentences.append(_("An arrow from %(start)s to %(end)s.") % ends)
        if diagram.marks:
            places = listed(map(self.spot, diagram.marks))
            # Translators: a list of one or more places, which a picture marks.
            sentences.append(_("Highlighted: %(places)s.") % {"places": places})
        return " ".join(sentences)

    def headings(self) -> dict[str, "StrOrPromise"]:
        """All that is counted at the end of a game."""
        return dict(self.totals)

    def rules_in_force(self) -> list[tuple[str, bool]]:
        """A sentence for each option, and whether it differs from the site's own rule."""
        return [
            (str(self.house_rules[name][1][value]), name in self.game.changed_options)
            for name, value in self.game.options.items()
        ]


@lru_cache(maxsize=64)
def _place_names(phrases: type[Phrasebook], game: AnyRules, language: str) -> dict[str, str]:
    name = phrases(game).place
    return {place: name(place) for color in game.seats for place in game.places(color)}


@lru_cache(maxsize=1024)
def _whereabouts(phrases: type[Phrasebook], game: AnyRules, language: str, *pieces: Piece) -> str:
    words = _place_names(phrases, game, language)
    return listed(
        words[piece.place]
        + (f" ({phrases.kind_names[piece.kind]})" if piece.kind else "")
        + (f" (×{piece.number})" if piece.number > 1 else "")
        for piece in pieces
    ) or pgettext("the pieces of a side that has none", "nothing")
