"""Games between two players. This needs only the standard library, so the peers can use it."""

from collections.abc import Callable
from math import sqrt
from statistics import NormalDist
from time import process_time
from typing import Any, NamedTuple, Protocol

from games import catalog
from games.engine.base import AnyRules


class Rival(Protocol):
    def choose(self, state: Any) -> str: ...

    def hear(self, action: str) -> bool:
        """Take note of an action by either side. False if the rival calls the game off there."""


class Level:
    """Our own computer as a rival."""

    def __init__(self, rules: AnyRules, level: str, seed: str) -> None:
        self.coach, self.level = catalog.coach(rules, seed), level

    def choose(self, state: Any) -> str:
        return self.coach.choose(state, self.level)

    def hear(self, action: str) -> bool:
        return True


class Result(NamedTuple):
    games: int
    #: A draw is a half.
    points: float
    #: The mean CPU time of a turn in which there was a choice.
    seconds: float


def contest(rules: AnyRules, level: str, new_rival: Callable[[int], Rival], games: int) -> Result:
    """The level's result against a rival, sides alternating. Each game's number is its seed."""
    points, seconds, turns = 0.0, 0.0, 0
    for number in range(games):
        coach, rival = catalog.coach(rules, f"contest {number}"), new_rival(number)
        side, state, throws, has_chosen = rules.seats[number % 2], rules.start(), 0, False
        while actions := rules.actions(state):
            if rules.dice and rules.awaits_roll(state):
                action = rules.dice.throw(f"contest {number}", throws := throws + 1)
            elif rules.turn(state) != side:
                action = rival.choose(state)
            else:
                began = process_time()
                action = coach.choose(state, level)
                seconds += process_time() - began
                has_chosen |= len(actions) > 1
            state, _events = rules.apply(state, action)
            if not rules.is_mid_turn(state):
                turns, has_chosen = turns + has_chosen, False
            if not rival.hear(action):
                break
        winner = rules.winner(state)
        points += (winner == side) if winner else 0.5
    return Result(games, points, seconds / turns)


def interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of the points."""
    z = NormalDist().inv_cdf(0.975)
    middle = points + z**2 / 2
    margin = z * sqrt(points * (games - points) / games + z**2 / 4)
    return (middle - margin) / (games + z**2), (middle + margin) / (games + z**2)
