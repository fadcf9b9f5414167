from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from games.engine import notation
from games.engine.base import BaseRules, Choice
from games.engine.errors import RuleError, excerpt, gettext_noop, named
from games.engine.plies import Event, Piece
from games.morris.points import (
    ALL,
    BITS,
    NAMES,
    NEIGHBORS,
    POINTS,
    beside,
    closes_mill,
    each,
    in_mills,
)

SIDES = ("white", "black")
#: The places beside the board where each side's men wait.
HANDS = ("white:hand", "black:hand")
MEN, FEWEST, QUIET_DRAW = 9, 3, 100


class State(NamedTuple):
    #: White's points and Black's, as bits.
    men: tuple[int, int]
    #: How many men each has still to place.
    hands: tuple[int, int]
    #: An index into `SIDES`. In a finished game, who was to move.
    seat: int
    #: Whether a mill has just been made, and a man is still to be taken for it.
    mill: bool = False
    #: The slides and flights since the last mill or placing.
    quiet: int = 0

    @property
    def free(self) -> int:
        return ALL ^ self.men[0] ^ self.men[1]

    def strength(self, seat: int) -> int:
        """A side's men, on the board and in hand."""
        return self.men[seat].bit_count() + self.hands[seat]


class Move(NamedTuple):
    #: The point that a man leaves, or 0 for one from the hand.
    start: int
    #: The point that it reaches, or 0 for one that is taken.
    end: int

    @property
    def action(self) -> str:
        start, end = self
        if not end:
            return f"x{NAMES[start]}"
        return f"{NAMES[start]}-{NAMES[end]}" if start else NAMES[end]


@dataclass(frozen=True)
class Rules(BaseRules[State]):
    flying: bool = True

    slug = "nine-mens-morris"
    seats = joining = SIDES
    events = ("place", "move", "fly", "mill", "capture", "win", "draw")
    palette_note = gettext_noop(
        "The men beside the board are still to be placed. "
        "Tap them to add one, or use Remove on them if all have been placed."
    )
    house_rules: ClassVar[Mapping[str, tuple[Choice, ...]]] = {"flying": (True, False)}

    def opening(self, colors: tuple[str, ...], first: str) -> State:
        return State((0, 0), (MEN, MEN), SIDES.index(first))

    def goes_anywhere(self, state: State, seat: int) -> bool:
        """Whether a side can reach any empty point: from its hand, or by flying."""
        return bool(state.hands[seat]) or (self.flying and state.strength(seat) == FEWEST)

    def moves(self, state: State) -> Iterator[Move]:
        """What the side to move could play, if the game is not over."""
        seat, free = state.seat, state.free
        if state.mill:
            rivals = state.men[1 - seat]
            return (Move(man, 0) for man in each(rivals ^ in_mills(rivals) or rivals))
        if state.hands[seat]:
            return (Move(0, end) for end in each(free))
        flies = self.goes_anywhere(state, seat)
        return (
            Move(man, end)
            for man in each(state.men[seat])
            for end in each(free if flies else free & NEIGHBORS[man])
        )

    def after(self, state: State, move: Move) -> State:
        (white, black), hands, seat, _, quiet = state
        start, end = move
        if not end:
            return State((white & ~start, black & ~start), hands, 1 - seat)
        if not start:
            hands = (hands[0], hands[1] - 1) if seat else (hands[0] - 1, hands[1])
        men = (white, black ^ start ^ end) if seat else (white ^ start ^ end, black)
        if not closes_mill(men[seat], end):
            return State(men, hands, 1 - seat, False, quiet + 1 if start else 0)
        # With no man on the board to take, the turn is over.
        return State(men, hands, seat, True) if men[1 - seat] else State(men, hands, 1 - seat)

    def actions(self, state: State) -> tuple[str, ...]:
        return tuple(move.action for move in self.moves(state)) if self.turn(state) else ()

    def apply(self, state: State, action: str) -> tuple[State, tuple[Event, ...]]:
        move = next((move for move in self.moves(state) if move.action == action), None)
        if not (move and (side := self.turn(state))):
            raise self.illegal(state, action)
        after = self.after(state, move)
        events = [Event(_kind(move), side, tuple(NAMES[point] for point in move if point))]
        if move.end and closes_mill(after.men[state.seat], move.end):
            events.append(Event("mill", side))
        if not self.turn(after):
            winner = self.winner(after)
            events.append(Event("win", winner) if winner else Event("draw", side))
        return after, tuple(events)

    def turn(self, state: State) -> str | None:
        return None if state.quiet >= QUIET_DRAW or self.winner(state) else SIDES[state.seat]

    def winner(self, state: State) -> str | None:
        seat = state.seat
        if state.strength(1 - seat) < FEWEST:
            return SIDES[seat]
        can_move = (
            state.mill or beside(state.men[seat]) & state.free or self.goes_anywhere(state, seat)
        )
        return None if can_move and state.strength(seat) >= FEWEST else SIDES[1 - seat]

    def is_mid_turn(self, state: State) -> bool:
        return state.mill

    def situations(self, state: State) -> Iterator[str]:
        if state.mill:
            if in_mills(state.men[1 - state.seat]):
                yield "safe-in-a-mill"
        elif state.hands[state.seat]:
            yield "placing-your-men"
        else:
            yield "fly" if self.goes_anywhere(state, state.seat) else "move"
            if min(state.strength(0), state.strength(1)) <= FEWEST + 1:
                yield "winning"
            if state.quiet >= QUIET_DRAW // 4:
                yield "draw"

    def spell_out(self, state: State, move: str) -> list[str]:
        """Players write a mill and the man that it takes as one word: `g4-g1xa7`."""
        first, _x, taken = move.partition("x")
        return [first, f"x{taken}"] if first and taken else [move]

    # Taps

    def refusal(self, state: State, taps: Sequence[str]) -> RuleError:
        own, rivals = state.men[state.seat], state.men[1 - state.seat]
        point = BITS.get(taps[-1], 0)
        if state.mill:
            if point & rivals:
                return RuleError("in_mill", gettext_noop("That man is in a mill."))
            if taps[-1] == HANDS[1 - state.seat]:
                return RuleError("in_hand", gettext_noop("Take a man from the board."))
            return RuleError("must_take", gettext_noop("Take one of the other side’s men."))
        if not point:
            if state.hands[state.seat]:
                return RuleError("no_point", gettext_noop("Tap an empty point on the board."))
            return RuleError("all_placed", gettext_noop("You have no men left to place."))
        if state.hands[state.seat] and point & own:
            return RuleError("must_place", gettext_noop("Place all your men before you slide."))
        if point & rivals:
            if state.hands[state.seat] or len(taps) > 1:
                return RuleError("taken", gettext_noop("That point is taken."))
            return RuleError("not_yours", gettext_noop("That is not your man."))
        if point & own:
            return RuleError("blocked", gettext_noop("That man is blocked."))
        if len(taps) > 1:
            return RuleError("too_far", gettext_noop("Slide along a line to the next point."))
        return RuleError("no_man", gettext_noop("Tap one of your men first."))

    # Positions

    def places(self, color: str) -> tuple[str, ...]:
        return POINTS + HANDS

    def layout(self, state: State) -> list[Piece]:
        layout = []
        for side, men, hand, count in zip(SIDES, state.men, HANDS, state.hands, strict=True):
            layout += [Piece(NAMES[man], side) for man in each(men)]
            layout += [Piece(hand, side, number=count)] if count else []
        return layout

    def rebuild(self, state: State, layout: Sequence[Piece], turn: str | None) -> State:
        for piece in layout:
            if piece.place in HANDS and piece.place != HANDS[SIDES.index(piece.side)]:
                raise RuleError("wrong_hand", gettext_noop("That hand is for the other color."))
        points = {
            s: [p.place for p in layout if p.side == s and p.place not in HANDS] for s in SIDES
        }
        white, black = (sum(p.number for p in layout if p.place == hand) for hand in HANDS)
        built = _build(points, (white, black), SIDES.index(turn) if turn else state.seat)
        if state.mill and built.seat == state.seat:
            with suppress(RuleError):
                return _with_mill(built)
        return built._replace(quiet=state.quiet)

    def put(self, state: State, piece: Piece) -> State:
        """A man put on a point comes out of his hand, while it has any. One put there joins it."""
        layout, seat = self.layout(state), SIDES.index(piece.side)
        if piece.place in HANDS:
            return self.rebuild(state, [*layout, piece], None)
        if piece in layout:
            return state
        hand = Piece(HANDS[seat], piece.side, number=max(state.hands[seat] - 1, 0))
        others = [other for other in layout if other.place not in (piece.place, hand.place)]
        return self.rebuild(state, [*others, piece, hand], None)

    def empty(self) -> State:
        return self.start()

    def format(self, state: State) -> str:
        return notation.write(
            {side: [NAMES[man] for man in each(state.men[n])] for n, side in enumerate(SIDES)},
            turn=SIDES[state.seat],
            hand=",".join(map(str, state.hands)) if any(state.hands) else None,
            mill=int(state.mill),
            quiet=state.quiet,
        )

    def parse(self, text: str) -> State:
        points, turn, extras = notation.read_lists(text, SIDES, ("hand", "mill", "quiet"))
        state = _build(points, _hands(extras.get("hand", "0,0")), SIDES.index(turn))
        mill = notation.number("mill", extras.get("mill", "0"), range(2))
        quiets = range(1 if mill else QUIET_DRAW + 1)
        quiet = notation.number("quiet", extras.get("quiet", "0"), quiets)
        return _with_mill(state) if mill else state._replace(quiet=quiet)


