"""How often Ludo's computer players win, and how fast: `python -m benchmarks.strength`."""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import mean, quantiles
from time import perf_counter

from benchmarks.contests import interval
from benchmarks.report import Row, ms
from games import catalog
from games.engine.coach import EASY, STRONG

RANDOM = "random"
GAMES, SEED = 4000, "strength"
LEAST_WINS, MOST_SECONDS = 0.7, 0.01


def contest(level: str, rivals: str, games: int, seed: str) -> tuple[int, list[float]]:
    """One player's wins against three rivals, seats rotated, and the seconds each choice took."""
    game = catalog.get("ludo")
    coach = catalog.coach(game)
    wins, seconds = 0, []
    for number in range(games):
        random = Random(f"{seed} {number}")
        color, state = game.seats[number % 4], game.start(4)
        while actions := game.actions(state):
            player = level if game.turn(state) == color else rivals
            if player == RANDOM or game.awaits_roll(state) or len(actions) == 1:
                action = random.choice(actions)
            else:
                began = perf_counter()
                action = coach.choose(state, player)
                if player == level:
                    seconds.append(perf_counter() - began)
            state, _ = game.apply(state, action)
        wins += game.winner(state) == color
    return wins, seconds


def measure() -> Iterator[Row]:
    for level in (STRONG, EASY):
        wins, seconds = contest(level, RANDOM, GAMES, SEED)
        low, high = interval(wins, GAMES)
        share = Row(f"{level.title()}, wins", f"{wins / GAMES:.1%} ({low:.1%} to {high:.1%})")
        time = Row(f"{level.title()}, a decision", ms(mean(seconds)))
        if level == STRONG:
            share = share._replace(target=f"≥ {LEAST_WINS:.0%}", met=wins / GAMES >= LEAST_WINS)
            time = time._replace(target=f"≤ {ms(MOST_SECONDS)}", met=mean(seconds) <= MOST_SECONDS)
        yield from (share, time)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--rivals", choices=(RANDOM, EASY), default=RANDOM)
    options = parser.parse_args()
    if options.games < 1:
        parser.error(f"--games must be at least 1, not {options.games}")
    print(f"{options.games:,} games against three {options.rivals} players; an even share is 25%")
    for level in (STRONG, EASY):
        if level != options.rivals:
            wins, seconds = contest(level, options.rivals, options.games, options.seed)
            low, high = interval(wins, options.games)
            print(
                f"{level.title()} wins {wins / options.games:.1%} "
                f"(95% interval {low:.1%} to {high:.1%}); a decision takes "
                f"{mean(seconds) * 1000:.2f} ms, and 99 in 100 under "
                f"{quantiles(seconds, n=100)[-1] * 1000:.2f} ms"
            )


if __name__ == "__main__":
    main()
