"""Holds the Quick answers to the engine, where a game's own tests do not already."""

import re

import pytest

from games import catalog
from games.engine.diagram import Diagram
from games.ludo import track
from games.snakes import rules as snakes
from tests.games.playing import playthrough, result
from tutorials.authoring.shipped import CONTENT

SNAKES, FOUR, MORRIS = "snakes-and-ladders", "four-in-a-row", "nine-mens-morris"


def answer(slug, words):
    """The answer to the one question that has these words, so that no case outlives its claim."""
    text = (CONTENT / slug / "rules.md").read_text("utf-8").partition("## Quick answers")[2]
    bullets = re.findall(r"^- \*\*(.+\?)\*\* (.+)", text, re.MULTILINE)
    [found] = [reply for question, reply in bullets if words in question]
    return found


@pytest.mark.parametrize("slug", sorted(set(catalog.GAMES) - {"backgammon"}))
def test_who_goes_first(slug):
    game = catalog.get(slug)
    first, other = game.sides(game.start())
    assert game.turn(game.start()) == first
    assert answer(slug, "Who goes first").startswith(first.title())
    assert ("unless you choose" in answer(slug, "Who goes first")) != game.picks_starter
    assert game.turn(game.start(first=other)) == other


@pytest.mark.parametrize("slug", catalog.GAMES)
def test_how_many_can_play(slug):
    most = {2: "Two.", 4: "Two, three or four."}[len(catalog.get(slug).seats)]
    assert answer(slug, "How many people").startswith(most)


@pytest.mark.parametrize(
    ("slug", "words", "count"),
    [
        (SNAKES, "Just one", 1),
        ("ludo", "Four pieces", 4),
        ("mancala", "start with 24", 24),
        ("checkers", "start with 12", 12),
        (MORRIS, "Nine", 9),
        ("reversi", "two of each color", 2),
        ("backgammon", "15 pieces", 15),
        ("chess", "start with 16", 16),
    ],
)
def test_how_many_pieces_each_side_starts_with(slug, words, count):
    game = catalog.get(slug)
    assert words in answer(slug, "does each player have")
    for side in game.sides(game.start()):
        assert sum(p.number for p in game.layout(game.start()) if p.side == side) == count


@pytest.mark.parametrize(
    ("slug", "words", "counted"),
    [
        (SNAKES, "{} squares", r"[1-9]\d*"),
        (FOUR, "{} squares", r".+"),
        ("mancala", "{} small pits", r"\w+:\d"),
        ("checkers", "{} dark squares", r".+"),
        (MORRIS, "{} points", r"[a-g]\d"),
        ("reversi", "{} squares", r".+"),
        ("backgammon", "{} triangles", r"\w+:\d+"),
        ("chess", "{} squares", r".+"),
    ],
)
def test_how_big_the_board_is(slug, words, counted):
    game = catalog.get(slug)
    count = sum(bool(re.fullmatch(counted, place)) for place in game.places(game.seats[0]))
    assert f" {words.format(count)}" in answer(slug, "How big")


def test_the_length_of_ludos_track():
    size = answer("ludo", "How big")
    assert f"{track.LENGTH} squares" in size
    assert f"{track.HOME - track.START} steps" in size
    assert "five squares" in size
    assert track.HOME - track.STRETCH == 5


def test_the_number_of_snakes_and_ladders():
    counts = f"{len(snakes.SNAKES)} snakes and {len(snakes.LADDERS)} ladders"
    assert counts in answer(SNAKES, "How many snakes")


