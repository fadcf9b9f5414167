from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from games.engine import notation
from games.engine.base import BaseRules, Choice
from games.engine.errors import RuleError, gettext_noop, named, ngettext_noop
from games.engine.plies import Event, Piece

SIDES = ("south", "north")
#: Every place, in the order of sowing. The rules know a place by its index here.
PLACES = tuple(f"{side}:{name}" for side in SIDES for name in (*"123456", "store"))
#: For South and for North: the pits, and the store.
PITS, STORES = (range(6), range(7, 13)), (6, 13)
ACTIONS = {pit: f"m{number}" for row in PITS for number, pit in enumerate(row, start=1)}
MOST_SEEDS = 72
#: For each pit, where its seeds fall, however many: everywhere but in the opponent's store.
ROUNDS = {
    pit: [place % 14 for place in range(pit + 1, 2 * MOST_SEEDS) if place % 14 != STORES[1 - seat]]
    for seat, row in enumerate(PITS)
    for pit in row
}


class State(NamedTuple):
    #: How many lie on each of `PLACES`.
    seeds: tuple[int, ...]
    #: An index into `SIDES`; None once either row is empty.
    seat: int | None


def facing(pit: int) -> int:
    return 12 - pit


def owner(place: str) -> str:
    return place.partition(":")[0]


def in_row(seeds: Sequence[int], seat: int) -> int:
    return sum(seeds[PITS[seat].start : STORES[seat]])


