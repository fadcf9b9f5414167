from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from games.backgammon import moves, written
from games.backgammon.moves import BAR, HOME, OFF, Side, Step, facing
from games.backgammon.written import NAMES, POINTS, WRITTEN
from games.engine import notation
from games.engine.base import BaseRules
from games.engine.dice import TWO_DICE, Dice
from games.engine.errors import RuleError, gettext_noop, named
from games.engine.plies import Event, Piece, Ply

SIDES = ("white", "black")
CHECKERS = 15
START = tuple({24: 2, 13: 5, 8: 3, 6: 5}.get(point, 0) for point in range(BAR + 1))
PLACES = {side: tuple(f"{side}:{name}" for name in NAMES) for side in SIDES}


class State(NamedTuple):
    #: White's checkers and Black's.
    checkers: tuple[Side, Side]
    #: An index into `SIDES`; None once the game is won.
    seat: int | None
    #: What is left to play, highest first.
    dice: tuple[int, ...] = ()
    #: Whether the roll for who starts is still to come.
    opening: bool = False

    @property
    def own(self) -> Side:
        """The checkers of the side to move."""
        return self.checkers[self.seat or 0]

    @property
    def rival(self) -> Side:
        return self.checkers[1 - (self.seat or 0)]


Result = tuple[State, tuple[Event, ...]]


def point_of(place: str) -> int:
    return POINTS[place.partition(":")[2]]


@lru_cache(maxsize=1024)
def steps(state: State) -> dict[str, Step]:
    """The steps that may be played now, by their actions."""
    legal = sorted(moves.legal_steps(state.own, state.rival, state.dice), reverse=True)
    return {written.action(step): step for step in legal}


