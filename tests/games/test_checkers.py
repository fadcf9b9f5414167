import pytest

from games import catalog
from games.engine.errors import RuleError
from tests.games.playing import last_events, refusal, result, sequences, turns

GAME = catalog.get("checkers")
START = GAME.format(GAME.start())


@pytest.mark.parametrize(
    ("position", "actions", "expected", "winner", "then"),
    [
        (
            "black=1,6 white=10,19,32 turn=black",
            "6x15",
            "black=1,15 white=19,32 turn=black jumping=15",
            None,
            "15x24",
        ),
        ("black=22 white=26,27", "22x31", "black=k31 white=27 turn=white", None, "27-23 27-24"),
        (
            "black=k14 white=k32 quiet=79",
            "14-18",
            "black=k18 white=k32 turn=white quiet=80",
            None,
            "",
        ),
        ("black=14 white=18", "14x23", "black=23 white=- turn=white", "black", ""),
        (
            "black=k20,k21,k22 white=29 quiet=79",
            "21-25",
            "black=k20,k22,k25 white=29 turn=white quiet=80",
            "black",
            "",
        ),
    ],
)
def test_cases(position, actions, expected, winner, then):
    assert result(GAME, position, actions) == expected
    state = GAME.parse(expected)
    assert GAME.winner(state) == winner
    assert GAME.actions(state) == tuple(then.split())


@pytest.mark.parametrize(
    ("count", "position", "counts"),
    [
        (turns, START, {1: 7, 2: 49, 3: 302, 4: 1469, 5: 7361, 6: 36_768, 7: 179_740}),
        (sequences, "black=9,10,k23 white=k15,18,26,27 turn=black", {3: 13, 5: 111, 7: 1611}),
    ],
)
def test_the_counts_of_sequences(count, position, counts):
    assert {length: count(GAME, GAME.parse(position), length) for length in counts} == counts


def test_with_the_house_rule_only_the_first_hop_is_optional():
    game = catalog.get("checkers", must_jump=False)
    state = game.parse("black=1,6 white=10,19,32")
    assert game.actions(state) == ("1-5", "6-9", "6x15")
    assert game.actions(game.apply(state, "6x15")[0]) == ("15x24",)


def test_a_whole_jump_and_other_programs_positions_are_read():
    position = "black=1,6 white=10,19,32"
    assert result(GAME, position, "6x15x24") == "black=1,24 white=32 turn=white"
    assert [e.kind for e in last_events(GAME, position, "6x15x24")] == ["move", "capture", "chain"]
    assert GAME.shortcuts(GAME.parse(position)) == {("6", "24"): ("6x15", "15x24")}
    assert result(GAME, "B:W18,K24:B12,16", "") == "black=12,16 white=18,k24 turn=black"
    assert result(GAME, '[FEN "B:W21-32:B1-12"]', "") == START


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("black=5 white=5", "both stand on 5"),
        ("black=30 white=20", "man on 30"),
        ("black=33", "not on the board"),
        ("B:W32:B1-13", "13 pieces"),
        ("black=5 white=20 jumping=5", "no piece on 5 that can jump"),
    ],
)
def test_impossible_positions_are_refused(position, cause):
    with pytest.raises(RuleError, match=cause):
        GAME.parse(position)


@pytest.mark.parametrize(
    ("position", "taps", "reason"),
    [
        ("black=1,6 white=10,32", "1", "You must jump."),
        ("black=1,6 white=10,32", "6 9", "You must jump."),
        ("black=1,15 white=19,32 jumping=15", "15 1", "You must jump on with the piece on 15."),
        (START, "1", "That piece is blocked."),
        (START, "22", "That is not your piece."),
        ("black=15 white=32", "15 10", "Only a king can move backward."),
        ("black=15 white=32", "15 23", "Move one square along a diagonal."),
    ],
)
def test_a_refused_tap_says_why(position, taps, reason):
    assert refusal(GAME, position, *taps.split()) == reason