# fmt: off
OUTCOMES = [
    (SNAKES, "set up", "red=0 blue=0", "r4", "red=4 blue=0 turn=blue"),
    (SNAKES, "count the square", "red=10 blue=0", "r3", "red=13 blue=0 turn=blue"),
    (SNAKES, "again after a 6", "red=1 blue=0", "r6", "red=14 blue=0 turn=red"),
    (SNAKES, "up a snake", "red=5 blue=13", "r1 r1", "red=6 blue=14 turn=red"),
    (SNAKES, "pass a snake", "red=14 blue=0", "r3", "red=17 blue=0 turn=blue"),
    (SNAKES, "play on", "red=97 blue=98 green=0", "r3", "red=100 blue=98 green=0"),
    ("ludo", "split a roll", "red=0,0,3,9", "r6 m3 r2 m9", "red=0,0,9,11"),
    ("ludo", "jump over", "red=0,0,14,15 green=0,0,0,3", "r4 m14",
     "red=0,0,15,18 green=0,0,0,3 turn=green"),
    (FOUR, "last turn", "red=a1,a2,a3 yellow=b1,b2,b3", "a", "red=a1,a2,a3,a4 yellow=b1,b2,b3"),
    ("checkers", "double jump", "black=1,10,18 white=22 turn=white", "22x15 15x6",
     "black=1 white=6 turn=black"),
    ("checkers", "king do", "black=k27 white=12", "27-32",
     "black=k32 white=12 turn=white quiet=1"),
    (MORRIS, "What is a mill", "white=a1,d1 black=g7 hand=7,8", "a4",
     "white=a1,a4,d1 black=g7 turn=black hand=6,8"),
    (MORRIS, "What is a mill", "white=b4,c4 black=g7 hand=7,8", "e4",
     "white=b4,c4,e4 black=g7 turn=black hand=6,8"),
    (MORRIS, "double mill", "white=a1,b2,d1,f2,g1 black=a7,c5,d6,e4,g7",
     "d1-d2 xc5 a7-a4 d2-d1 xe4", "white=a1,b2,d1,f2,g1 black=a4,d6,g7 turn=black"),
    (MORRIS, "What is flying", "white=a1,b2,c3 black=e5,f6,g7", "a1-d7 g7-d1",
     "white=b2,c3,d7 black=d1,e5,f6 quiet=2"),
    ("reversi", "flipped back", "black=b1,a8 white=a1,c1,b8", "d1 e1",
     "black=a8 white=a1,b1,b8,c1,d1,e1"),
    ("backgammon", "How do I hit", "white=13 black=15,16", "r31 13/10 10/9",
     "white=9 black=25,25 turn=black"),
    (SNAKES, "land on a snake", "red=13 blue=3", "r3 r3", "red=6 blue=6 turn=red"),
    ("ludo", "when I roll a 6", "red=0,0,0,0 yellow=0,0,0,0", "r6 m0 r6 m1 r6",
     "red=0,0,0,7 yellow=0,0,0,0 turn=yellow"),
    ("ludo", "I cannot move", "red=55,57,57,57 yellow=0,0,0,0", "r6 r3",
     "red=55,57,57,57 yellow=0,0,0,0 turn=yellow"),
    ("ludo", "I cannot move", "red=55,57,57,57 yellow=0,0,0,0", "r6 r6 r6",
     "red=55,57,57,57 yellow=0,0,0,0 turn=yellow"),
    ("ludo", "my start square", "red=0,0,0,0 yellow=0,0,0,27", "r6 m0",
     "red=0,0,0,1 yellow=0,0,0,27 sixes=1"),
    ("ludo", "captured at once", "red=0,0,0,10 green=0,0,1,1", "r4 m10",
     "red=0,0,0,14 green=0,0,1,1 turn=green"),
    ("mancala", "lands in my store", "south=1,0,0,0,0,1,5 north=1,1,1,1,1,1,5", "m6",
     "south=1,0,0,0,0,0,6 north=1,1,1,1,1,1,5 turn=south"),
    ("checkers", "How many kings", "black=k1,k2,k3,27 white=12", "27-32",
     "black=k1,k2,k3,k32 white=12 turn=white"),
    ("checkers", "double jump", "black=9 white=14,15", "9x18", "black=18 white=15 turn=white"),
    (MORRIS, "move backward", "white=a1,b2,c3,d6 black=e5,f6,g7,g1", "a1-a4 g1-g4 a4-a1",
     "white=a1,b2,c3,d6 black=e5,f6,g7,g4 turn=black quiet=3"),
    (MORRIS, "same mill again", "white=a1,c5,d1,g1 black=a7,b4,e4,g7",
     "d1-d2 a7-d7 d2-d1 xb4", "white=a1,c5,d1,g1 black=d7,e4,g7 turn=black"),
    ("backgammon", "checkers move", "white=8,13 black=6", "r31 13/10 8/7",
     "white=7,10 black=6 turn=black"),
    ("backgammon", "I cannot move", "white=6,25 black=3,3,5,5", "r53",
     "white=6,25 black=3,3,5,5 turn=black"),
    ("chess", "king reaches", "8/K7/7k/7p/8/8/8/8 w - - 0 1", "Ka8",
     "K7/8/7k/7p/8/8/8/8 b - - 1 1"),
]
ENDINGS = [
    (SNAKES, "game end", "red=97 blue=98", "r3", "red"),
    ("ludo", "game end", "red=55,57,57,57 yellow=56,57,57,57", "r2 m55", "red"),
    (FOUR, "game end", "red=a1,a2,a3 yellow=b1,b2,b3", "a", "red"),
    ("mancala", "I cannot move", "south=0,0,0,0,0,2,24 north=2,0,3,0,0,0,17", "m6", "south"),
    ("mancala", "lands in my store", "south=0,0,0,0,0,1,20 north=2,0,3,0,0,0,22", "m6", "north"),
    ("checkers", "game end", "black=14 white=18", "14x23", "black"),
    ("checkers", "game end", "black=21 white=29,30 turn=white", "29-25", "white"),
    (MORRIS, "game end", "white=a1,c5,d1 black=b2,d2,f2", "c5-g1 xb2", "white"),
    (MORRIS, "I cannot move", "white=a7,b4,d2,g7 black=a1,a4,d1,g1", "g7-g4", "white"),
    ("reversi", "corners worth", "black=d4 white=a1,a8,e4,h1", "f4", None),
    ("backgammon", "game end", "white=1 black=1", "r21 1/off", "white"),
    ("chess", "game end", "7k/1Q6/5K2/8/8/8/8/8 w - - 0 1", "Qg7#", "white"),
    ("chess", "game end", "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1", "Qc7", None),
    ("chess", "lone king", "8/8/8/3k4/8/8/4p3/4K3 w - - 0 1", "Kxe2", None),
]
CHOICES = [
    ("ludo", "new token", "red=0,0,0,9 die=6", "m0 m9"),
    ("ludo", "new token", "red=0,0,0,55 die=6", "m0"),
    ("ludo", "How do I capture", "red=0,0,2,14 green=0,0,0,5 die=4", "m2 m14"),
    (FOUR, "start in the middle", "red=- yellow=-", "a b c d e f g"),
    (FOUR, "Must I block", "red=b1,c1,g1 yellow=a1,a2,a3", "a b c d e f g"),
    ("mancala", "Which pits", "south=1,0,2,0,0,0,5 north=1,1,1,1,1,1,5", "m1 m3"),
    ("mancala", "give my opponent", "south=1,0,0,0,0,3,5 north=0,0,0,0,0,1,5", "m1 m6"),
    ("checkers", "How do I capture", "black=16 white=20", "16-19"),
    ("checkers", "my own piece", "black=10,14 white=15,19", "14-17 14-18"),
    ("checkers", "king do", "black=k18 white=32", "18-14 18-15 18-22 18-23"),
    (MORRIS, "men move", "white=a1,a4,d1,g1 black=a7,b4,d2,f2", "g1-g4"),
    ("reversi", "across a gap", "black=a1,a8 white=c1,b8", "c8"),
    ("reversi", "across a gap", "black=a8 white=a1,b1,b8", "c8"),
    ("backgammon", "jump over", "white=13 black=13,13,14,14,15,15 dice=4,3", "13/9"),
    ("backgammon", "off the bar", "white=13,25,25 black=10 dice=6,1", "bar/19 bar/24"),
    ("backgammon", "start bearing off", "white=2,13 black=1 dice=2", "13/11"),
    ("backgammon", "exact number", "white=2,4 black=1 dice=6", "4/off"),
    ("backgammon", "exact number", "white=2,5 black=1 dice=3", "5/2"),
]
# fmt: on


