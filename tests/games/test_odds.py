from itertools import count

import pytest

from games import catalog

# The board of Althoen, King and Schilling (1993).
# fmt: off
PUBLISHED = {
    1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100,
    16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78,
}
# fmt: on


def coach(**options):
    return catalog.coach(catalog.get("snakes-and-ladders", **options))


def chances(position, **options):
    return coach(**options).chances(coach(**options).game.parse(position))


def test_the_length_of_a_game():
    assert round(coach().expected_turns(0), 6) == 33.848286
    assert round(coach().expected_rolls(0), 6) == 40.383835
    assert coach().expected_turns(100) == 0


@pytest.mark.parametrize(
    ("finish", "turns"), [("exact", 39.225122), ("over", 35.834938), ("bounce", 43.324597)]
)
def test_the_published_board(finish, turns):
    assert (
        round(coach(jumps=PUBLISHED, six_again=False, finish=finish).expected_turns(0), 6) == turns
    )


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("red=0 blue=0", [0.509043, 0.490957]),
        ("red=0 blue=0 turn=blue", [0.490957, 0.509043]),
        ("red=0 blue=0 green=0 yellow=0", [0.260994, 0.253498, 0.246254, 0.239253]),
        ("red=0 blue=0 green=0 yellow=0 turn=blue", [0.239253, 0.260994, 0.253498, 0.246254]),
        ("red=97 blue=80 turn=red", [0.705131, 0.294869]),
        ("red=3 blue=100", [0, 1]),
        ("green=50", [1]),
    ],
)
def test_chances_to_win(position, expected):
    assert [round(chance, 6) for chance in chances(position).values()] == expected


@pytest.mark.parametrize(
    ("start", "turns"),
    [(28, 15.0), (51, 7.3), (78, 7.1), (71, 5.5), (99, -13.5), (74, -9.0), (62, -8.2)],
)
def test_turns_saved_by_a_ladder_or_lost_to_a_snake(start, turns):
    assert round(coach().turns_saved(start), 1) == turns


def test_the_fewest_rolls_to_win():
    game, squares = coach().game, {0}
    for rolls in count(1):
        squares = {game.destination(square, die) for square in squares for die in range(1, 7)}
        if 100 in squares:
            assert rolls == 6
            break


@pytest.mark.parametrize("finish", ["exact", "bounce", "over"])
@pytest.mark.parametrize("six_again", [True, False])
@pytest.mark.parametrize("board", [{}, {"jumps": {}}], ids=["site", "bare"])
def test_a_chance_is_the_mean_of_those_after_each_roll(finish, six_again, board):
    solver = coach(finish=finish, six_again=six_again, **board)
    game = solver.game
    for position in ("red=0 blue=0", "red=98 blue=45 green=97 turn=green", "red=94 blue=10"):
        state = game.parse(position)
        later = [solver.chances(game.apply(state, roll)[0]) for roll in game.actions(state)]
        means = {color: sum(each[color] for each in later) / 6 for color in later[0]}
        assert solver.chances(state) == pytest.approx(means, abs=1e-9)