@dataclass(frozen=True)
class Rules(BaseRules[State]):
    seeds: int = 4
    empty_capture: bool = False

    slug = "mancala"
    seats = joining = SIDES
    events = ("sow", "again", "capture", "sweep", "win", "draw")
    house_rules: ClassVar[Mapping[str, tuple[Choice, ...]]] = {
        "seeds": (4, 3, 6),
        "empty_capture": (False, True),
    }
    stacks = True

    def opening(self, colors: tuple[str, ...], first: str) -> State:
        return State((*[self.seeds] * 6, 0) * 2, SIDES.index(first))

    def pits(self, state: State) -> list[int]:
        """The pits that the side to move can sow."""
        return [] if state.seat is None else [pit for pit in PITS[state.seat] if state.seeds[pit]]

    def sow(self, before: Sequence[int], pit: int) -> tuple[list[int], int, int]:
        """The seeds after sowing and any capture; where the last one fell; how many it took."""
        seeds, seat, taken = list(before), pit // 7, 0
        hand, seeds[pit] = seeds[pit], 0
        for last in ROUNDS[pit][:hand]:
            seeds[last] += 1
        if seeds[last] == 1 and last in PITS[seat] and (seeds[facing(last)] or self.empty_capture):
            taken = 1 + seeds[facing(last)]
            seeds[STORES[seat]] += taken
            seeds[last] = seeds[facing(last)] = 0
        return seeds, last, taken

    def after(self, state: State, pit: int) -> State:
        seeds, last, _taken = self.sow(state.seeds, pit)
        if any(seeds[:6]) and any(seeds[7:13]):
            seat = pit // 7
            return State(tuple(seeds), seat if last in STORES else 1 - seat)
        return State((*[0] * 6, sum(seeds[:7]), *[0] * 6, sum(seeds[7:])), None)

    def actions(self, state: State) -> tuple[str, ...]:
        return tuple(ACTIONS[pit] for pit in self.pits(state))

    def apply(self, state: State, action: str) -> tuple[State, tuple[Event, ...]]:
        pit = next((pit for pit in self.pits(state) if ACTIONS[pit] == action), None)
        if pit is None:
            raise self.illegal(state, action)
        side, hand, after = SIDES[pit // 7], state.seeds[pit], self.after(state, pit)
        seeds, last, taken = self.sow(state.seeds, pit)
        path = tuple(PLACES[place] for place in (pit, *ROUNDS[pit][:hand]))
        events = [Event("sow", side, path, hand)]
        if taken:
            events.append(Event("capture", side, (PLACES[last],), taken))
        if after.seat == state.seat:
            events.append(Event("again", side))
        if after.seat is None:
            for seat, sweeper in enumerate(SIDES):
                if left := in_row(seeds, seat):
                    events.append(Event("sweep", sweeper, amount=left))
            winner = self.winner(after)
            events.append(Event("win", winner) if winner else Event("draw", side))
        return after, tuple(events)

    def turn(self, state: State) -> str | None:
        return None if state.seat is None else SIDES[state.seat]

    def winner(self, state: State) -> str | None:
        # A diagram may show the end before the sweep, so a side's own pits count too.
        south, north = sum(state.seeds[:7]), sum(state.seeds[7:])
        return SIDES[north > south] if state.seat is None and south != north else None

    def situations(self, state: State) -> Iterator[str]:
        yield "sowing-seeds"
        seat = state.seat or 0
        # From a pit, the other side's store is seven places beyond one's own.
        if any(pit + state.seeds[pit] >= STORES[seat] + 7 for pit in PITS[seat]):
            yield "the-long-way-around"
        if min(in_row(state.seeds, 0), in_row(state.seeds, 1)) <= 4:
            yield "sweep"
        if sum(state.seeds[store] for store in STORES) * 2 >= sum(state.seeds):
            yield "winning"

    # Taps

    def taps(self, state: State, action: str) -> tuple[str, ...]:
        return super().taps(state, action)[:1]

    def refusal(self, state: State, taps: Sequence[str]) -> RuleError:
        if PLACES.index(taps[-1]) in STORES:
            return RuleError("store", gettext_noop("Seeds in a store stay there."))
        if owner(taps[-1]) != self.turn(state):
            return RuleError("not_yours", gettext_noop("That pit is not in your row."))
        return RuleError("empty_pit", gettext_noop("That pit is empty."))

    # Positions

    @property
    def palette(self) -> tuple[tuple[str, str], ...]:
        """One seed serves both sides: it belongs to whoever owns the place that it is put on."""
        return ((SIDES[0], ""),)

    def put(self, state: State, piece: Piece) -> State:
        return self.rebuild(state, [*self.layout(state), piece], None)

    def places(self, color: str) -> tuple[str, ...]:
        return PLACES

    def layout(self, state: State) -> list[Piece]:
        counts = zip(PLACES, state.seeds, strict=True)
        return [Piece(place, owner(place), number=count) for place, count in counts if count]

    def rebuild(self, state: State, layout: Sequence[Piece], turn: str | None) -> State:
        notation.check_squares({piece.place for piece in layout}, PLACES)
        seeds = [sum(piece.number for piece in layout if piece.place == place) for place in PLACES]
        return self._build(seeds, turn or self.turn(state) or SIDES[0])

    def format(self, state: State) -> str:
        rows = dict(zip(SIDES, (state.seeds[:7], state.seeds[7:]), strict=True))
        return notation.write(rows, turn=self.turn(state))

    def parse(self, text: str) -> State:
        own, turn, _extras = notation.read_lists(text, SIDES)
        return self._build([count for side in SIDES for count in _counts(side, own[side])], turn)

    def _build(self, seeds: list[int], turn: str) -> State:
        """Nothing is swept here, so that an editor can fill one row before the other."""
        if sum(seeds) > 12 * self.seeds:
            message = ngettext_noop(
                "That makes %(count)s seed, and the game has only %(most)s.",
                "That makes %(count)s seeds, and the game has only %(most)s.",
                sum(seeds),
            )
            raise RuleError("too_many_pieces", message, count=sum(seeds), most=12 * self.seeds)
        is_over = not (in_row(seeds, 0) and in_row(seeds, 1))
        return State(tuple(seeds), None if is_over else SIDES.index(turn))


def _counts(side: str, typed: list[str]) -> list[int]:
    if len(typed) not in (0, 7):
        message = gettext_noop("%(color)s needs 7 numbers, six pits and a store, not %(count)s.")
        raise RuleError("pit_count", message, color=named(side), count=len(typed))
    return [notation.number(named(side), item, range(MOST_SEEDS + 1)) for item in typed] or [0] * 7
