import re
from itertools import combinations
from pathlib import Path

import pytest

from games import catalog
from games.engine.diagram import Diagram
from games.engine.errors import RuleError
from games.engine.exercise import Exercise
from games.engine.plies import Piece
from games.mancala import heaps
from games.mancala.rules import MOST_SEEDS, PLACES, Rules
from games.phrasing import Names
from tests.games.playing import playthrough, sequences

GAME = Rules()
START = "south=4,4,4,4,4,4,0 north=4,4,4,4,4,4,0 turn=south"
CAPTURE = "south=1,0,0,0,0,2,20 north=1,0,0,0,5,0,19 turn=south"
NO_CAPTURE = "south=1,0,0,0,0,2,20 north=1,0,0,5,0,0,19 turn=south"
LAP = "south=13,1,0,0,0,0,10 north=1,0,0,0,0,2,21 turn=south"
LAST_MOVE = "south=0,0,0,0,0,1,20 north=2,0,3,0,0,0,22 turn=south"
CONTENT = Path(__file__).parents[2] / "tutorials/content/mancala"


def play(position, action, game=GAME):
    return game.play(game.parse(position), action)


@pytest.mark.parametrize(
    ("position", "moves", "result", "events"),
    [
        (START, "m3", "south=4,4,0,5,5,5,1 north=4,4,4,4,4,4,0 turn=south", "sow again"),
        (START, "m3 m6", "south=4,4,0,5,5,0,2 north=5,5,5,5,4,4,0 turn=north", "sow"),
        (CAPTURE, "m1", "south=0,0,0,0,0,2,26 north=1,0,0,0,0,0,19 turn=north", "sow capture"),
        (NO_CAPTURE, "m1", "south=0,1,0,0,0,2,20 north=1,0,0,5,0,0,19 turn=north", "sow"),
        (LAP, "m1", "south=0,2,1,1,1,1,15 north=2,1,1,1,1,0,21 turn=north", "sow capture"),
        (LAST_MOVE, "m6", "south=0,0,0,0,0,0,21 north=0,0,0,0,0,0,27", "sow sweep win"),
        # The documents' diagrams and Quick answers.
        (START, "m1", "south=0,5,5,5,5,4,0 north=4,4,4,4,4,4,0 turn=north", "sow"),
        (START, "m5", "south=4,4,4,4,0,5,1 north=5,5,4,4,4,4,0 turn=north", "sow"),
        (
            "south=3,2,4,0,5,1,7 north=2,4,6,1,3,2,8",
            "m2",
            "south=3,0,5,0,5,1,14 north=2,4,0,1,3,2,8 turn=north",
            "sow capture",
        ),
        (
            "south=2,3,1,0,2,9,10 north=1,2,0,3,2,1,12",
            "m6",
            "south=3,4,1,0,2,0,11 north=2,3,1,4,3,2,12 turn=north",
            "sow",
        ),
        (
            "south=1,0,0,0,3,2,0 north=0,0,0,0,0,1,0",
            "m5",
            "south=1,0,0,0,0,3,1 north=1,0,0,0,0,1,0 turn=north",
            "sow",
        ),
        (
            "south=0,0,0,0,0,1,23 north=0,0,0,0,0,1,23 turn=north",
            "m6",
            "south=0,0,0,0,0,0,24 north=0,0,0,0,0,0,24",
            "sow sweep draw",
        ),
    ],
)
def test_cases(position, moves, result, events):
    last = Diagram.read(GAME, position, moves).plies[-1]
    assert GAME.format(last.after) == result
    assert [event.kind for event in last.events] == events.split()


def test_counts():
    assert [sequences(GAME, GAME.start(), length) for length in (2, 4, 6)] == [35, 942, 23_233]


@pytest.mark.parametrize("seeds", [3, 4, 6])
def test_no_seed_is_lost_and_none_leaves_a_store(seeds):
    for ply in playthrough(Rules(seeds=seeds), 2, "seeds"):
        assert sum(ply.before.seeds) == sum(ply.after.seeds) == 12 * seeds
        assert all(ply.after.seeds[store] >= ply.before.seeds[store] for store in (6, 13))


