"""Times work by the CPU that it uses, the sides taking turns so that noise falls on all alike."""

from collections.abc import Callable
from statistics import median
from time import process_time

#: Does a batch of work, and returns the CPU seconds that one piece of it took.
Side = Callable[[], float]
TURNS, WARM_UP = 40, 3


def cpu(work: Callable[[], object], times: int = 1) -> float:
    """The mean CPU seconds of a call."""
    began = process_time()
    for _ in range(times):
        work()
    return (process_time() - began) / times


def take_turns(*sides: Side) -> list[float]:
    """Each side's median."""
    turns = [[side() for side in sides] for _ in range(WARM_UP + TURNS)]
    return [median(column) for column in zip(*turns[WARM_UP:], strict=True)]
