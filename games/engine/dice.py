import hashlib
import hmac
import secrets
from itertools import product

#: Each roll's action with one die, and its face.
ROLLS = {f"r{face}": face for face in range(1, 7)}
ROLL_ACTIONS = tuple(ROLLS)


class Dice:
    """The dice that a game throws together. A roll's action is `r` and their faces."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.rolls = {_action(faces): faces for faces in product(range(1, 7), repeat=count)}

    def throw(self, seed: str, number: int) -> str:
        """A game's roll with this number, counting from 1."""
        return _action(_faces(seed, number)[: self.count])


def new_seed() -> str:
    return secrets.token_hex(32)


def fingerprint(seed: str) -> str:
    """What can be shown of a seed while it is still secret."""
    return hashlib.sha256(seed.encode()).hexdigest()


def throw(seed: str, number: int) -> int:
    """The face of a game's roll with this number, counting from 1."""
    return _faces(seed, number)[0]


def _faces(seed: str, number: int) -> tuple[int, ...]:
    digest = hmac.digest(seed.encode(), str(number).encode(), "sha256")
    # 252 is the largest multiple of six in a byte: keeping the rest would favor 1 to 4.
    return tuple(byte % 6 + 1 for byte in digest if byte < 252)


def _action(faces: tuple[int, ...]) -> str:
    return "r" + "".join(map(str, faces))


ONE_DIE, TWO_DICE = Dice(1), Dice(2)
FACES = ONE_DIE.rolls | TWO_DICE.rolls
