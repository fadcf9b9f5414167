"""What the site asks of any game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from games.engine.dice import Dice
from games.engine.errors import RuleError, excerpt, gettext_noop, named, ngettext_noop
from games.engine.plies import Event, Piece, Ply, StateT

Choice = str | int | bool
#: The one action of a player who has no move.
PASS = "pass"
#: A refusal lists no more of the legal actions than this.
MOST_LISTED = 60


@dataclass(frozen=True)
class BaseRules(ABC, Generic[StateT]):
    """The rules of one game. A subclass's fields are its options; its states are immutable."""

    slug: ClassVar[str]
    #: The sides, in the order of play.
    seats: ClassVar[tuple[str, ...]]
    #: The same sides, in the order in which they join as the table grows.
    joining: ClassVar[tuple[str, ...]]
    #: The kinds of event that `apply` reports.
    events: ClassVar[tuple[str, ...]]
    #: The options offered at set-up and their values, the site's own first.
    house_rules: ClassVar[Mapping[str, tuple[Choice, ...]]] = {}
    #: Whether the pieces only run along a way. A race's moves are numbered: see `numbers_moves`.
    is_race: ClassVar[bool] = False
    #: Whether a player can give up, which hands the game to the one other side.
    can_resign: ClassVar[bool] = True
    #: Whether pieces pile up on a place, as seeds do.
    stacks: ClassVar[bool] = False
    #: What a visitor must know to set up a position in this game. It is not yet translated.
    palette_note: ClassVar[str] = ""
    #: Whether a player with an opponent elsewhere can change their turn until they say "Done".
    confirms_turns: ClassVar[bool] = False
    #: Whether the game itself decides who starts, so that the set-up does not ask.
    picks_starter: ClassVar[bool] = False
    #: Whether capital letters matter in a typed move. If not, `spell_out` gets it in small ones.
    keeps_case: ClassVar[bool] = False
    #: How many times slower than usual a ply is to play out, so that proofs try fewer.
    effort: ClassVar[int] = 1

    def __post_init__(self) -> None:
        for name, values in self.house_rules.items():
            value = getattr(self, name)
            if value not in values or not isinstance(value, Choice):
                raise RuleError(
                    "option",
                    # Translators: %(name)s is a house rule as an address has it, such as "tokens".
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
    def layout(self, state: StateT) -> list[Piece]:
        """All that stands on the board. Drawing, words and the editor read nothing else."""

    @abstractmethod
    def places(self, color: str) -> tuple[str, ...]:
        """Every place on the board, as this side calls it."""

    @abstractmethod
    def rebuild(self, state: StateT, layout: Sequence[Piece], turn: str | None) -> StateT:
        """The state with these pieces and that turn, and the rest as far as it still fits.

        Raise `RuleError` if it is impossible. With no `turn`, that stays as it was.
        """

    def memory(self, state: StateT) -> str:
        """What a state knows of its past and its position does not say. A match stores it."""
        return ""

    def recall(self, state: StateT, memory: str) -> StateT:
        """A state that was read from its position, with its `memory` given back."""
        return state

    @property
    def options(self) -> dict[str, Choice]:
        """The value of each house rule."""
        return {name: getattr(self, name) for name in self.house_rules}

    def fitted(self, state: StateT) -> "BaseRules[StateT]":
        """The rules of the board that this state is on. Only the grid has more than one."""
        return self

    @property
    def changed_options(self) -> dict[str, Choice]:
        """Those that differ from the site's own rules."""
        return {name: v for name, v in self.options.items() if v != self.house_rules[name][0]}

    # Turns

    @property
    def dice(self) -> Dice | None:
        return None

    @property
    def has_dice(self) -> bool:
        return self.dice is not None

    def awaits_roll(self, state: StateT) -> bool:
        """Whether the next action is a throw of the dice rather than a choice."""
        return self.has_dice and self.turn(state) is not None and not self.waiting_dice(state)

    def throwers(self, state: StateT) -> tuple[str, ...]:
        """Who throws each die of the roll that is due."""
        return (self.turn(state) or "",) * (self.dice.count if self.dice else 0)

    def waiting_dice(self, state: StateT) -> tuple[int, ...]:
        """The faces that have been rolled and not yet played."""
        return ()

    def is_mid_turn(self, state: StateT) -> bool:
        """Whether a turn has begun and has a further part. An extra turn is a new one."""
        return bool(self.waiting_dice(state))

    def forced(self, state: StateT) -> str | None:
        """The action that plays itself, if there is one."""
        return PASS if self.actions(state) == (PASS,) else None

    def ways(self, state: StateT) -> Iterator[tuple[Ply[StateT], ...]]:
        """Every way to play the turn, or the rest of it."""
        for action in self.actions(state):
            ply = self.play(state, action)
            rests = self.ways(ply.after) if self.is_mid_turn(ply.after) else [()]
            yield from ((ply, *rest) for rest in rests)

    def whole_turns(self, plies: Sequence[Ply[StateT]], start: int) -> tuple[Ply[StateT], ...]:
        """The plies from that one on, and those before it that are of the same turn."""
        while 0 < start < len(plies) and self.is_mid_turn(plies[start].before):
            start -= 1
        return tuple(plies[start:])

    def may_happen(self, state: StateT, kind: str) -> bool:
        """False if this event plainly cannot happen in the coming turn, which spares a search."""
        return True

    def situations(self, state: StateT) -> Iterable[str]:
        """The rules that bear on what the side to move does now, the most pressing first.

        Each is the event that it leads to, or the key of the tutorial's step that teaches it.
        """
        return ()

    def spell_out(self, state: StateT, move: str) -> list[str]:
        """The actions of a move as players write it, which may be several in one word."""
        return [move]

    def play_typed(self, state: StateT, words: Iterable[str]) -> Iterator[Ply[StateT]]:
        """The plies of moves as players write them, up to one that is refused."""
        for word in words:
            for action in self.spell_out(state, word):
                yield (ply := self.play(state, action))
                state = ply.after

    # Taps

    @property
    def numbers_moves(self) -> bool:
        """Whether the moves are so few that each gets a number, a button, and a single tap."""
        return self.is_race

    def taps(self, state: StateT, action: str) -> tuple[str, ...]:
        """The places to tap for a move, in order: by default the ends of its first event's path."""
        path = next((event.path for event in self.apply(state, action)[1] if event.path), ())
        return path[:1] + path[1:][-1:]

    def shortcuts(self, state: StateT) -> dict[tuple[str, ...], tuple[str, ...]]:
        """Further taps, each of which stands for several actions of one turn."""
        return {}

    def aim(self, state: StateT, place: str) -> str:
        """The place that a tap on this one means."""
        return place

    def why_not(self, state: StateT, taps: Sequence[str]) -> RuleError:
        """The `refusal` of any taps, also of those that the board would never send.

        The board sends the piece in hand, the tap that was last refused, and the new tap.
        """
        if not (side := self.turn(state)):
            return RuleError("game_over", gettext_noop("The game is over."))
        if self.awaits_roll(state):
            # Translators: throw the dice before you move.
            return RuleError("roll_first", gettext_noop("Roll first."))
        places, last = self.places(side), taps[-1]
        if last not in places:
            return BaseRules.refusal(self, state, [last])
        firsts = {first for a in self.actions(state) for first in self.taps(state, a)[:-1][:1]}
        own = {piece.place for piece in self.layout(state) if piece.side == side}
        held = taps[0] if taps[1:] and taps[0] in firsts else ""
        # One who taps a piece that cannot move, and then where it should go, asks about that piece.
        meant = taps[-2:] if firsts and not self.numbers_moves else taps[-1:]
        for place in reversed(meant):
            if place in own - {held} and not (held and self.may_join(state, held, place)):
                return self.refusal(state, [place])
        return self.refusal(state, [held, last] if held else [last])

    def may_join(self, state: StateT, held: str, place: str) -> bool:
        """Whether a tap on another of one's own pieces may mean "go there", and not "that one"."""
        return self.stacks

    def refusal(self, state: StateT, taps: Sequence[str]) -> RuleError:
        """Why no move begins with these taps. All but the last of them begin one."""
        if len(taps) > 1:
            # Translators: this and the next refusals serve every game, so "piece" is any game's.
            return RuleError("not_there", gettext_noop("That piece cannot go there."))
        owner = next((piece.side for piece in self.layout(state) if piece.place == taps[0]), None)
        if owner is None:
            return RuleError("no_move", gettext_noop("There is no move there."))
        if owner == self.turn(state):
            return RuleError("stuck", gettext_noop("That piece cannot move."))
        return RuleError("not_yours", gettext_noop("That is not your piece."))

    # The board editor

    @property
    def palette(self) -> tuple[tuple[str, str], ...]:
        """The side and kind of each piece that an editor can put on the board."""
        return tuple((side, "") for side in self.seats)

    def put(self, state: StateT, piece: Piece) -> StateT:
        """The state with a piece added to those like it, or in place of what was there."""
        layout = self.layout(state)
        alike = sum(each.number for each in layout if self.stacks and each[:3] == piece[:3])
        others = [each for each in layout if each.place != piece.place]
        return self.rebuild(state, [*others, piece._replace(number=piece.number + alike)], None)

    def clear(self, state: StateT, places: Iterable[str]) -> StateT:
        """The state with nothing on these places."""
        cleared = set(places)
        kept = [piece for piece in self.layout(state) if piece.place not in cleared]
        return self.rebuild(state, kept, None)

    def empty(self) -> StateT:
        """The emptiest board from which an editor can build a position."""
        return self.rebuild(self.start(), [], None)

    def with_roll(self, state: StateT, roll: str) -> StateT:
        """The same pieces and turn with this roll still to play, if it can be; else with none."""
        pieces = [field for field in self.format(state).split() if field.startswith(self.seats)]
        turn = self.turn(state) or self.sides(state)[0]
        unrolled = self.parse(" ".join([*pieces, f"turn={turn}"]))
        rolled = self.apply(unrolled, roll)[0] if roll in self.actions(unrolled) else unrolled
        return rolled if self.waiting_dice(rolled) else unrolled

    # A game

    def sides(self, state: StateT) -> tuple[str, ...]:
        """The sides that are in play, in seat order."""
        return self.seats

    def progress(self, state: StateT) -> dict[str, float]:
        """How far each side has come, from 0 to 1; empty in a game that has no such measure."""
        return {}

    def can_start_from(self, state: StateT) -> bool:
        """Whether people can sit down to this position: it has opponents, and is not over."""
        return len(self.sides(state)) > 1 and self.turn(state) is not None

    def why_no_start(self, state: StateT) -> RuleError:
        """What is wrong with a position that people cannot sit down to."""
        message = gettext_noop("A game needs a position with two or more colors and no winner.")
        return RuleError("no_start", message)

    def start(
        self, players: int = 2, *, colors: Iterable[str] = (), first: str | None = None
    ) -> StateT:
        """A new game for that many players, or for exactly these colors."""
        chosen = list(colors)
        count = len(chosen) or players
        if count not in range(2, len(self.seats) + 1):
            raise RuleError(
                "players",
                ngettext_noop(
                    "This game is for 2 to %(most)s player, not %(count)s.",
                    "This game is for 2 to %(most)s players, not %(count)s.",
                    len(self.seats),
                )
                if len(self.seats) > 2
                else gettext_noop("This game is for 2 players, not %(count)s."),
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

    def play(self, state: StateT, action: str) -> Ply[StateT]:
        """Apply an action, and keep all that is needed to tell or draw it."""
        after, events = self.apply(state, action)
        return Ply(self.turn(state) or "", action, state, after, events)

    def illegal(self, state: StateT, action: str) -> RuleError:
        """The error for `apply` to raise."""
        color, actions = self.turn(state), self.actions(state)
        if color is None:
            return RuleError(
                "game_over",
                gettext_noop("“%(action)s” cannot be played: the game is over."),
                action=excerpt(action),
            )
        return RuleError(
            "illegal_action",
            gettext_noop("%(color)s cannot play “%(action)s” here, only: %(actions)s."),
            color=named(color),
            action=excerpt(action),
            actions=", ".join(actions[:MOST_LISTED]) + (", …" if actions[MOST_LISTED:] else ""),
        )


AnyRules = BaseRules[Any]
