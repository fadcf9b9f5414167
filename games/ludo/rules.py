from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from games.engine import notation
from games.engine.dice import ROLL_ACTIONS, ROLLS
from games.engine.errors import RuleError, gettext_noop, named
from games.engine.game import Choice, Event, Game
from games.ludo.track import (
    BASE,
    COLORS,
    EXPOSED,
    HOME,
    PLACES,
    SQUARES,
    STARS,
    START,
    STRETCH,
    split,
)

MOVE_ACTIONS = tuple(f"m{progress}" for progress in range(HOME))
MOVES = {action: progress for progress, action in enumerate(MOVE_ACTIONS)}
ROLLED = {(c, die): Event("roll", c, amount=die) for c in COLORS for die in ROLLS.values()}


class State(NamedTuple):
    colors: tuple[str, ...]
    #: Each color's tokens as their progress, ascending.
    tokens: tuple[tuple[int, ...], ...]
    #: An index into `colors`; None once the game is won.
    seat: int | None
    #: The roll that waits for a token to be chosen, or 0.
    die: int = 0
    #: The sixes just rolled in a row, a waiting one included.
    sixes: int = 0


Result = tuple[State, tuple[Event, ...]]


@dataclass(frozen=True)
class Rules(Game[State]):
    tokens: int = 4
    easy_start: bool = False
    bonus_roll: bool = False
    blockades: bool = False

    slug = "ludo"
    seats = COLORS
    joining = ("red", "yellow", "green", "blue")
    events = (
        *("roll", "move", "again", "win"),
        *("leave", "safe", "stretch", "capture", "home", "pass", "forfeit"),
    )
    house_rules: ClassVar[Mapping[str, tuple[Choice, ...]]] = {
        "tokens": (4, 2),
        "easy_start": (False, True),
        "bonus_roll": (False, True),
        "blockades": (False, True),
    }

    def destination(self, state: State, seat: int, progress: int, die: int) -> int | None:
        """Where this roll takes a token, or None if it cannot move."""
        if progress == BASE:
            return START if die == 6 or (die == 1 and self.easy_start) else None
        end = progress + die
        if end > HOME or (self.blockades and self._blocked(state, seat, progress, end)):
            return None
        return end

    def actions(self, state: State) -> tuple[str, ...]:
        if state.seat is None:
            return ()
        if not state.die:
            return ROLL_ACTIONS
        moves = [
            MOVE_ACTIONS[progress]
            for progress in dict.fromkeys(state.tokens[state.seat])
            if self.destination(state, state.seat, progress, state.die)
        ]
        return tuple(moves)

    def apply(self, state: State, action: str) -> Result:
        _, tokens, seat, die, _ = state
        if seat is not None:
            if not die and action in ROLLS:
                return self._roll(state, seat, ROLLS[action])
            if die and (progress := MOVES.get(action, -1)) in tokens[seat]:
                if end := self.destination(state, seat, progress, die):
                    return self._move(state, seat, progress, end)
        raise self.illegal(state, action)

    def _roll(self, state: State, seat: int, die: int) -> Result:
        colors, tokens, _, _, sixes = state
        color = colors[seat]
        rolled = ROLLED[color, die]
        sixes = sixes + 1 if die == 6 else 0
        if sixes == 3:
            return State(colors, tokens, (seat + 1) % len(colors)), (
                rolled,
                Event("forfeit", color),
            )
        for progress in reversed(tokens[seat]):
            if self.destination(state, seat, progress, die):
                return State(colors, tokens, seat, die, sixes), (rolled,)
        events = (rolled, _passes(color, tokens[seat], die))
        if die == 6:
            return State(colors, tokens, seat, 0, sixes), (*events, Event("again", color))
        return State(colors, tokens, (seat + 1) % len(colors)), events

    def _move(self, state: State, seat: int, progress: int, end: int) -> Result:
        colors, _, _, die, sixes = state
        color, tokens = colors[seat], list(state.tokens)
        own = list(tokens[seat])
        own[own.index(progress)] = end
        own.sort()
        tokens[seat] = tuple(own)
        captures = _capture(colors, tokens, color, end)
        events = _journey(color, progress, end) + captures

        if own[0] == HOME:
            return State(colors, tuple(tokens), None), (*events, Event("win", color))
        if die == 6 or (self.bonus_roll and (captures or end == HOME)):
            again = Event("again", color, cause="" if die == 6 else "bonus")
            return State(colors, tuple(tokens), seat, 0, sixes), (*events, again)
        return State(colors, tuple(tokens), (seat + 1) % len(colors)), events

    def _blocked(self, state: State, seat: int, progress: int, end: int) -> bool:
        way = EXPOSED[state.colors[seat]][progress + 1 : end + 1]
        for rival, color in enumerate(state.colors):
            if rival != seat:
                squares = [EXPOSED[color][token] for token in state.tokens[rival]]
                if any(square is not None and squares.count(square) > 1 for square in way):
                    return True
        return False

    def situations(self, state: State) -> Iterator[str]:
        own = state.tokens[state.seat or 0]
        if BASE in own and not self.easy_start:
            yield "leaving-base"
        if state.die and len(self.actions(state)) > 1:
            yield "moving-around-the-board"
        if any(HOME - 6 < token < HOME for token in own):
            yield "getting-home"

    def refusal(self, state: State, taps: Sequence[str]) -> RuleError:
        color, progress = split(taps[0])
        if taps[1:] or progress not in self.pieces(state)[color]:
            return super().refusal(state, taps)
        if progress == BASE:
            return RuleError(
                "in_base",
                gettext_noop("That token needs a 1 or a 6 to leave base.")
                if self.easy_start
                else gettext_noop("That token needs a 6 to leave base."),
            )
        if progress == HOME:
            return RuleError("home", gettext_noop("That token is home already."))
        if progress + state.die > HOME:
            message = gettext_noop("That token needs exactly %(amount)s to get home.")
            return RuleError("exact", message, amount=HOME - progress)
        if not self.destination(state, state.seat or 0, progress, state.die):
            return RuleError("blockade", gettext_noop("A blockade is in the way."))
        return super().refusal(state, taps)

    def opening(self, colors: tuple[str, ...], first: str) -> State:
        return State(colors, ((BASE,) * self.tokens,) * len(colors), colors.index(first))

    def turn(self, state: State) -> str | None:
        return None if state.seat is None else state.colors[state.seat]

    def winner(self, state: State) -> str | None:
        if state.seat is not None:
            return None
        return next(color for color, own in self.pieces(state).items() if own[0] == HOME)

    def awaits_roll(self, state: State) -> bool:
        return state.seat is not None and not state.die

    def waiting_die(self, state: State) -> int:
        return state.die

    def pieces(self, state: State) -> dict[str, tuple[int, ...]]:
        return dict(zip(state.colors, state.tokens, strict=True))

    def places(self, color: str) -> tuple[str, ...]:
        return PLACES[color]

    def format(self, state: State) -> str:
        return notation.write(
            self.pieces(state), turn=self.turn(state), die=state.die, sixes=state.sixes
        )

    def parse(self, text: str) -> State:
        extras = {"die": range(1, 7), "sixes": range(3)}
        pieces, turn, found = notation.read(
            text, self.seats, count=self.tokens, last=HOME, extras=extras
        )
        pieces = {color: tuple(sorted(own)) for color, own in pieces.items()}
        _check_sharing(pieces)
        die = found.get("die", 0)
        sixes = found.get("sixes", int(die == 6))
        if die and (die == 6) != (sixes > 0):
            raise RuleError(
                "bad_sixes",
                # Translators: "sixes=" and "die=" are typed in a position, so they stay English.
                gettext_noop("sixes=%(sixes)s does not fit die=%(die)s: it counts this roll too."),
                sixes=sixes,
                die=die,
            )
        colors, tokens = tuple(pieces), tuple(pieces.values())
        if notation.is_won([color for color in colors if pieces[color][0] == HOME]):
            state = State(colors, tokens, None)
        else:
            state = State(colors, tokens, colors.index(turn), die, sixes)
        if die and not self.actions(state):
            raise RuleError(
                "unplayable_die",
                gettext_noop("The die cannot show %(die)s: the game is over.")
                if self.winner(state)
                # Translators: %(color)s is a side's name, so say "no token of Red's".
                else gettext_noop("The die cannot show %(die)s: no %(color)s token can play it."),
                die=die,
                color=named(turn),
            )
        return state


