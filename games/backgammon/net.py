"""A small neural net that judges positions. benchmarks/train_backgammon.py made its weights."""

import json
from functools import cache
from math import tanh
from operator import mul
from pathlib import Path
from typing import Any

from games.backgammon.features import BOARD, View, features, units
from games.backgammon.moves import BAR, Side, facing, pips, rearmost

WEIGHTS = Path(__file__).with_name("weights.json")
#: The file holds whole numbers, so many times too large.
SCALE = 1000
UNITS = len(units(0))


def view(own: Side, rival: Side) -> View:
    held = sum(1 << point for point, count in enumerate(own) if count) & ~1
    closed = sum(1 << facing(point) for point, count in enumerate(rival) if count > 1) & BOARD
    blots = sum(1 << facing(point) for point, count in enumerate(rival) if count == 1) & BOARD
    return View(held, 1 << rearmost(own), closed, blots, own[BAR], pips(own))


def log_odds(own: Side, rival: Side) -> float:
    """How good it is to have just moved to here. Unlike a chance, it is not flat near the ends."""
    weights, ours, theirs = _weights(), view(own, rival), view(rival, own)
    seen = features(ours, theirs.pips) + features(theirs, ours.pips)
    rows = [_row(place, count) for place, count in enumerate(own + rival) if count]
    sums = map(sum, zip(weights["biases"], *rows, strict=True))
    hidden = (
        max(0.0, total + sum(map(mul, seen, column)))
        for total, column in zip(sums, _feature_columns(), strict=True)
    )
    return float(sum(map(mul, hidden, weights["second"])) / SCALE + weights["bias"][0]) / SCALE


def chance(odds: float) -> float:
    """The chance to win that these log odds stand for."""
    return (1 + tanh(odds / 2)) / 2


@cache
def _weights() -> dict[str, list[Any]]:
    return dict(json.loads(WEIGHTS.read_text()))


@cache
def _row(place: int, count: int) -> list[float]:
    """What so many checkers in one place add to each hidden unit."""
    rows = _weights()["first"][place * UNITS : (place + 1) * UNITS]
    return [float(sum(map(mul, units(count), column))) for column in zip(*rows, strict=True)]


@cache
def _feature_columns() -> list[tuple[float, ...]]:
    rows = _weights()["first"][2 * (BAR + 1) * UNITS :]
    return [tuple(map(float, column)) for column in zip(*rows, strict=True)]
