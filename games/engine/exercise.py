"""An exercise is a position and a goal. The rules judge it, so nobody types an answer key."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from games.engine.base import AnyRules
from games.engine.diagram import Diagram, blame
from games.engine.errors import RuleError, excerpt, gettext_noop
from games.engine.plies import Event, Ply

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
    def read(cls, game: AnyRules, position: str, goal: str, moves: str = "") -> "Exercise":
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
        """Judge one of `answers`. It is right if the learner's own turn can then reach the goal."""
        if self.goal == LANDING:
            return Verdict(answer == self.journey[-1].path[-1], self.diagram.plies)
        return self.follow((self.diagram.game.play(self.diagram.state, answer),))

    def play(self, actions: list[str]) -> tuple[Ply, ...]:
        """A learner's answers, as far as they belong to the exercise. Or raise `RuleError`."""
        rules, plies = self.diagram.game, tuple[Ply, ...]()
        for action in actions:
            plies += (rules.play(plies[-1].after if plies else self.diagram.state, action),)
            if plies[-1].faces or self.is_reached(plies) or not rules.is_mid_turn(plies[-1].after):
                break
        return plies

    def follow(self, plies: tuple[Ply, ...]) -> Verdict:
        """Judge a turn's first plies. A right verdict's plies go on to the goal."""
        rules, state = self.diagram.game, plies[-1].after
        # A roll is shown with a move that it allows.
        is_shown = not (plies[-1].faces and rules.is_mid_turn(state))
        if is_shown and (self.is_reached(plies) or not rules.is_mid_turn(state)):
            return Verdict(self.is_reached(plies), plies)
        lines = [self.follow((*plies, rules.play(state, move))) for move in rules.actions(state)]
        if right := [line for line in lines if line.right]:
            return min(right, key=lambda line: len(line.plies))
        return Verdict(False, plies) if is_shown else lines[-1]

    def is_reached(self, plies: tuple[Ply, ...]) -> bool:
        if self.goal == "win":
            return self.diagram.game.winner(plies[-1].after) == plies[0].color
        return any(self.goal in ply.kinds for ply in plies)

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