def _kind(move: Move) -> str:
    if not move.start:
        return "place"
    if not move.end:
        return "capture"
    return "move" if move.end & NEIGHBORS[move.start] else "fly"


def _hands(text: str) -> tuple[int, int]:
    if text.count(",") != 1:
        # Translators: "hand" is typed in a position, so it stays English.
        message = gettext_noop("hand needs two numbers, White’s and Black’s, not “%(value)s”.")
        raise RuleError("hand_count", message, value=excerpt(text))
    white, black = (notation.number("hand", count, range(MEN + 1)) for count in text.split(","))
    return white, black


def _build(points: Mapping[str, list[str]], hands: tuple[int, int], seat: int) -> State:
    notation.check_squares((point for side in SIDES for point in points[side]), POINTS)
    white, black = (sum(BITS[point] for point in points[side]) for side in SIDES)
    state = State((white, black), hands, seat)
    for index, side in enumerate(SIDES):
        notation.check_count(side, state.strength(index), MEN)
    if max(state.strength(0), state.strength(1)) < FEWEST:
        message = gettext_noop("One side needs three men or more, on the board or in hand.")
        raise RuleError("two_winners", message)
    return state


def _with_mill(state: State) -> State:
    color = named(SIDES[state.seat])
    if not in_mills(state.men[state.seat]):
        raise RuleError("no_mill", gettext_noop("%(color)s has no mill."), color=color)
    if not state.men[1 - state.seat] or state.strength(1 - state.seat) < FEWEST:
        message = gettext_noop("%(color)s has no man left to take for a mill.")
        raise RuleError("nothing_to_take", message, color=color)
    return state._replace(mill=True)