def test_a_house_rule_stores_a_last_seed_that_faces_nothing():
    ply = play(NO_CAPTURE, "m1", Rules(empty_capture=True))
    assert GAME.format(ply.after) == "south=0,0,0,0,0,2,21 north=1,0,0,5,0,0,19 turn=north"


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("south=4,4,4,4,4,4 north=-", "South needs 7 numbers"),
        ("south=- north=1,1,1,1,1,1,1,1", "North needs 7 numbers"),
        ("south=4,4,-4,4,4,4,0", "needs a number from 0"),
        ("south=4,4,4,4,4,4,1 north=4,4,4,4,4,4,0", "49 seeds"),
        ("south=4,4,4,4,4,4,0 turn=east", "cannot go to “east”"),
    ],
)
def test_impossible_positions(position, cause):
    with pytest.raises(RuleError, match=cause):
        GAME.parse(position)


@pytest.mark.parametrize(
    ("place", "code"),
    [
        ("south:2", "empty_pit"),
        ("north:1", "not_yours"),
        ("north:2", "not_yours"),
        ("south:store", "store"),
        ("north:store", "store"),
    ],
)
def test_refusals(place, code):
    assert GAME.why_not(GAME.parse(CAPTURE), [place]).code == code


def test_an_editor_builds_a_position_seed_by_seed():
    state, [(side, kind)] = GAME.empty(), GAME.palette
    for piece in GAME.layout(GAME.parse(CAPTURE)):
        for _ in range(piece.number):
            state = GAME.parse(GAME.format(GAME.put(state, Piece(piece.place, side, kind))))
    assert GAME.format(state) == CAPTURE


def test_seeds_that_are_not_yet_swept_count_for_their_row():
    assert GAME.winner(GAME.parse("south=0,0,0,0,0,0,23 north=2,0,3,0,0,0,20")) == "north"


def test_seeds_are_sown_one_by_one_and_past_the_other_store():
    board = catalog.board(GAME)
    trips = [trip for stage in board.stages(GAME, play(LAP, "m1")) for trip in stage.trips]
    ends = [*PLACES[1:13], "south:1", "south:1", "south:store"]
    assert [trip.points[-1] for trip in trips] == [board.point(place) for place in ends]
    assert [trip.svg.count("<use") for trip in trips] == [1] * 13 + [3, 4]


@pytest.mark.parametrize("heap", [heaps.in_pit, heaps.in_store])
def test_every_seed_can_be_counted(heap):
    for count in range(MOST_SEEDS + 1):
        found = re.findall(r'x="(\S+)" y="(\S+)"', heap(count, 0))
        spots = [complex(int(x), int(y)) for x, y in found]
        assert len(spots) == count
        assert all(abs(one - other) > 30 for one, other in combinations(spots, 2))


@pytest.mark.parametrize(
    ("position", "action", "reason"),
    [
        (CAPTURE, "m1", "capture"),
        (START, "m3", "again"),
        (LAST_MOVE, "m6", "sweep"),
        ("south=0,0,0,0,5,1,0 north=1,0,0,0,0,0,0", "m5", "guard"),
        ("south=1,2,0,0,0,0,0 north=0,0,0,0,5,0,0", "m2", "threat"),
        ("south=1,1,0,0,0,2,0 north=6,0,0,0,0,0,0", "m6", "spoil"),
        ("south=1,4,0,0,0,0,0 north=1,0,0,0,0,0,0", "m1", "prepare"),
        ("south=1,0,0,0,0,2,0 north=1,0,0,0,0,0,0", "m6", "store"),
        ("south=1,0,0,0,0,0,0 north=1,0,0,0,0,0,0", "m1", "keep"),
    ],
)
def test_reasons(position, action, reason):
    assert catalog.coach(GAME).reason(play(position, action)) == reason


def test_the_end_is_told_with_the_score():
    assert catalog.phrases(GAME).ply(play(LAST_MOVE, "m6"), Names()) == (
        "South sowed 1 seed from pit 6. North swept 5 seeds into the store. North wins, 27 to 21!"
    )


def test_each_exercise_has_the_one_answer_that_its_hint_points_to():
    pattern = r"position: (.*)\n(?:moves: (.*)\n)?goal: (.*)"
    found = re.findall(pattern, (CONTENT / "tutorial.md").read_text())
    answers = [Exercise.read(GAME, start, goal, moves).solutions for start, moves, goal in found]
    assert answers == [["south:5"], ["north:4"], ["m4"], ["m2"], ["m6"], ["m2"], ["m3"]]


def test_a_review_finds_a_missed_capture():
    blunder = play("south=5,3,1,5,0,2,6 north=2,8,1,3,4,2,6 turn=south", "m1")
    slip = catalog.coach(GAME, seed="review").review([blunder])
    assert (slip.advice.action, slip.advice.reason) == ("m2", "capture")
