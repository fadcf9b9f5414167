"""GNU Backgammon at 0 ply as a rival: `python -m benchmarks.peers.gnubg SLUG LEVEL GAMES`."""

import json
import sys

import gnubg_nn

from benchmarks.contests import contest
from games import catalog
from games.backgammon import moves
from games.backgammon.coach import first_step
from games.backgammon.moves import Step
from games.backgammon.rules import State
from games.backgammon.turns import End


class Gnu:
    def __init__(self) -> None:
        self.plan: End | None = None

    def choose(self, state: State) -> str:
        """Its turn is played in whatever order our rules allow, and fails if they allow none."""
        if not self.plan:
            own, rival = state.own, state.rival
            board = [list(rival[1:]), list(own[1:])]
            for start, end in gnubg_nn.best_move(board, *state.dice[:2], n=0):
                own, rival = moves.after(own, rival, Step(start, end, start - end))
            self.plan = End(own, rival)
        return first_step(state, self.plan)

    def hear(self, action: str) -> bool:
        if action.startswith("r"):
            self.plan = None
        return True


if __name__ == "__main__":
    slug, level, games = sys.argv[1:]
    print(json.dumps(contest(catalog.get(slug), level, lambda _number: Gnu(), int(games))))
