"""An exercise is a position and a goal. The rules judge it, so nobody types an answer key."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from games.engine.diagram import Diagram, blame
from games.engine.errors import RuleError, excerpt, gettext_noop
from games.engine.game import AnyGame, Event, Ply

LANDING = "landing"


class Verdict(NamedTuple):
    right: bool
    #: What to play on the board to show why.
    plies: tuple[Ply, ...]


@dataclass(frozen=True)
class Exercise:
    #: The position before any move. A landing exercise's moves are its plies.
    diagram: Diagram
    goal: str

    @classmethod
    def read(cls, game: AnyGame, position: str, goal: str, moves: str = "") -> "Exercise":
        """Build an exercise from typed text. A `RuleError` names the `field` at fault."""
        exercise = cls(Diagram.read(game, position, moves, show="before"), goal.strip().lower())
        with blame("moves"):
            exercise._check_moves()
        with blame("goal"):
            exercise._check_goal()
        return exercise

    @property
    def form(self) -> Literal["landing", "roll", "token"]:
        if self.goal == LANDING:
            return "landing"
        return "roll" if self.diagram.game.awaits_roll(self.diagram.state) else "token"

    @property
    def answers(self) -> tuple[str, ...]:
        """Every answer that a learner can give."""
        if self.goal == LANDING:
            return self.diagram.game.places(self.journey[-1].color)
        return self.diagram.game.actions(self.diagram.state)

    @property
    def solutions(self) -> list[str]:
        return [answer for answer in self.answers if self.judge(answer).right]

    @cached_property
    def journey(self) -> list[Event]:
        """What the last move of a landing exercise did with the player's own piece."""
        for ply in reversed(self.diagram.plies):
            if own := [event for event in ply.events if event.path and event.color == ply.color]:
                return own
        return []

    @cached_property
    def origin(self) -> str:
        """Where the piece of a landing exercise stands before any of the moves."""
        color, place = self.journey[0].color, self.journey[-1].path[-1]
        for ply in reversed(self.diagram.plies):
            for trip in reversed(ply.trips):
                if (trip.color, trip.path[-1]) == (color, place):
                    place = trip.path[0]
        return place

    def judge(self, answer: str) -> Verdict:
        """Judge one of `answers`. A roll is right if it, or a move that it allows, succeeds."""
        if self.goal == LANDING:
            return Verdict(answer == self.journey[-1].path[-1], self.diagram.plies)
        game = self.diagram.game
        ply = game.play(self.diagram.state, answer)
        lines: list[tuple[Ply, ...]] = [(ply,)]
        if game.waiting_die(ply.after):
            lines = [(ply, game.play(ply.after, move)) for move in game.actions(ply.after)]
        for line in lines:
            if any(event.kind == self.goal for step in line for event in step.events):
                return Verdict(True, line)
        return Verdict(False, lines[-1])

    def _check_moves(self) -> None:
        if self.goal == LANDING and not self.journey:
            raise RuleError(
                "no_landing", gettext_noop("A landing exercise needs moves in which a piece moves.")
            )
        if self.goal != LANDING and self.diagram.plies:
            raise RuleError(
                "unused_moves",
                gettext_noop("Only a landing exercise has moves. Here the learner makes the move."),
            )

    def _check_goal(self) -> None:
        goals = (*self.diagram.game.events, LANDING)
        if self.goal not in goals:
            raise RuleError(
                "unknown_goal",
                gettext_noop("“%(goal)s” is not a goal in this game. Choose from: %(goals)s."),
                goal=excerpt(self.goal),
                goals=", ".join(goals),
            )
        if not self.solutions:
            raise RuleError(
                "no_right_answer",
                gettext_noop("There is no right answer: nothing here brings about “%(goal)s”."),
                goal=self.goal,
            )
