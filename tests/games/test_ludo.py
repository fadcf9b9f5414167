import pytest

from games import catalog
from games.engine.game import Event
from games.ludo.track import SQUARES, STARS
from tests.games.playing import last_events, result, sequences

LUDO = catalog.get("ludo")


def test_the_track():
    assert sorted(STARS) == [0, 8, 13, 21, 26, 34, 39, 47]
    for color, offset in {"red": 0, "green": 13, "yellow": 26, "blue": 39}.items():
        shared = [(offset + progress - 1) % 52 for progress in range(1, 52)]
        assert list(SQUARES[color]) == [None, *shared, *[None] * 6]


@pytest.mark.parametrize(
    ("place", "cell"),
    [
        *[("red:1", 1 + 6j), ("red:5", 5 + 6j), ("red:6", 6 + 5j), ("red:11", 6 + 0j)],
        *[("green:1", 8 + 1j), ("red:51", 7j), ("red:52", 1 + 7j), ("red:56", 5 + 7j)],
        *[("green:52", 7 + 1j), ("yellow:1", 13 + 8j), ("blue:1", 6 + 13j)],
    ],
)
def test_the_grid(place, cell):
    board = catalog.board(LUDO)
    assert board.middle(place) / board.cell == pytest.approx(cell + 0.5 + 0.5j)


@pytest.mark.parametrize(
    ("players", "colors"),
    [(2, "red yellow"), (3, "red green yellow"), (4, "red green yellow blue")],
)
def test_seats(players, colors):
    fields = [f"{color}=0,0,0,0" for color in colors.split()]
    assert LUDO.format(LUDO.start(players)).split() == [*fields, "turn=red"]


@pytest.mark.parametrize(
    ("position", "actions", "expected"),
    [
        ("red=0,0,0,0 yellow=0,0,0,0 turn=red", "r5", "red=0,0,0,0 yellow=0,0,0,0 turn=yellow"),
        (
            "red=0,0,0,0 yellow=0,0,0,0 turn=red",
            "r6",
            "red=0,0,0,0 yellow=0,0,0,0 turn=red die=6 sixes=1",
        ),
        (
            "red=0,0,0,0 yellow=0,0,0,0 turn=red",
            "r6 m0 r6 m1 r6",
            "red=0,0,0,7 yellow=0,0,0,0 turn=yellow",
        ),
        ("red=0,0,0,14 green=0,0,5,5 turn=red", "r4 m14", "red=0,0,0,18 green=0,0,0,0 turn=green"),
        (
            "green=0,0,0,1 blue=0,0,0,24 turn=blue",
            "r3 m24",
            "green=0,0,0,1 blue=0,0,0,27 turn=green",
        ),
        (
            "red=0,0,0,0 yellow=0,0,0,27 turn=red",
            "r6 m0",
            "red=0,0,0,1 yellow=0,0,0,27 turn=red sixes=1",
        ),
        (
            "red=0,0,0,50 yellow=0,0,0,26 turn=red",
            "r2 m50",
            "red=0,0,0,52 yellow=0,0,0,26 turn=yellow",
        ),
        (
            "red=0,0,0,3 yellow=0,0,0,24 turn=yellow",
            "r5 m24",
            "red=0,0,0,0 yellow=0,0,0,29 turn=red",
        ),
        (
            "red=55,57,57,57 yellow=0,0,0,0 turn=red",
            "r3",
            "red=55,57,57,57 yellow=0,0,0,0 turn=yellow",
        ),
        (
            "red=55,57,57,57 yellow=0,0,0,0 turn=red",
            "r6",
            "red=55,57,57,57 yellow=0,0,0,0 turn=red sixes=1",
        ),
        ("red=55,57,57,57 yellow=0,0,0,0 turn=red", "r2 m55", "red=57,57,57,57 yellow=0,0,0,0"),
        ("red=0,0,0,14 green=0,0,3,3", "r4 m14", "red=0,0,0,18 green=0,0,3,3 turn=green"),
        ("red=0,0,3,5 green=0,0,0,0", "r2 m3", "red=0,0,5,5 green=0,0,0,0 turn=green"),
        ("red=0,0,0,55 green=0,0,0,0", "r2 m55", "red=0,0,0,57 green=0,0,0,0 turn=green"),
    ],
)
def test_cases(position, actions, expected):
    assert result(LUDO, position, actions) == expected


@pytest.mark.parametrize(
    ("position", "counts"),
    [
        ("red=0,0,0,0 yellow=0,0,0,0 turn=red", [31, 812, 20_687]),
        (
            "red=0,9,48,55 green=0,1,36,40 yellow=0,0,22,27 blue=0,14,20,57 turn=red",
            [15, 269, 4_029],
        ),
    ],
)
def test_counts_of_action_sequences(position, counts):
    assert [sequences(LUDO, LUDO.parse(position), length) for length in (2, 4, 6)] == counts


