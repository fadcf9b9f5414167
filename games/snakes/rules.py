from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from games.engine import notation
from games.engine.dice import ROLL_ACTIONS, ROLLS
from games.engine.errors import RuleError, excerpt, gettext_noop, named
from games.engine.game import Choice, Event, Game

START, GOAL = 0, 100
# fmt: off
LADDERS = {2: 38, 7: 14, 8: 31, 15: 26, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 78: 98, 87: 94}
SNAKES = {16: 6, 46: 25, 49: 11, 62: 19, 64: 60, 74: 53, 89: 68, 92: 88, 95: 75, 99: 80}
# fmt: on
JUMPS = MappingProxyType(LADDERS | SNAKES)
PLACES = tuple(str(square) for square in range(GOAL + 1))


class State(NamedTuple):
    colors: tuple[str, ...]
    squares: tuple[int, ...]
    #: An index into `colors`; None once the game is won.
    seat: int | None


@dataclass(frozen=True)
class Rules(Game[State]):
    finish: str = "exact"
    six_again: bool = True
    jumps: Mapping[int, int] = field(default_factory=lambda: JUMPS, hash=False)

    slug = "snakes-and-ladders"
    seats = joining = ("red", "blue", "green", "yellow")
    events = ("roll", "move", "again", "win", "climb", "slide", "overshoot")
    house_rules: ClassVar[Mapping[str, tuple[Choice, ...]]] = {
        "finish": ("exact", "bounce", "over"),
        "six_again": (True, False),
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.jumps is not JUMPS:
            object.__setattr__(self, "jumps", MappingProxyType(dict(self.jumps)))
            self._check_jumps()
            self._check_goal_is_reachable()

    def walk(self, square: int, die: int) -> list[int]:
        """The squares that a roll counts out, beginning with the one that the piece is on."""
        if square + die <= GOAL or self.finish == "over":
            return list(range(square, min(square + die, GOAL) + 1))
        if self.finish == "bounce":
            return [GOAL - abs(GOAL - step) for step in range(square, square + die + 1)]
        return [square]

    def destination(self, square: int, die: int) -> int:
        """Where a piece comes to rest after a roll, and any snake or ladder."""
        landing = self.walk(square, die)[-1]
        return self.jumps.get(landing, landing)

    def rolls_again(self, die: int) -> bool:
        return die == 6 and self.six_again

    def apply(self, state: State, action: str) -> tuple[State, tuple[Event, ...]]:
        colors, squares, seat = state
        if seat is None or action not in ROLLS:
            raise self.illegal(state, action)
        color, square, die = colors[seat], squares[seat], ROLLS[action]
        walk, end = self.walk(square, die), self.destination(square, die)

        events = [Event("roll", color, amount=die)]
        if square + die > GOAL and self.finish != "over":
            events.append(Event("overshoot", color, (PLACES[square],), GOAL - square, self.finish))
        if len(walk) > 1:
            events.append(Event("move", color, tuple(PLACES[s] for s in walk), len(walk) - 1))
        if jump := end - walk[-1]:
            kind = "climb" if jump > 0 else "slide"
            events.append(Event(kind, color, (PLACES[walk[-1]], PLACES[end]), abs(jump)))

        squares = (*squares[:seat], end, *squares[seat + 1 :])
        if end == GOAL:
            return State(colors, squares, None), (*events, Event("win", color))
        if self.rolls_again(die):
            return State(colors, squares, seat), (*events, Event("again", color))
        return State(colors, squares, (seat + 1) % len(colors)), tuple(events)

    def actions(self, state: State) -> tuple[str, ...]:
        return () if state.seat is None else ROLL_ACTIONS

    def situations(self, state: State) -> Iterator[str]:
        yield "rolling-moving"
        if self.finish != "over" and state.squares[state.seat or 0] > GOAL - 6:
            yield "overshoot"

    def opening(self, colors: tuple[str, ...], first: str) -> State:
        return State(colors, (START,) * len(colors), colors.index(first))

    def turn(self, state: State) -> str | None:
        return None if state.seat is None else state.colors[state.seat]

    def winner(self, state: State) -> str | None:
        return state.colors[state.squares.index(GOAL)] if state.seat is None else None

    def pieces(self, state: State) -> dict[str, tuple[int, ...]]:
        return {color: (square,) for color, square in zip(state.colors, state.squares, strict=True)}

    def places(self, color: str) -> tuple[str, ...]:
        return PLACES

    def format(self, state: State) -> str:
        return notation.write(self.pieces(state), turn=self.turn(state))

    def parse(self, text: str) -> State:
        fields = notation.read(text, self.seats, count=1, last=GOAL)
        squares = {color: square for color, (square,) in fields.pieces.items()}
        for color, square in squares.items():
            self._check_rest(color, square)
        colors = tuple(squares)
        won = notation.is_won([color for color in colors if squares[color] == GOAL])
        return State(colors, tuple(squares.values()), None if won else colors.index(fields.turn))

    def _check_rest(self, color: str, square: int) -> None:
        if square in self.jumps:
            raise RuleError(
                "cannot_rest",
                gettext_noop("%(color)s cannot rest on %(square)s: that is a ladder's foot.")
                if self.jumps[square] > square
                else gettext_noop("%(color)s cannot rest on %(square)s: that is a snake's head."),
                color=named(color),
                square=square,
            )

    def _check_jumps(self) -> None:
        for start, end in self.jumps.items():
            if start not in range(1, GOAL) or end not in range(GOAL + 1) or end in self.jumps:
                raise RuleError(
                    "bad_jump",
                    gettext_noop(
                        "There can be no jump from %(start)s to %(end)s: a jump starts on 1 to 99 "
                        "and ends on the board, where no jump starts."
                    ),
                    start=excerpt(start),
                    end=excerpt(end),
                )

    def _check_goal_is_reachable(self) -> None:
        cut_off = set(range(GOAL)) - set(self.jumps)
        while found := {
            square
            for square in cut_off
            if any(self.destination(square, die) not in cut_off for die in ROLLS.values())
        }:
            cut_off -= found
        if cut_off:
            raise RuleError(
                "unreachable",
                gettext_noop("With these jumps, 100 cannot be reached from %(square)s."),
                square=max(cut_off),
            )
