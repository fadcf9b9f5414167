"""How good a position is for one color: a weighted sum of what can be seen on the board."""

import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from games.engine.dice import ROLLS
from games.ludo.rules import Rules, State
from games.ludo.track import BASE, HOME, LENGTH, SQUARES, STARS, START, STRETCH

#: Written by `python -m benchmarks.train`.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: Mapping[str, float] = json.loads(WEIGHTS_FILE.read_text())
ROLL = max(ROLLS.values())
#: By the number of squares between two tokens, how close they are.
RANGES = ("level", *["near"] * ROLL, *["middle"] * ROLL, *["far"] * 2 * ROLL)

Features = dict[str, float]


def score(found: Features, weights: Mapping[str, float] = WEIGHTS) -> float:
    return sum([weights[name] * amount for name, amount in found.items()])


def features(game: Rules, state: State, seat: int) -> Features:
    """What matters to the color in this seat, just after its move."""
    found: Features = defaultdict(float)
    _race(found, state, seat)
    _tokens(found, state, seat)
    _meetings(found, game, state, seat)
    return found


def _race(found: Features, state: State, seat: int) -> None:
    """How far each color has come, from 0 to 1."""
    shares = [sum(own) / (HOME * len(own)) for own in state.tokens]
    share = shares.pop(seat)
    leader = max(shares, default=0.0)
    found["constant"] = 1.0
    found["own share, squared"] = share * share
    found["own share by leader's"] = share * leader
    found["leader's share"] = leader
    found["rivals' shares"] = sum(shares)
    found["rivals' shares, squared"] = sum([other * other for other in shares])
    found["share in base"] = sum([own.count(BASE) for own in state.tokens]) / len(state.tokens[0])


def _tokens(found: Features, state: State, seat: int) -> None:
    """Where the color's own tokens stand."""
    own, squares = state.tokens[seat], SQUARES[state.colors[seat]]
    free = 0
    for token in own:
        progress = token / HOME
        if token == HOME:
            found["home"] += 1
        elif token >= STRETCH:
            found["in stretch"] += 1
            found["depth in stretch"] += (token - STRETCH) / ROLL
        elif token != BASE:
            free += 1
            found["on track"] += 1
            found["progress"] += progress
            found["progress, squared"] += progress**2
            found["progress, cubed"] += progress**3
            if token == START:
                found["on start"] += 1
            elif squares[token] in STARS:
                found["on star"] += 1
                found["on star by progress"] += progress
            elif own.count(token) > 1:
                found["stacked in the open"] += 1
    found["rearmost progress"] = own[0] / HOME
    found["none on track"] = free == 0
    found["one on track"] = free == 1


def _meetings(found: Features, game: Rules, state: State, seat: int) -> None:
    """The rivals that are coming up behind each token, and those that it can catch."""
    squares = SQUARES[state.colors[seat]]
    rivals = [
        (rival, other, there)
        for rival, color in enumerate(state.colors)
        if rival != seat
        for other in dict.fromkeys(state.tokens[rival])
        if (there := SQUARES[color][other or START]) is not None
    ]
    for token in dict.fromkeys(state.tokens[seat]):
        if (here := squares[token]) is None:
            continue
        stake = token / HOME * state.tokens[seat].count(token)
        for rival, other, there in rivals:
            behind, ahead = (here - there) % LENGTH, (there - here) % LENGTH
            if other == BASE:
                if behind <= ROLL and here not in STARS:
                    found["hunter in base"] += 1
                    found["hunter in base by stake"] += stake
            elif behind < len(RANGES) and other + behind < STRETCH:
                if here in STARS:
                    found[f"sheltered, rival {RANGES[behind]}"] += 1
                elif behind > ROLL or game.destination(state, rival, other, behind):
                    found[f"hunter {RANGES[behind]}"] += 1
                    found[f"hunter {RANGES[behind]} by stake"] += stake
            elif 0 < ahead < len(RANGES) and token + ahead < STRETCH:
                if there in STARS:
                    found[f"sheltered prey {RANGES[ahead]}"] += 1
                elif ahead > ROLL or game.destination(state, seat, token, ahead):
                    found[f"prey {RANGES[ahead]}"] += 1
                    found[f"prey {RANGES[ahead]} by prize"] += other / HOME
    if state.seat == seat:
        found["hunter near, rolling again"] = found["hunter near by stake"]
        found["prey near, rolling again"] = found["prey near by prize"]
