from itertools import count

from games.engine import dice
from games.play.models import Match


def load(visitor, *faces):
    """Give the visitor's game a seed whose next throws are these."""
    match = visitor.match
    numbers = range(match.throws + 1, match.throws + 1 + len(faces))
    seed = next(s for s in map(str, count()) if all(map(_shows(s), numbers, faces)))
    Match.objects.filter(pk=match.pk).update(seed=seed)
    return visitor


def _shows(seed):
    return lambda number, face: dice.throw(seed, number) == face
