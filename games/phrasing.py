"""Puts events and positions into words. This, and each game's `phrases`, is what translates."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from games.engine.coach import EASY, Advice
from games.engine.diagram import Diagram
from games.engine.game import AnyGame, Choice, Event, Ply

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

COLOR_NAMES = {
    "red": gettext_lazy("Red"),
    "blue": gettext_lazy("Blue"),
    "green": gettext_lazy("Green"),
    "yellow": gettext_lazy("Yellow"),
}


class Names(dict[str, str]):
    """What to call each color: its player's name, or else the color's own."""

    def __missing__(self, color: str) -> str:
        names = _color_names(get_language())
        self.update(names | self)
        return names[color]


@cache
def _color_names(language: str) -> dict[str, str]:
    return {color: str(name) for color, name in COLOR_NAMES.items()}


def turn_headline(name: str) -> str:
    return _("%(name)s’s turn") % {"name": name}


def computer_name(level: str, levels: Sequence[str]) -> str:
    """What to call the computer when it plays at one of a game's levels."""
    if len(levels) == 1:
        return _("Computer")
    return _("Easy computer") if level == EASY else _("Strong computer")


class BasePhrases(ABC):
    name: ClassVar["StrOrPromise"]
    #: For each house rule: its title, and a sentence for each of its values.
    house_rules: ClassVar[Mapping[str, tuple["StrOrPromise", Mapping[Choice, "StrOrPromise"]]]] = {}
    #: What each kind of event is called where editors choose one.
    event_names: ClassVar[Mapping[str, "StrOrPromise"]] = {
        "roll": gettext_lazy("Rolling the die"),
        "move": gettext_lazy("Moving"),
        "again": gettext_lazy("Rolling again"),
        "win": gettext_lazy("Winning"),
    }
    #: The coach's line for the first time that an event happens.
    lessons: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    #: What a teacher says of a move that was meant to bring an event about, and did not.
    shortfalls: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    #: Besides `totals`, the events that are told even of a computer's turn among several.
    notable: ClassVar[tuple[str, ...]] = ("win",)
    #: The events that are counted at the end of a game, and their headings.
    totals: ClassVar[Mapping[str, "StrOrPromise"]] = {}

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def place(self, place: str) -> str:
        """A place, as in "on square 28"."""

    def spot(self, place: str) -> str:
        """A place in a sentence that does not say whose piece it is about."""
        return self.place(place)

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        """A sentence about the event, or nothing if another event of the ply says it."""
        params = {"name": names[event.color], "amount": event.amount}
        match event.kind:
            case "roll":
                return _("%(name)s rolled a %(amount)s.") % params
            case "move":
                params["place"] = self.place(event.path[-1])
                return _("%(name)s moved to %(place)s.") % params
            case "again":
                return _("A 6 rolls again!")
            case "win":
                return _("%(name)s wins!") % params
        return ""

    def choice(self, ply: Ply, names: Names) -> str:
        """A few words for the button that plays this move."""
        return _("Move to %(place)s") % {"place": self.place(ply.trips[0].path[-1])}

    def reason(self, advice: Advice, names: Names) -> str:
        """Why the coach would play its move, as in "reaches a star"."""
        return advice.reason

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
        if ply.face:
            return _("Roll a %(face)s") % {"face": ply.face}
        return _("Move from %(place)s") % {"place": self.place(ply.trips[0].path[0])}

    def position(self, state: Any, names: Names) -> list[str]:
        """A sentence for each color in play."""
        kind, game, language = type(self), self.game, get_language()
        return [
            f"{names[color]}: {_whereabouts(kind, game, language, color, numbers)}."
            for color, numbers in game.pieces(state).items()
        ]

    def standing(self, state: Any, color: str) -> str:
        """How a color is doing, in two or three words for its player's card."""
        return ""

    def place_names(self) -> dict[str, str]:
        """What `place` says of every place. Translating them anew would slow each board by half."""
        return _place_names(type(self), self.game, get_language())

    def diagram(self, diagram: Diagram, names: Names) -> str:
        """The text alternative of a board."""
        sentences = [_("%(game)s board.") % {"game": self.name}]
        sentences += self.position(diagram.state, names)
        if color := self.game.turn(diagram.state):
            sentences.append(_("%(name)s to play.") % {"name": names[color]})
        if diagram.plies:
            sentences.append(_("Shown: %(moves)s") % {"moves": self.story(diagram.plies, names)})
        elif diagram.die:
            sentences.append(_("The die shows %(face)s.") % {"face": diagram.die[1]})
        for start, end in diagram.arrows:
            ends = {"start": self.spot(start), "end": self.spot(end)}
            sentences.append(_("An arrow from %(start)s to %(end)s.") % ends)
        if diagram.marks:
            places = ", ".join(map(self.spot, diagram.marks))
            sentences.append(_("Highlighted: %(places)s.") % {"places": places})
        return " ".join(sentences)

    def headings(self) -> dict[str, "StrOrPromise"]:
        """All that is counted at the end of a game: kinds of event, and the roll of a 6."""
        rolls = {"roll": _("Rolls"), "r6": _("Sixes")} if self.game.has_dice else {}
        return {**rolls, **self.totals}

    def rules_in_force(self) -> list[tuple[str, bool]]:
        """A sentence for each option, and whether it differs from the site's own rule."""
        values = {name: getattr(self.game, name) for name in self.game.house_rules}
        return [
            (str(self.house_rules[name][1][value]), value != self.game.house_rules[name][0])
            for name, value in values.items()
        ]


@lru_cache(maxsize=64)
def _place_names(phrases: type[BasePhrases], game: AnyGame, language: str) -> dict[str, str]:
    name = phrases(game).place
    return {place: name(place) for color in game.seats for place in game.places(color)}


@lru_cache(maxsize=1024)
def _whereabouts(
    phrases: type[BasePhrases], game: AnyGame, language: str, color: str, numbers: tuple[int, ...]
) -> str:
    words, places = _place_names(phrases, game, language), game.places(color)
    return ", ".join(
        words[places[n]] + (f" (×{numbers.count(n)})" if numbers.count(n) > 1 else "")
        for n in dict.fromkeys(numbers)
    )
