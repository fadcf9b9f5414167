import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import ClassVar, NamedTuple

from games.checkers.squares import ALL, BITS, FAR_ROWS, NAMES, PLACES, SHIFTS, each, mask
from games.engine import notation
from games.engine.base import BaseRules, Choice
from games.engine.errors import RuleError, gettext_noop, named
from games.engine.plies import Event, Piece

SIDES = ("black", "white")
KING = "king"
MEN, QUIET_DRAW = 12, 80
#: A position as other programs write it: `B:W18,K24:B12,16`.
FEN = re.compile(r'(?:\[fen ?")?([bw])((?::[bw][k\d,-]*){1,2})\.?(?:"\])?')


class State(NamedTuple):
    #: Black's squares and White's, as bits.
    pieces: tuple[int, int]
    kings: int
    #: An index into `SIDES`. In a finished game, who was to move.
    seat: int
    #: The piece that must jump on, or 0.
    jumping: int = 0
    #: The king steps since the last jump or move of a man.
    quiet: int = 0


class Move(NamedTuple):
    start: int
    end: int
    #: The piece that is jumped, or 0.
    over: int = 0

    @property
    def action(self) -> str:
        return f"{NAMES[self.start]}{'x' if self.over else '-'}{NAMES[self.end]}"


@dataclass(frozen=True)
class Rules(BaseRules[State]):
    must_jump: bool = True

    slug = "checkers"
    seats = joining = SIDES
    events = ("move", "capture", "chain", "crown", "win", "draw")
    house_rules: ClassVar[Mapping[str, tuple[Choice, ...]]] = {"must_jump": (True, False)}

    def opening(self, colors: tuple[str, ...], first: str) -> State:
        return State((mask(*range(1, 13)), mask(*range(21, 33))), 0, SIDES.index(first))

    def moves(self, state: State) -> list[Move]:
        """What the side to move could play, if the game is not drawn."""
        found = jumps(state)
        return found if found and (self.must_jump or state.jumping) else found + steps(state)

    def after(self, state: State, move: Move) -> State:
        (black, white), kings, seat, _, quiet = state
        start, end, over = move
        was_king = kings & start
        is_crowned = not was_king and end & FAR_ROWS[seat]
        kings = kings & ~(start | over) | (end if was_king or is_crowned else 0)
        pieces = (
            (black ^ over, white ^ start ^ end) if seat else (black ^ start ^ end, white ^ over)
        )
        if over and not is_crowned and jumps(going_on := State(pieces, kings, seat, end)):
            return going_on
        return State(pieces, kings, 1 - seat, 0, quiet + 1 if was_king and not over else 0)

    def actions(self, state: State) -> tuple[str, ...]:
        return tuple(move.action for move in sorted(self.moves(state)) if self.turn(state))

    def apply(self, state: State, action: str) -> tuple[State, tuple[Event, ...]]:
        move = next((move for move in self.moves(state) if move.action == action), None)
        if not (move and (side := self.turn(state))):
            raise self.illegal(state, action)
        after, end = self.after(state, move), NAMES[move.end]
        events = [Event("move", side, (NAMES[move.start], end))]
        if move.over:
            events.append(Event("capture", side, (NAMES[move.over],)))
        if state.jumping:
            events.append(Event("chain", side))
        if after.kings & move.end and not state.kings & move.start:
            events.append(Event("crown", side, (end,)))
        if not self.turn(after):
            winner = self.winner(after)
            events.append(Event("win", winner) if winner else Event("draw", side))
        return after, tuple(events)

    def turn(self, state: State) -> str | None:
        return SIDES[state.seat] if state.quiet < QUIET_DRAW and can_move(state) else None

    def winner(self, state: State) -> str | None:
        return None if can_move(state) else SIDES[1 - state.seat]

    def is_mid_turn(self, state: State) -> bool:
        return bool(state.jumping)

    def situations(self, state: State) -> Iterator[str]:
        if state.jumping:
            yield "chain"
        if not jumps(state):
            yield "moving"
        elif self.must_jump:
            yield "you-must-jump"
        if min(own.bit_count() for own in state.pieces) <= 3:
            yield "winning"
        if state.quiet >= QUIET_DRAW // 4:
            yield "draws"

    def spell_out(self, state: State, move: str) -> list[str]:
        """A long jump may leave out squares on its way, as long as only one jump fits."""
        squares = move.split("x")
        hops = [f"{start}x{end}" for start, end in pairwise(squares)]
        if not hops or move in self.actions(state):
            return [move]
        ways = self._jump_ways(state)
        ending_there = ways.get((squares[0], squares[-1]), [])
        fitting = [way for way in ending_there if _lands_on(way, squares[1:])]
        if not fitting or any(list(way[: len(hops)]) == hops for way in chain(*ways.values())):
            return hops
        # A king may go around a ring either way, to the same effect.
        if len({frozenset(map(_jumped, way)) for way in fitting}) > 1:
            raise RuleError(
                "which_way",
                gettext_noop("“%(move)s” can go more than one way. Write one of: %(ways)s."),
                move=move,
                ways=", ".join(map(in_one_word, fitting)),
            )
        return list(fitting[0])

    # Taps

    def shortcuts(self, state: State) -> dict[tuple[str, ...], tuple[str, ...]]:
        """A tap on the end of a double jump plays all of it, if there is only one way there."""
        singles = {self.taps(state, action) for action in self.actions(state)}
        return {
            ends: way
            for ends, [way, *others] in self._jump_ways(state).items()
            if not others and ends not in singles and ends[0] != ends[1]
        }

    def _jump_ways(self, state: State) -> dict[tuple[str, ...], list[tuple[str, ...]]]:
        """Where there is a jump: the actions of each whole turn, by its first and last squares."""
        ways: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
        for way in self.ways(state) if jumps(state) else ():
            ends = way[0].trips[0].path[0], way[-1].trips[0].path[-1]
            ways.setdefault(ends, []).append(tuple(ply.action for ply in way))
        return ways

    def refusal(self, state: State, taps: Sequence[str]) -> RuleError:
        own, start, end = state.pieces[state.seat], BITS[taps[0]], BITS[taps[-1]]
        if not start & own:
            return super().refusal(state, taps)
        ways = self._jump_ways(state) if start != end else {}
        if len(ways.get((taps[0], taps[-1]), ())) > 1:
            return RuleError("which_way", gettext_noop("Which way? Tap one jump at a time."))
        onward = (way for (first, _last), each in ways.items() if first == taps[0] for way in each)
        if any(action.endswith(f"x{taps[-1]}") for way in onward for action in way[1:]):
            return RuleError("one_jump", gettext_noop("Tap one jump at a time."))
        if state.jumping:
            message = gettext_noop("You must jump on with the piece on %(square)s.")
            return RuleError("must_jump_on", message, square=NAMES[state.jumping])
        if self.must_jump and jumps(state):
            return RuleError("must_jump", gettext_noop("You must jump."))
        if start == end:
            return RuleError("blocked", gettext_noop("That piece is blocked."))
        if end & sum(state.pieces):
            return RuleError("taken", gettext_noop("That square is taken."))
        if not start & state.kings and (end < start) != bool(state.seat):
            return RuleError("backward", gettext_noop("Only a king can move backward."))
        return RuleError("too_far", gettext_noop("Move one square along a diagonal."))

    # Positions

    @property
    def palette(self) -> tuple[tuple[str, str], ...]:
        return tuple((side, kind) for side in SIDES for kind in ("", KING))

    def places(self, color: str) -> tuple[str, ...]:
        return PLACES

    def layout(self, state: State) -> list[Piece]:
        return [
            Piece(NAMES[bit], side, KING if bit & state.kings else "")
            for side, own in zip(SIDES, state.pieces, strict=True)
            for bit in each(own)
        ]

    def rebuild(self, state: State, layout: Sequence[Piece], turn: str | None) -> State:
        built = _build(layout, SIDES.index(turn) if turn else state.seat)
        with suppress(RuleError):
            return _with_jumping(built, state.jumping)._replace(quiet=state.quiet)
        return built

    def format(self, state: State) -> str:
        layout = self.layout(state)
        own = {s: [p.kind[:1] + p.place for p in layout if p.side == s] for s in SIDES}
        jumping = NAMES.get(state.jumping)
        return notation.write(own, turn=SIDES[state.seat], jumping=jumping, quiet=state.quiet)

    def parse(self, text: str) -> State:
        own, turn, extras = notation.read_lists(_from_fen(text), SIDES, ("jumping", "quiet"))
        layout = [
            Piece(item.removeprefix("k"), side, KING if item.startswith("k") else "")
            for side in SIDES
            for item in own[side]
        ]
        jumping = notation.number("jumping", extras.get("jumping", "0"), range(33))
        quiet = notation.number("quiet", extras.get("quiet", "0"), range(1 if jumping else 81))
        state = _with_jumping(_build(layout, SIDES.index(turn)), BITS.get(str(jumping), 0))
        return state._replace(quiet=quiet)


