"""Solves a board. Pieces never interact, so all odds follow from how long one piece takes."""

from collections import defaultdict
from functools import lru_cache
from operator import mul

from games.engine.dice import ROLLS
from games.engine.errors import RuleError, ngettext_noop
from games.snakes.rules import GOAL, Rules

#: For turn 1, 2, 3 and so on: the chance to finish in that turn, if the piece is still going.
#: The last one holds for every later turn too.
Pace = tuple[float, ...]

NEGLIGIBLE = 1e-13
#: A longer run of sixes is too rare to change a float.
MAX_RUN = 40
MAX_TURNS = 10_000


@lru_cache(maxsize=16)
def paces(game: Rules) -> tuple[Pace, ...]:
    """The pace of a piece on each square short of the goal."""
    ends = [[_rest(game, square, die) for die in ROLLS.values()] for square in range(GOAL)]
    turns = [_turn(game, ends, square) for square in range(GOAL)]
    finishing = [0.0] * GOAL + [1.0]
    going = [1.0] * GOAL
    table = [[0.0] * GOAL]
    for _ in range(MAX_TURNS):
        finishing = [sum(map(mul, t.values(), map(finishing.__getitem__, t))) for t in turns]
        table.append(list(map(_share, finishing, going)))
        going = [left - done for left, done in zip(going, finishing, strict=True)]
        if all(map(_settled, table[-2], table[-1], going)):
            return tuple(zip(*table[1:], strict=True))
        finishing.append(0.0)
    raise RuleError(
        "unsolved",
        ngettext_noop(
            "The odds on this board do not settle within %(limit)s turn.",
            "The odds on this board do not settle within %(limit)s turns.",
            MAX_TURNS,
        ),
        limit=MAX_TURNS,
    )


def race(field: list[Pace]) -> list[float]:
    """The chance that each piece is the first to finish, if they take turns in this order."""
    wins, undecided = [0.0] * len(field), 1.0
    for round_ in zip(*field, strict=True):
        for index, chance in enumerate(round_):
            win = undecided * chance
            wins[index] += win
            undecided -= win
    # Every later round is like the last, so they share out what is left as one of them does.
    shares, going = [], 1.0
    for pace in field:
        shares.append(going * pace[-1])
        going -= shares[-1]
    return [win + undecided * share / sum(shares) for win, share in zip(wins, shares, strict=True)]


def mean_turns(pace: Pace) -> float:
    turns, going = 0.0, 1.0
    for chance in pace:
        turns += going
        going -= going * chance
    return turns + going / pace[-1]


def _rest(game: Rules, square: int, die: int) -> int:
    """A piece imagined on a foot or a head takes no jump on a roll that does not move it."""
    return game.destination(square, die) if len(game.walk(square, die)) > 1 else square


def _turn(game: Rules, ends: list[list[int]], square: int) -> dict[int, float]:
    """The squares on which a whole turn from this one can end, each with its chance."""
    rests: dict[int, float] = defaultdict(float)
    rolling = [(square, 1.0)]
    for _ in range(MAX_RUN):
        starts, rolling = rolling, []
        for start, chance in starts:
            each = chance / len(ROLLS)
            for die, end in zip(ROLLS.values(), ends[start], strict=True):
                if game.rolls_again(die) and end != GOAL:
                    rolling.append((end, each))
                else:
                    rests[end] += each
    return rests


def _share(finishing: float, going: float) -> float:
    return min(finishing / going, 1.0) if going > NEGLIGIBLE else 1.0


def _settled(before: float, now: float, going: float) -> bool:
    return abs(now - before) * going < NEGLIGIBLE * now
