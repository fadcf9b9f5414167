import pytest

from games import catalog
from games.engine.errors import RuleError
from games.engine.game import Event
from tests.games.playing import last_events, result, sequences


def snakes(**options):
    return catalog.get("snakes-and-ladders", **options)


def test_the_board():
    ladders = "2>38 7>14 8>31 15>26 21>42 28>84 36>44 51>67 71>91 78>98 87>94"
    heads = "16>6 46>25 49>11 62>19 64>60 74>53 89>68 92>88 95>75 99>80"
    jumps = {f"{start}>{end}" for start, end in snakes().jumps.items()}
    assert jumps == {*ladders.split(), *heads.split()}


@pytest.mark.parametrize(
    ("players", "position"),
    [
        (2, "red=0 blue=0 turn=red"),
        (3, "red=0 blue=0 green=0 turn=red"),
        (4, "red=0 blue=0 green=0 yellow=0 turn=red"),
    ],
)
def test_seats(players, position):
    assert snakes().format(snakes().start(players)) == position


@pytest.mark.parametrize(
    ("position", "actions", "expected"),
    [
        ("red=0 blue=0 turn=red", "r2", "red=38 blue=0 turn=blue"),
        ("red=38 blue=45 turn=blue", "r4", "red=38 blue=11 turn=red"),
        ("red=38 blue=11 turn=red", "r6", "red=44 blue=11 turn=red"),
        ("red=0 blue=0 turn=red", "r6 r6 r6", "red=18 blue=0 turn=red"),
        ("red=98 blue=3 turn=red", "r5", "red=98 blue=3 turn=blue"),
        ("red=98 blue=3 turn=red", "r1", "red=80 blue=3 turn=blue"),
        ("red=97 blue=3 turn=red", "r6", "red=97 blue=3 turn=red"),
        ("red=94 blue=3 turn=red", "r6", "red=100 blue=3"),
        ("red=1 blue=4 turn=red", "r3", "red=4 blue=4 turn=blue"),
    ],
)
def test_cases(position, actions, expected):
    assert result(snakes(), position, actions) == expected


def test_counts_of_action_sequences():
    state = snakes().parse("red=94 blue=97 turn=red")
    assert [sequences(snakes(), state, length) for length in (2, 4, 6)] == [30, 798, 22_830]


@pytest.mark.parametrize(
    ("options", "square", "action", "expected", "kinds"),
    [
        ({}, 0, "r2", "red=38 blue=3 turn=blue", "move climb"),
        ({}, 10, "r6", "red=6 blue=3 turn=red", "move slide again"),
        ({}, 97, "r6", "red=97 blue=3 turn=red", "overshoot again"),
        ({}, 94, "r6", "red=100 blue=3", "move win"),
        ({"finish": "bounce"}, 98, "r5", "red=97 blue=3 turn=blue", "overshoot move"),
        ({"finish": "bounce"}, 98, "r4", "red=98 blue=3 turn=blue", "overshoot move"),
        ({"finish": "bounce"}, 98, "r3", "red=80 blue=3 turn=blue", "overshoot move slide"),
        ({"finish": "bounce"}, 98, "r6", "red=96 blue=3 turn=red", "overshoot move again"),
        ({"finish": "bounce"}, 98, "r2", "red=100 blue=3", "move win"),
        ({"finish": "over"}, 98, "r6", "red=100 blue=3", "move win"),
        ({"finish": "over"}, 98, "r1", "red=80 blue=3 turn=blue", "move slide"),
        ({"six_again": False}, 0, "r6", "red=6 blue=3 turn=blue", "move"),
        ({"six_again": False}, 97, "r6", "red=97 blue=3 turn=blue", "overshoot"),
        ({"jumps": {}}, 0, "r2", "red=2 blue=3 turn=blue", "move"),
        ({"jumps": {6: 100}}, 0, "r6", "red=100 blue=3", "move climb win"),
    ],
)
def test_house_rules_and_events(options, square, action, expected, kinds):
    game, position = snakes(**options), f"red={square} blue=3"
    assert result(game, position, action) == expected
    assert [event.kind for event in last_events(game, position, action)] == ["roll", *kinds.split()]


def test_a_bounce_is_counted_out_square_by_square():
    assert last_events(snakes(finish="bounce"), "red=98", "r3") == (
        Event("roll", "red", amount=3),
        Event("overshoot", "red", ("98",), 2, "bounce"),
        Event("move", "red", ("98", "99", "100", "99"), 3),
        Event("slide", "red", ("99", "80"), 19),
    )


@pytest.mark.parametrize(
    ("jumps", "message"),
    [
        ({100: 5}, "no jump from 100 to 5"),
        ({0: 5}, "no jump from 0 to 5"),
        ({5: 101}, "no jump from 5 to 101"),
        ({5: 5}, "no jump from 5 to 5"),
        ({5: 20, 20: 40}, "no jump from 5 to 20"),
        (dict.fromkeys(range(50, 56), 1), "100 cannot be reached from 49"),
    ],
)
def test_impossible_boards_are_refused(jumps, message):
    with pytest.raises(RuleError, match=message):
        snakes(jumps=jumps)
