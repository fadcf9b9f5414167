"""Times work by the CPU that it uses, the sides taking turns so that noise falls on all alike."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


@contextmanager
def one_core() -> Iterator[None]:
    """Keep this process and those it starts on one core: shared cores can differ by half."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def take_turns(*sides: Side) -> list[float]:
    """Each side's median."""
    turns = [[side() for side in sides] for _ in range(WARM_UP + TURNS)]
    return [median(column) for column in zip(*turns[WARM_UP:], strict=True)]
