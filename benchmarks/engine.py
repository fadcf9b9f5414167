"""Random four-player Ludo through the public API, beside ludopy."""

from collections.abc import Iterator
from random import Random
from time import process_time

from benchmarks.peers import peer
from benchmarks.report import Row
from benchmarks.timing import take_turns
from games import catalog

LEAST = 4


def measure() -> Iterator[Row]:
    game, random = catalog.get("ludo"), Random("engine")

    def play() -> float:
        began = process_time()
        state, rolls = game.start(4), 0
        while actions := game.actions(state):
            action = random.choice(actions)
            state, _ = game.apply(state, action)
            rolls += action[0] == "r"
        return (process_time() - began) / rolls

    with peer("ludo") as ludopy:
        ours, theirs = (1 / seconds for seconds in take_turns(play, ludopy))
    yield Row(
        "Ludo engine, rolls a second",
        f"{ours:,.0f}",
        f"ludopy {theirs:,.0f}",
        f"{ours / theirs:.2f}",
        f"≥ {LEAST}",
        ours / theirs >= LEAST,
    )
