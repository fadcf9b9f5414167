from collections import Counter
from itertools import pairwise

from games.engine import dice


def chi_square(outcomes, kinds):
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def throws(seed, count):
    return [dice.throw(seed, number) for number in range(1, count + 1)]


def test_a_seed_fixes_every_roll():
    # Games in progress depend on these never changing.
    assert throws("seed", 12) == [2, 4, 5, 1, 5, 4, 5, 4, 3, 6, 3, 5]
    assert throws("other", 12) != throws("seed", 12)


def test_faces_are_even_and_independent():
    faces = throws("fair", 30_000)
    assert set(faces) == set(dice.ROLLS.values())
    # A fair die passes each bound 999 times in 1,000.
    assert chi_square(faces, 6) < 20.5
    assert chi_square(list(pairwise(faces))[::2], 36) < 66.6


def test_bytes_that_would_favor_low_faces_are_skipped(monkeypatch):
    monkeypatch.setattr(dice.hmac, "digest", lambda *_: bytes([252, 253, 254, 255, 251]))
    assert dice.throw("seed", 1) == 6


def test_seeds_are_long_and_new():
    assert len(bytes.fromhex(dice.new_seed())) == 32
    assert dice.new_seed() != dice.new_seed()


def test_a_fingerprint_is_the_seeds_sha256():
    assert dice.fingerprint("abc").startswith("ba7816bf8f01cfea414140de5dae2223")