def _journey(color: str, progress: int, end: int) -> tuple[Event, ...]:
    """The events of one token's own move."""
    path = PLACES[color][progress : end + 1]
    events = [Event("move", color, path, end - progress)]
    if progress == BASE:
        events.append(Event("leave", color, path[-1:]))
    if SQUARES[color][end] in STARS:
        events.append(Event("safe", color, path[-1:]))
    if progress < STRETCH <= end:
        events.append(Event("stretch", color, path[-1:]))
    if end == HOME:
        events.append(Event("home", color, path[-1:]))
    return tuple(events)


def _capture(
    colors: tuple[str, ...], tokens: list[tuple[int, ...]], color: str, end: int
) -> tuple[Event, ...]:
    """Send every opponent on the square back to base, in `tokens`, with an event for each."""
    square = EXPOSED[color][end]
    if square is None:
        return ()
    events = []
    for seat, rival in enumerate(colors):
        exposed = EXPOSED[rival]
        for token in tokens[seat]:
            if exposed[token] == square and rival != color:
                path = PLACES[rival][token], PLACES[rival][BASE]
                events.append(Event("capture", rival, path, token))
                tokens[seat] = tuple(sorted(BASE if t == token else t for t in tokens[seat]))
    return tuple(events)


def _passes(color: str, own: tuple[int, ...], die: int) -> Event:
    """The event for a roll that no token can play, with what stopped the rearmost one."""
    for progress in own:
        if BASE < progress < HOME:
            if progress + die <= HOME:
                return Event("pass", color, cause="blockade")
            return Event("pass", color, amount=HOME - progress, cause="exact")
    return Event("pass", color, cause="base")


def _check_sharing(pieces: dict[str, tuple[int, ...]]) -> None:
    taken: dict[int | None, tuple[str, int]] = {}
    for color, own in pieces.items():
        for progress in own:
            square = EXPOSED[color][progress]
            other, other_progress = taken.setdefault(square, (color, progress))
            if square is not None and other != color:
                raise RuleError(
                    "shared_square",
                    gettext_noop(
                        "%(one)s on %(here)s and %(other)s on %(there)s are on the same square, "
                        "and only a star can hold two colors."
                    ),
                    one=named(other),
                    here=other_progress,
                    other=named(color),
                    there=progress,
                )
