"""ludopy playing a four-player game at random."""

from random import Random
from time import process_time

import ludopy
import numpy

from benchmarks.timing import Side


def prepare() -> Side:
    random = Random("ludopy")
    numpy.random.seed(0)

    def side() -> float:
        began = process_time()
        game, rolls, won = ludopy.Game(), 0, False
        while not won:
            (_die, movable, *_rest), _player = game.get_observation()
            *_rest, won = game.answer_observation(random.choice(movable) if len(movable) else -1)
            rolls += 1
        return (process_time() - began) / rolls

    return side
