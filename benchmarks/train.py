"""Learns the weights of Ludo's Strong player: `python -m benchmarks.train`.

The learner plays three random players, and picks each move with a chance that grows with its
score. A second set of weights, the critic, estimates the chance to win, and so tells how much
better than expected each move turned out. After each batch of games a least-squares fit says which
features those surprises went with, and the weights move that way (a natural actor-critic).
"""

import json
from collections import defaultdict
from math import exp, sqrt, tanh
from operator import mul
from random import Random
from typing import NamedTuple

from games.ludo.evaluation import WEIGHTS_FILE, Features, features, score
from games.ludo.rules import Rules

SEED = "train"
BATCHES, GAMES = 36, 700
#: How far the weights follow each fit.
STEP = 70.0
#: How much a move is judged by what came later, rather than by the critic's next estimate.
PATIENCE = 0.85
#: Neighboring positions tell the critic much the same, so it studies one in this many.
STRIDE = 5
RIDGE = 1e-4

Sample = tuple[Features, float]


class Decision(NamedTuple):
    chosen: Features
    #: The features of all the moves, weighted by their chances to be picked.
    usual: Features


def play(game: Rules, seat: int, weights: Features, random: Random) -> tuple[list[Decision], bool]:
    """The learner's decisions in one game, and whether it won."""
    state, decisions = game.start(4), []
    while actions := game.actions(state):
        if state.seat != seat or not state.die or len(actions) == 1:
            state, _ = game.apply(state, random.choice(actions))
            continue
        states = [game.apply(state, action)[0] for action in actions]
        options = [features(game, after, seat) for after in states]
        scores = [score(option, weights) for option in options]
        odds = [exp(each - max(scores)) for each in scores]
        usual: Features = defaultdict(float)
        for option, weight in zip(options, odds, strict=True):
            chance = weight / sum(odds)
            for name, amount in option.items():
                usual[name] += chance * amount
        [(state, chosen)] = random.choices(list(zip(states, options, strict=True)), odds)
        decisions.append(Decision(chosen, usual))
    return decisions, game.winner(state) == state.colors[seat]


def review(
    decisions: list[Decision], won: bool, critic: Features
) -> tuple[list[Sample], list[Sample]]:
    """What one game has to teach the player, and the critic."""
    surprises, errors, outcome = [], [], float(won)
    for number, (chosen, usual) in enumerate(reversed(decisions)):
        estimate = logistic(score(chosen, critic))
        novelty = {name: chosen.get(name, 0.0) - amount for name, amount in usual.items()}
        surprises.append((novelty, outcome - logistic(score(usual, critic))))
        if number % STRIDE == 0:
            # Scaled so, least squares makes a Newton step of logistic regression.
            spread = sqrt(estimate * (1 - estimate) + 0.01)
            scaled = {name: amount * spread for name, amount in chosen.items()}
            errors.append((scaled, (outcome - estimate) / spread))
        outcome = PATIENCE * outcome + (1 - PATIENCE) * estimate
    return surprises, errors


def logistic(value: float) -> float:
    return (1 + tanh(value / 2)) / 2


def fit(samples: list[Sample]) -> Features:
    """The weights that best predict each sample's number from its features: ridge regression."""
    names = sorted({name for found, _ in samples for name in found})
    columns = [[found.get(name, 0.0) for found, _ in samples] for name in names]
    columns.append([target for _, target in samples])
    rows: list[list[float]] = []
    for i, column in enumerate(columns[:-1]):
        rows.append([row[i] for row in rows] + [sum(map(mul, column, c)) for c in columns[i:]])
        rows[i][i] += RIDGE * len(samples)
    for i in range(len(rows)):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return {name: row[-1] for name, row in zip(names, rows, strict=True)}


def main() -> None:
    game, random = Rules(), Random(SEED)
    weights: Features = defaultdict(float)
    critic: Features = defaultdict(float)
    for batch in range(1, BATCHES + 1):
        games = [play(game, number % 4, weights, random) for number in range(GAMES)]
        reviews = [review(decisions, won, critic) for decisions, won in games]
        for name, change in fit([each for surprises, _ in reviews for each in surprises]).items():
            weights[name] += STEP * change
        for name, change in fit([each for _, errors in reviews for each in errors]).items():
            critic[name] += change
        print(f"Batch {batch} of {BATCHES}: won {sum(won for _, won in games) / GAMES:.1%}")
    rounded = {name: round(weights[name], 3) for name in sorted(weights)}
    WEIGHTS_FILE.write_text(json.dumps(rounded, indent=2) + "\n")


if __name__ == "__main__":
    main()
