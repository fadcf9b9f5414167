import hashlib
import hmac
import secrets

#: Each roll's action, and its face.
ROLLS = {f"r{face}": face for face in range(1, 7)}
ROLL_ACTIONS = tuple(ROLLS)


def new_seed() -> str:
    return secrets.token_hex(32)


def fingerprint(seed: str) -> str:
    """What can be shown of a seed while it is still secret."""
    return hashlib.sha256(seed.encode()).hexdigest()


def throw(seed: str, number: int) -> int:
    """The face of a game's roll with this number, counting from 1."""
    digest = hmac.digest(seed.encode(), str(number).encode(), "sha256")
    # 252 is the largest multiple of six in a byte: keeping the rest would favor 1 to 4.
    return next(byte % 6 + 1 for byte in digest if byte < 252)