def in_one_word(actions: Sequence[str]) -> str:
    """The actions of a turn as players write them: `6x15x24`."""
    return "x".join([actions[0], *(action.partition("x")[2] for action in actions[1:])])


def _lands_on(hops: Sequence[str], squares: Sequence[str]) -> bool:
    """Whether a jump touches down on these squares in this order, whatever others it does."""
    landings = (hop.partition("x")[2] for hop in hops)
    return all(square in landings for square in squares)


def _jumped(hop: str) -> int:
    """The number of the bit that lies halfway along a hop."""
    return sum(BITS[square].bit_length() for square in hop.split("x")) // 2


def _movers(state: State) -> tuple[int, int, int, int]:
    """The pieces that may go down the board and those that may go up; the rivals; the free."""
    (black, white), kings, seat, jumping, _ = state
    own = jumping or (white if seat else black)
    down, up = (own & kings, own) if seat else (own, own & kings)
    return down, up, black if seat else white, ALL ^ black ^ white


def steps(state: State) -> list[Move]:
    down, up, _rivals, free = _movers(state)
    return [
        *(Move(end >> n, end) for n in SHIFTS for end in each(down << n & free)),
        *(Move(end << n, end) for n in SHIFTS for end in each(up >> n & free)),
    ]


def jumps(state: State) -> list[Move]:
    down, up, rivals, free = _movers(state)
    found = []
    for n in SHIFTS:
        if ends := (down << n & rivals) << n & free:
            found += [Move(end >> 2 * n, end, end >> n) for end in each(ends)]
        if ends := (up >> n & rivals) >> n & free:
            found += [Move(end << 2 * n, end, end << n) for end in each(ends)]
    return found


