from dataclasses import dataclass
from typing import NamedTuple

from games.engine import notation
from games.engine.game import Event, Game

GOAL = 5
PLACES = tuple(str(square) for square in range(GOAL + 1))
STEPS = {"m1": 1, "m2": 2}


class State(NamedTuple):
    colors: tuple[str, ...]
    squares: tuple[int, ...]
    #: An index into `colors`; None once the game is won.
    seat: int | None


@dataclass(frozen=True)
class Rules(Game[State]):
    slug = "tiny"
    seats = joining = ("red", "blue")
    events = ("move", "win")

    def opening(self, colors, first):
        return State(colors, (0,) * len(colors), colors.index(first))

    def actions(self, state):
        if state.seat is None:
            return ()
        return tuple(move for move in STEPS if state.squares[state.seat] + STEPS[move] <= GOAL)

    def apply(self, state, action):
        if action not in self.actions(state):
            raise self.illegal(state, action)
        colors, squares, seat = state
        start, end = squares[seat], squares[seat] + STEPS[action]
        squares = (*squares[:seat], end, *squares[seat + 1 :])
        move = Event("move", colors[seat], PLACES[start : end + 1], end - start)
        if end == GOAL:
            return State(colors, squares, None), (move, Event("win", colors[seat]))
        return State(colors, squares, (seat + 1) % len(colors)), (move,)

    def turn(self, state):
        return None if state.seat is None else state.colors[state.seat]

    def winner(self, state):
        return state.colors[state.squares.index(GOAL)] if state.seat is None else None

    def pieces(self, state):
        return {color: (square,) for color, square in zip(state.colors, state.squares, strict=True)}

    def places(self, color):
        return PLACES

    def format(self, state):
        return notation.write(self.pieces(state), turn=self.turn(state))

    def parse(self, text):
        pieces, turn, _ = notation.read(text, self.seats, count=1, last=GOAL)
        colors, squares = tuple(pieces), tuple(square for (square,) in pieces.values())
        won = notation.is_won([color for color in colors if pieces[color] == (GOAL,)])
        return State(colors, squares, None if won else colors.index(turn))
