from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from games.engine import notation
from games.engine.dice import ROLLS
from games.engine.errors import RuleError, excerpt, gettext_noop

StateT = TypeVar("StateT")
Choice = str | int | bool


class Event(NamedTuple):
    """One thing that an action did.

    `path` holds places: a piece of `color` travels when there are two or more, and a single
    one is where the event happened. `amount` is a die's face or a count of squares.
    """

    kind: str
    color: str
    path: tuple[str, ...] = ()
    amount: int = 0
    cause: str = ""


class Ply(NamedTuple):
    """One action by one color, with the states on either side of it."""

    color: str
    action: str
    before: Any
    after: Any
    events: tuple[Event, ...]

    @property
    def face(self) -> int:
        """The number rolled, or 0 if the action was no roll."""
        return ROLLS.get(self.action, 0)

    @property
    def trips(self) -> list[Event]:
        """The events in which a piece travels."""
        return [event for event in self.events if len(event.path) > 1]


@dataclass(frozen=True)
class Game(ABC, Generic[StateT]):
    """The rules of one game. A subclass's fields are its options; its states are immutable."""

    slug: ClassVar[str]
    #: The colors, in the order of play.
    seats: ClassVar[tuple[str, ...]]
    #: The same colors, in the order in which they join as the table grows.
    joining: ClassVar[tuple[str, ...]]
    #: The kinds of event that `apply` reports.
    events: ClassVar[tuple[str, ...]]
    #: The options offered at set-up and their values, the site's own first.
    house_rules: ClassVar[Mapping[str, tuple[Choice, ...]]] = {}

    def __post_init__(self) -> None:
        for name, values in self.house_rules.items():
            value = getattr(self, name)
            if value not in values or not isinstance(value, Choice):
                raise RuleError(
                    "option",
                    gettext_noop("%(name)s cannot be “%(value)s”. Choose from: %(values)s."),
                    name=name,
                    value=excerpt(value),
                    values=", ".join(map(str, values)),
                )

    @abstractmethod
    def opening(self, colors: tuple[str, ...], first: str) -> StateT:
        """The state before the first action, for colors given in seat order."""

    @abstractmethod
    def parse(self, text: str) -> StateT:
        """Read a position, or raise `RuleError` if it is impossible."""

    @abstractmethod
    def format(self, state: StateT) -> str:
        """Write a position out."""

    @abstractmethod
    def actions(self, state: StateT) -> tuple[str, ...]:
        """Every legal action; none once the game is over."""

    @abstractmethod
    def apply(self, state: StateT, action: str) -> tuple[StateT, tuple[Event, ...]]:
        """The next state and what happened, or raise `RuleError` if the action is illegal."""

    @abstractmethod
    def turn(self, state: StateT) -> str | None:
        """The color to act; None once the game is over."""

    @abstractmethod
    def winner(self, state: StateT) -> str | None:
        """The color that has won. A game that is over without one is a draw."""

    @abstractmethod
    def pieces(self, state: StateT) -> dict[str, tuple[int, ...]]:
        """The colors in play, in seat order, each with its numbers from the notation."""

    @abstractmethod
    def places(self, color: str) -> tuple[str, ...]:
        """Where a piece of this color can be: a piece numbered n is at `places(color)[n]`."""

    def awaits_roll(self, state: StateT) -> bool:
        """Whether the next action is a throw of the die rather than a choice."""
        return "r1" in self.actions(state)

    def waiting_die(self, state: StateT) -> int:
        """The face that has been rolled and not yet played, or 0."""
        return 0

    @property
    def has_dice(self) -> bool:
        return "roll" in self.events

    def progress(self, state: StateT) -> dict[str, float]:
        """How far each color has come, from 0 to 1."""
        return {
            color: min(1, sum(own) / (len(own) * (len(self.places(color)) - 1) or 1))
            for color, own in self.pieces(state).items()
        }

    def can_start_from(self, state: StateT) -> bool:
        """Whether people can sit down to this position: it has opponents, and is not over."""
        return len(self.pieces(state)) > 1 and self.turn(state) is not None

    def arrange(
        self, pieces: Mapping[str, Iterable[int]], turn: str | None, face: int = 0
    ) -> StateT:
        """The state with these pieces, and that turn and waiting die as far as they still fit."""
        state = self.parse(notation.write(pieces, turn=turn if turn in pieces else None))
        if self.turn(state) == turn and f"r{face}" in self.actions(state):
            rolled, _ = self.apply(state, f"r{face}")
            return rolled if self.waiting_die(rolled) else state
        return state

    def start(
        self, players: int = 2, *, colors: Iterable[str] = (), first: str | None = None
    ) -> StateT:
        """A new game for that many players, or for exactly these colors."""
        chosen = list(colors)
        count = len(chosen) or players
        if count not in range(2, len(self.seats) + 1):
            raise RuleError(
                "players",
                gettext_noop("This game is for 2 to %(most)s players, not %(count)s."),
                most=len(self.seats),
                count=excerpt(count),
            )
        seated = tuple(color for color in self.seats if color in (chosen or self.joining[:count]))
        if len(seated) != count or first not in (None, *seated):
            raise RuleError(
                "colors",
                gettext_noop("Choose different colors from %(colors)s, and one of them to start."),
                colors=", ".join(self.seats),
            )
        return self.opening(seated, first or seated[0])

    def play(self, state: StateT, action: str) -> Ply:
        """Apply an action, and keep all that is needed to tell or draw it."""
        after, events = self.apply(state, action)
        return Ply(self.turn(state) or "", action, state, after, events)

    def illegal(self, state: StateT, action: str) -> RuleError:
        """The error for `apply` to raise."""
        color = self.turn(state)
        if color is None:
            return RuleError(
                "game_over",
                gettext_noop("“%(action)s” cannot be played: the game is over."),
                action=excerpt(action),
            )
        return RuleError(
            "illegal_action",
            gettext_noop("%(color)s cannot play “%(action)s” here, only: %(actions)s."),
            color=color.title(),
            action=excerpt(action),
            actions=", ".join(self.actions(state)),
        )


AnyGame = Game[Any]