def can_move(state: State) -> bool:
    down, up, _rivals, free = _movers(state)
    return bool((down << 4 | down << 5 | up >> 4 | up >> 5) & free or jumps(state))


def _build(layout: Sequence[Piece], seat: int) -> State:
    notation.check_squares((piece.place for piece in layout), PLACES)
    black, white = (sum(BITS[p.place] for p in layout if p.side == side) for side in SIDES)
    kings = sum(BITS[piece.place] for piece in layout if piece.kind)
    for side, own, far_row in zip(SIDES, (black, white), FAR_ROWS, strict=True):
        notation.check_count(side, own.bit_count(), MEN)
        for bit in each(own & far_row & ~kings):
            message = gettext_noop("%(color)s cannot have a man on %(square)s: it would be a king.")
            raise RuleError("uncrowned", message, color=named(side), square=NAMES[bit])
    return State((black, white), kings, seat)


def _with_jumping(state: State, bit: int) -> State:
    state = state._replace(jumping=bit)
    if bit and not (bit & state.pieces[state.seat] and jumps(state)):
        message = gettext_noop("%(color)s has no piece on %(square)s that can jump on.")
        raise RuleError("no_jump", message, color=named(SIDES[state.seat]), square=NAMES[bit])
    return state


def _from_fen(text: str) -> str:
    """A position in PDN's FEN as we write it; any other text as it is."""
    if len(text) > notation.MAX_LENGTH or not (fen := FEN.fullmatch("".join(text.lower().split()))):
        return text

    def run(found: re.Match[str]) -> str:
        return ",".join(f"{found[1]}{n}" for n in range(int(found[2]), int(found[3]) + 1))

    names = {side[0]: side for side in SIDES}
    lists = re.sub(r"(k?)(\d\d?)-(\d\d?)", run, fen[2]).split(":")[1:]
    return " ".join(
        [*(f"{names[own[0]]}={own[1:] or '-'}" for own in lists), f"turn={names[fen[1]]}"]
    )
