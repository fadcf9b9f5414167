"""OpenSpiel's tree search as a rival: `python -m benchmarks.peers.spiel SLUG LEVEL GAMES`."""

import json
import re
import sys
from typing import Any

import pyspiel

from benchmarks.contests import contest
from games import catalog

SIMULATIONS = 1000
POINTS = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1".split()  # noqa: SIM905


def checkers(move: str) -> list[str]:
    squares = re.findall(r"([a-h])(\d)", move)
    return [str(4 * int(row) - "abcdefgh".index(column) // 2) for column, row in squares]


#: OpenSpiel's name for each game, and what turns one of its moves into the parts of ours.
GAMES = {
    "four-in-a-row": ("connect_four", lambda move: ["abcdefg"[int(move[1])]]),
    "mancala": ("mancala", lambda move: [f"m{int(move) % 7}"]),
    "checkers": ("checkers", checkers),
    "nine-mens-morris": (
        "nine_mens_morris",
        lambda move: [POINTS[int(n)] for n in re.findall(r"\d+", move)],
    ),
    "reversi": ("othello", lambda move: [move]),
}


class TreeSearch:
    def __init__(self, slug: str, seed: int) -> None:
        self.rules = catalog.get(slug)
        name, self.translate = GAMES[slug]
        game = pyspiel.load_game(name)
        rollout = pyspiel.RandomRolloutEvaluator(1, seed)
        self.bot = pyspiel.MCTSBot(game, rollout, 2, SIMULATIONS, 1000, True, seed, False)
        self.state = game.new_initial_state()

    def choose(self, state: Any) -> str:
        parts = self.translate(self.state.action_to_string(self.bot.step(self.state)))
        [action] = [action for action in self.rules.actions(state) if _parts(action) == parts]
        return action

    def hear(self, action: str) -> bool:
        """OpenSpiel has limits of its own on a game's length, at which it is a draw."""
        legal = {n: self.state.action_to_string(n) for n in self.state.legal_actions()}
        [same] = [n for n, move in legal.items() if self.translate(move) == _parts(action)]
        self.state.apply_action(same)
        return not self.state.is_terminal()


def _parts(action: str) -> list[str]:
    return re.findall(r"[^-x]+", action)


if __name__ == "__main__":
    slug, level, games = sys.argv[1:]
    print(json.dumps(contest(catalog.get(slug), level, lambda n: TreeSearch(slug, n), int(games))))