@dataclass(frozen=True)
class Rules(BaseRules[State]):
    slug = "backgammon"
    seats = joining = SIDES
    events = ("roll", "doubles", "move", "hit", "enter", "point", "off", "pass", "gammon", "win")
    stacks = confirms_turns = picks_starter = True
    palette_note = gettext_noop(
        "A checker that is not on the board counts as borne off. "
        "So each side keeps its last one until you have put down another."
    )
    effort = 3

    @property
    def dice(self) -> Dice:
        return TWO_DICE

    def opening(self, colors: tuple[str, ...], first: str) -> State:
        return State((START, START), SIDES.index(first), opening=True)

    def actions(self, state: State) -> tuple[str, ...]:
        if state.seat is None:
            return ()
        return tuple(steps(state) if state.dice else self.dice.rolls)

    def apply(self, state: State, action: str) -> Result:
        if state.seat is None or action not in self.actions(state):
            raise self.illegal(state, action)
        if state.dice:
            return _move(state, state.seat, steps(state)[action])
        return _roll(state, state.seat, *self.dice.rolls[action])

    def turn(self, state: State) -> str | None:
        return None if state.seat is None else SIDES[state.seat]

    def winner(self, state: State) -> str | None:
        return next(iter(_finished(state.checkers)), None)

    def throwers(self, state: State) -> tuple[str, ...]:
        return SIDES if state.opening else super().throwers(state)

    def waiting_dice(self, state: State) -> tuple[int, ...]:
        return state.dice

    def may_happen(self, state: State, kind: str) -> bool:
        if kind == "win":
            # Doubles bear off four checkers at most.
            return CHECKERS - state.own[OFF] <= 4
        ahead = range(1, moves.rearmost(state.own))
        return kind != "hit" or any(state.rival[facing(point)] == 1 for point in ahead)

    def situations(self, state: State) -> Iterator[str]:
        if not state.dice:
            return
        own, rival = state.own, state.rival
        if own[BAR]:
            yield "enter"
        possible = {step for die in state.dice for step in moves.steps(own, rival, die)}
        if possible - set(steps(state).values()):
            yield "use-both-dice"
        if moves.rearmost(own) <= HOME:
            yield "off"
            if max(state.dice) > moves.rearmost(own):
                yield "bearing-off"
        yield "two-dice-two-moves"
        yield "the-way-home"

    def progress(self, state: State) -> dict[str, float]:
        left = (moves.pips(own) / moves.pips(START) for own in state.checkers)
        return {side: max(0, 1 - share) for side, share in zip(SIDES, left, strict=True)}

    def spell_out(self, state: State, move: str) -> list[str]:
        """A play may have several words. From the first that does not fit, they stay as typed."""
        words = move.split()
        for count in range(min(len(words), len(state.dice)), 0, -1):
            if actions := written.read(state.own, state.rival, state.dice, words[:count]):
                return [*actions, *words[count:]]
        return words

    def play_typed(self, state: State, words: Iterable[str]) -> Iterator[Ply[State]]:
        """A roll's words are read together: in `14/off 9/4`, the first waits for the second."""
        runs = groupby(words, lambda word: bool(WRITTEN.fullmatch(word)))
        return super().play_typed(state, (" ".join(run) for _is_play, run in runs))

    # Taps

    def shortcuts(self, state: State) -> dict[tuple[str, ...], tuple[str, ...]]:
        """A tap plays several dice with one checker, unless the way there is a real choice."""
        places = PLACES[self.turn(state) or SIDES[0]]
        return {
            (places[start], places[end]): way
            for (start, end), [way, *others] in self._journeys(state).items()
            if way[1:] and not others
        }

    def _journeys(self, state: State) -> dict[tuple[int, int], list[tuple[str, ...]]]:
        """How one checker can go from a point to another: in the fewest steps, then hits.

        There are two ways where the dice, in either order, hit different checkers.
        """

        def onward(state: State, start: int | None) -> Iterator[tuple[int, int, int, list[str]]]:
            for action, step in steps(state).items():
                if start in (None, step.start):
                    hit = _hits(state, step)
                    yield hit, step.start, step.end, [action]
                    for hits, _, end, rest in onward(self.apply(state, action)[0], step.end):
                        yield hit + hits, step.start, end, [action, *rest]

        worst_first = sorted(onward(state, None), key=lambda way: (-len(way[3]), -way[0]))
        journeys: dict[tuple[int, int], list[tuple[str, ...]]] = {}
        costs: dict[tuple[int, int], tuple[int, int]] = {}
        for hits, start, end, actions in worst_first:
            ends, cost = (start, end), (len(actions), hits)
            is_rival = (
                costs.get(ends) == cost
                and len(actions) > 1
                and _hits(state, steps(state)[actions[0]])
            )
            journeys[ends] = [tuple(actions), *(journeys[ends] if is_rival else ())]
            costs[ends] = cost
        return journeys

    def may_join(self, state: State, held: str, place: str) -> bool:
        distance = point_of(held) - point_of(place)
        return point_of(place) == OFF or 0 < distance <= HOME or distance in _sums(state.dice)

    def refusal(self, state: State, taps: Sequence[str]) -> RuleError:
        own, rival, start, end = state.own, state.rival, point_of(taps[0]), point_of(taps[-1])
        if own[BAR] and (start != BAR or (end != BAR and own[end] and end < BAR - HOME)):
            return RuleError("on_bar", gettext_noop("Enter from the bar first."))
        if start == OFF or not own[start]:
            return RuleError("not_yours", gettext_noop("Tap one of your own checkers."))
        possible = (step for die in state.dice for step in moves.steps(own, rival, die))
        for step in possible:
            if state.dice[1:] and step.start == start and end in (start, step.end):
                message = gettext_noop("That would leave the %(die)s unplayed.")
                return RuleError("unplayed", message, die=max(moves.without(state.dice, step.die)))
        ways = self._journeys(state).get((start, end), [])
        if ways[1:]:
            return RuleError("which_way", gettext_noop("Which way? Play one die at a time."))
        if ways and ways[0][1:]:
            return RuleError("one_die", gettext_noop("Play one die at a time."))
        if start == end:
            return RuleError("stuck", gettext_noop("That checker cannot play these dice."))
        if end > start:
            return RuleError("backward", gettext_noop("Your checkers move the other way."))
        if end == OFF and moves.rearmost(own) > HOME:
            return RuleError("not_home", gettext_noop("Bring all of your checkers home first."))
        if end == OFF and max(state.dice) > start:
            return RuleError("not_rearmost", gettext_noop("Play your highest point first."))
        if end != OFF and rival[facing(end)] > 1:
            # Translators: the other side has two checkers or more on that triangle.
            return RuleError("closed", gettext_noop("That point is closed."))
        if start - end in _sums(state.dice):
            return RuleError("no_way", gettext_noop("It must land on an open point on the way."))
        # Translators: the point that was tapped is that many points away.
        message = gettext_noop("That is %(distance)s away, and no die shows it.")
        return RuleError("distance", message, distance=start - end)

    # Positions

    def places(self, color: str) -> tuple[str, ...]:
        return PLACES[color]

    def layout(self, state: State) -> list[Piece]:
        return [
            Piece(PLACES[side][point], side, "", count)
            for side, own in zip(SIDES, state.checkers, strict=True)
            for point, count in enumerate(own)
            if count
        ]

    def empty(self) -> State:
        """With no checker at all, a side would have won."""
        return self.parse("white=24 black=24")

    def rebuild(self, state: State, layout: Sequence[Piece], turn: str | None) -> State:
        """Checkers come from their tray, and go back to it."""
        points = {side: list[int]() for side in SIDES}
        for place, side, _kind, number in layout:
            points[side] += [point_of(place)] * number
        built = _build(points, turn or self.turn(state) or SIDES[0])
        if built[:2] == state[:2]:
            return state
        with suppress(RuleError):
            return _with_dice(built, state.dice)
        return built

    def format(self, state: State) -> str:
        points = {
            side: [point for point, count in enumerate(own) for _ in range(count)]
            for side, own in zip(SIDES, state.checkers, strict=True)
        }
        dice = ",".join(map(str, state.dice))
        return notation.write(points, turn=self.turn(state), dice=dice, opening=int(state.opening))

    def parse(self, text: str) -> State:
        own, turn, extras = notation.read_lists(text, SIDES, ("dice", "opening"))
        points = {}
        for side, typed in own.items():
            notation.check_count(side, len(typed), CHECKERS)
            numbers = (str(POINTS.get(item, item)) for item in typed)
            points[side] = [notation.number(named(side), n, range(BAR + 1)) for n in numbers]
        faces = extras["dice"].split(",") if extras.get("dice", "0") != "0" else []
        dice = sorted((notation.number("dice", face, range(1, 7)) for face in faces), reverse=True)
        state = _with_dice(_build(points, turn), tuple(dice))
        is_opening = notation.number("opening", extras.get("opening", "0"), range(1 if dice else 2))
        return state._replace(opening=bool(is_opening) and state.seat is not None)