def test_tokens_on_one_square_are_one_choice():
    assert LUDO.actions(LUDO.parse("red=0,0,5,5 die=6")) == ("m0", "m5")


@pytest.mark.parametrize(
    ("position", "action", "kinds"),
    [
        ("red=0,0,0,0", "r5", "roll pass"),
        ("red=55,57,57,57", "r6", "roll pass again"),
        ("red=0,0,0,1 sixes=2", "r6", "roll forfeit"),
        ("red=0,0,0,0 die=6", "m0", "move leave safe again"),
        ("red=0,0,0,5 die=4", "m5", "move safe"),
        ("red=0,0,0,51 die=1", "m51", "move stretch"),
        ("red=0,0,0,52 die=1", "m52", "move"),
        ("red=0,0,0,51 die=6", "m51", "move stretch home again"),
        ("red=51,57,57,57 die=6", "m51", "move stretch home win"),
    ],
)
def test_events(position, action, kinds):
    assert [event.kind for event in last_events(LUDO, position, action)] == kinds.split()


def test_each_captured_token_has_its_own_event():
    assert last_events(LUDO, "red=0,0,0,16 green=0,0,5,5", "r2 m16") == (
        Event("move", "red", ("red:16", "red:17", "red:18"), 2),
        *[Event("capture", "green", ("green:5", "green:0"), 5)] * 2,
    )


@pytest.mark.parametrize(
    ("position", "cause", "amount"),
    [("red=0,0,0,57", "base", 0), ("red=0,0,55,57", "exact", 2), ("red=0,0,0,15", "blockade", 0)],
)
def test_a_pass_says_why(position, cause, amount):
    game = catalog.get("ludo", blockades=True)
    passed = last_events(game, f"{position} green=0,0,5,5", "r4")[-1]
    assert passed == Event("pass", "red", amount=amount, cause=cause)


@pytest.mark.parametrize(
    ("rule", "position", "actions", "expected"),
    [
        ("", "red=55,57 green=0,0", "r2 m55", "red=57,57 green=0,0"),
        ("easy_start", "red=0,0 green=0,0", "r1 m0", "red=0,1 green=0,0 turn=green"),
        ("easy_start", "red=0,0 green=0,0", "r2", "red=0,0 green=0,0 turn=green"),
        ("easy_start", "red=0,0 green=0,0", "r6 m0", "red=0,1 green=0,0 turn=red sixes=1"),
        ("bonus_roll", "red=0,14 green=0,5", "r4 m14", "red=0,18 green=0,0 turn=red"),
        ("bonus_roll", "red=0,55 green=0,5", "r2 m55", "red=0,57 green=0,5 turn=red"),
        ("bonus_roll", "red=0,14 green=0,5", "r3 m14", "red=0,17 green=0,5 turn=green"),
        ("bonus_roll", "red=55,57 green=0,5", "r2 m55", "red=57,57 green=0,5"),
        # A capture with a 6 earns one roll in all, and one with a 4 resets the sixes.
        ("bonus_roll", "red=0,12 green=0,5", "r6 m12 r1 m18", "red=0,19 green=0,0 turn=green"),
        ("bonus_roll", "red=0,14 green=0,5 sixes=2", "r4 m14", "red=0,18 green=0,0 turn=red"),
        # Green's 5 is Red's 18, and Green's 9 is a star.
        ("blockades", "red=0,14 green=5,5", "r4", "red=0,14 green=5,5 turn=green"),
        ("blockades", "red=0,14 green=5,5", "r5", "red=0,14 green=5,5 turn=green"),
        ("blockades", "red=0,14 green=5,5", "r3 m14", "red=0,17 green=5,5 turn=green"),
        ("blockades", "red=0,14 green=4,5", "r4 m14", "red=0,18 green=0,4 turn=green"),
        ("blockades", "red=0,20 green=9,9", "r2 m20", "red=0,22 green=9,9 turn=green"),
        ("blockades", "red=0,20 green=9,9", "r3 m20", "red=0,23 green=9,9 turn=green"),
        ("blockades", "red=0,50 green=39,39", "r3 m50", "red=0,53 green=39,39 turn=green"),
    ],
)
def test_house_rules_in_a_short_game(rule, position, actions, expected):
    game = catalog.get("ludo", tokens=2, **({rule: True} if rule else {}))
    assert result(game, position, actions) == expected


def test_a_blockade_lets_its_own_color_by():
    game = catalog.get("ludo", blockades=True)
    assert result(game, "red=0,3,5,5", "r4 m3") == "red=0,5,5,7 turn=red"