@pytest.mark.parametrize(("slug", "question", "position", "moves", "expected"), OUTCOMES)
def test_what_happens(slug, question, position, moves, expected):
    game = catalog.get(slug)
    assert answer(slug, question)
    assert result(game, position, moves) == game.format(game.parse(expected))


@pytest.mark.parametrize(("slug", "question", "position", "expected"), CHOICES)
def test_what_is_allowed(slug, question, position, expected):
    game = catalog.get(slug)
    assert answer(slug, question)
    assert set(game.actions(game.parse(position))) == set(expected.split())


@pytest.mark.parametrize(("slug", "question", "position", "moves", "winner"), ENDINGS)
def test_how_a_game_ends(slug, question, position, moves, winner):
    game = catalog.get(slug)
    assert answer(slug, question)
    state = Diagram.read(game, position, moves).state
    assert (game.turn(state), game.winner(state)) == (None, winner)


@pytest.mark.parametrize("seed", range(5))
def test_a_disc_can_be_dropped_until_there_is_a_line_or_the_rack_is_full(seed):
    game = catalog.get(FOUR)
    squares, plies = len(game.places("red")), playthrough(game, 2, seed)
    assert f"{squares // 2} pieces" in answer(FOUR, "does each player have")
    assert answer(FOUR, "I cannot move")
    assert game.winner(plies[-1].after) or len(plies) == squares