def _hits(state: State, step: Step) -> int:
    return 0 if step.end == OFF else state.rival[facing(step.end)]


def _sums(dice: tuple[int, ...]) -> set[int]:
    """How far several of the dice take one checker."""
    return {sum(dice[:count]) for count in (2, 3, 4)}


def _roll(state: State, seat: int, first: int, second: int) -> Result:
    side = SIDES[seat]
    events = [Event("roll", side, amount=first + second, cause="opening" if state.opening else "")]
    if state.opening and first == second:
        return state, tuple(events)
    if state.opening:
        seat = int(second > first)
    if first == second:
        events.append(Event("doubles", side, amount=first))
    dice = (first,) * 4 if first == second else (max(first, second), min(first, second))
    return _go_on(State(state.checkers, seat, dice), seat, events)


def _move(state: State, seat: int, step: Step) -> Result:
    side, other = SIDES[seat], SIDES[1 - seat]
    own, rival = moves.after(state.own, state.rival, step)
    checkers, end = (rival, own) if seat else (own, rival), PLACES[side][step.end]
    events = [Event("move", side, (PLACES[side][step.start], end), step.die)]
    if step.start == BAR:
        events.append(Event("enter", side, (end,)))
    if rival != state.rival:
        events.append(Event("hit", other, (PLACES[other][facing(step.end)], PLACES[other][BAR])))
    if step.end == OFF:
        events.append(Event("off", side, (end,)))
    elif own[step.end] == 2:
        events.append(Event("point", side, (end,)))
    if own[OFF] < CHECKERS:
        return _go_on(State(checkers, seat, moves.without(state.dice, step.die)), seat, events)
    if not rival[OFF]:
        is_backgammon = moves.rearmost(rival) >= facing(HOME)
        events.append(Event("gammon", side, (), 2 + is_backgammon, "backgammon" * is_backgammon))
    return State(checkers, None), (*events, Event("win", side))


def _go_on(state: State, seat: int, events: list[Event]) -> Result:
    """The turn passes once no die is left that can be played."""
    if steps(state):
        return state, tuple(events)
    if state.dice:
        events.append(Event("pass", SIDES[seat], amount=state.dice[0]))
    return State(state.checkers, 1 - seat), tuple(events)


def _finished(checkers: tuple[Side, Side]) -> list[str]:
    return [side for side, own in zip(SIDES, checkers, strict=True) if own[OFF] == CHECKERS]


def _build(points: dict[str, list[int]], turn: str) -> State:
    sides = []
    for side in SIDES:
        counts = [points[side].count(point) for point in range(1, BAR + 1)]
        notation.check_count(side, sum(counts), CHECKERS)
        sides.append((CHECKERS - sum(counts), *counts))
    white, black = sides
    for point in range(1, BAR):
        if white[point] and black[facing(point)]:
            message = gettext_noop("White’s %(one)s and Black’s %(other)s are the same point.")
            raise RuleError("shared_point", message, one=point, other=facing(point))
    is_won = notation.is_won(_finished((white, black)))
    return State((white, black), None if is_won else SIDES.index(turn))


def _with_dice(state: State, dice: tuple[int, ...]) -> State:
    state = state._replace(dice=dice)
    if len(dice) > 4 or (len(dice) > 2 and len(set(dice)) > 1):
        raise RuleError("bad_dice", gettext_noop("There are two dice, or up to four of a double."))
    if dice and (state.seat is None or not steps(state)):
        raise RuleError("unplayable_die", gettext_noop("No checker can play those dice."))
    return state
