"""python-chess drawing positions from random play, each with an arrow for its last move."""

from collections.abc import Iterator
from itertools import islice
from random import Random

import chess
import chess.svg

from benchmarks.timing import Side, cpu

BOARDS = 20
#: About the length of a real game. Random play goes on until the board is nearly bare.
PLIES = 80


def positions() -> Iterator[tuple[chess.Board, tuple[chess.Square, chess.Square]]]:
    random = Random("chess")
    while True:
        board = chess.Board()
        while board.ply() < PLIES and (moves := list(board.legal_moves)):
            move = random.choice(moves)
            board.push(move)
            yield board.copy(stack=False), (move.from_square, move.to_square)


def prepare() -> Side:
    supply = positions()

    def side() -> float:
        batch = list(islice(supply, BOARDS))
        return cpu(lambda: [chess.svg.board(b, arrows=[arrow]) for b, arrow in batch]) / BOARDS

    return side