def test_a_man_is_placed_on_one_of_24_points_and_none_slides_until_all_are():
    game = catalog.get(MORRIS)
    assert f"the {len(game.actions(game.start()))} points" in answer(MORRIS, "middle of the board")
    assert "d4" not in game.actions(game.start())
    assert not any("-" in ply.action for ply in playthrough(game, 2, 0)[:18])


@pytest.mark.parametrize("seed", range(5))
def test_a_disc_on_the_edge_flips_only_along_it_and_a_corner_never(seed):
    game = catalog.get("reversi")
    for ply in playthrough(game, 2, seed):
        flipped = {p.place for p in set(game.layout(ply.before)) - set(game.layout(ply.after))}
        assert not flipped & {"a1", "a8", "h1", "h8"}
        assert all(edge in ply.action for edge in "ah18" if edge in "".join(flipped))


@pytest.mark.parametrize(
    ("question", "board", "start", "ends"),
    [
        ("a pawn move", "7k/8/8/8/8/2p5/3P4/K7", "d2", "c3 d3 d4"),
        ("a pawn move", "7k/8/8/8/8/3p4/3P4/K7", "d2", ""),
        ("a knight move", "7k/8/8/8/8/8/PPP5/KN6", "b1", "a3 c3 d2"),
        ("a bishop move", "7k/8/8/8/3p4/8/1B6/1K6", "b2", "a1 a3 c1 c3 d4"),
        ("a rook move", "7k/8/8/8/1p6/8/1R1P4/K7", "b2", "a2 b1 b3 b4 c2"),
        ("the queen move", "7k/8/8/8/8/p1P5/8/Q2K4", "a1", "a2 a3 b1 b2 c1"),
        ("the king move", "8/8/8/8/1k6/8/1K5P/8", "b2", "a1 a2 b1 c1 c2"),
        ("pawn reaches", "8/P7/7k/8/8/8/8/K7", "a7", "a8q a8r a8b a8n"),
    ],
)
def test_how_a_chess_piece_moves(question, board, start, ends):
    game = catalog.get("chess")
    assert answer("chess", question)
    actions = game.actions(Diagram.read(game, f"{board} w - - 0 1", "").state)
    assert {action[2:] for action in actions if action[:2] == start} == set(ends.split())


@pytest.mark.parametrize(
    ("board", "moves", "allowed"),
    [
        ("k7/8/8/8/8/8/8/4K2R", "", True),
        ("k7/8/8/8/8/8/8/4K2R", "Ke2 Kb8 Ke1 Ka8", False),
        ("k7/8/8/8/8/8/8/4K2R", "Rh2 Kb8 Rh1 Ka8", False),
        ("k7/8/8/8/8/8/8/4K1NR", "", False),
        ("k3r3/8/8/8/8/8/8/4K2R", "", False),
        ("k4r2/8/8/8/8/8/8/4K2R", "", False),
        ("k5r1/8/8/8/8/8/8/4K2R", "", False),
        ("k6r/8/8/8/8/8/8/4K2R", "", True),
    ],
)
def test_when_castling_is_allowed(board, moves, allowed):
    game = catalog.get("chess")
    assert answer("chess", "castling allowed")
    state = Diagram.read(game, f"{board} w K - 0 1", moves).state
    assert ("e1g1" in game.actions(state)) == allowed
