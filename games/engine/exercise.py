"""An exercise is a position and a goal. The rules judge it, so nobody types an answer key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from games.engine import notation
from games.engine.base import AnyRules
from games.engine.diagram import Diagram, blame, items, play_out
from games.engine.errors import RuleError, excerpt, gettext_noop
from games.engine.plies import Event, Ply
from games.engine.proofs import Avoid, Bring, Budget, Line, Listed, Proof

LANDING, CHOSEN, AVOID = "landing", "chosen", "avoid "
MAX_TURNS = 3
#: The most plies that a proof may try. Each takes some hundredths of a millisecond.
MAX_PROOF = 15_000
Outcome = Literal["right", "wrong", "more"]


class Verdict(NamedTuple):
    right: bool
    #: What to play on the board to show why.
    plies: tuple[Ply, ...]


class Response(NamedTuple):
    #: "more" while the goal is still in reach.
    outcome: Outcome
    #: The learner's moves and the site's replies.
    plies: Line


@dataclass(frozen=True)
class Exercise:
    #: The position before any move. A landing exercise's moves are its plies.
    diagram: Diagram
    goal: str
    #: How many of the learner's turns the goal may take.
    turns: int = 1
    #: The answers that an editor has chosen.
    right: tuple[Line, ...] = ()

    @classmethod
    def read(
        cls,
        game: AnyRules,
        position: str,
        goal: str,
        moves: str = "",
        turns: str = "",
        right: str = "",
    ) -> "Exercise":
        """Build an exercise from typed text. A `RuleError` names the `field` at fault."""
        return _read(game, position, " ".join(goal.lower().split()), moves, turns.strip(), right)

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
        """There are none where every way to the goal loses the game."""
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
        """Judge one of `answers`. A right one's plies go on to the goal."""
        if self.goal == LANDING:
            return Verdict(answer == self.journey[-1].path[-1], self.diagram.plies)
        if answer not in self._verdicts:
            raise self.diagram.game.illegal(self.diagram.state, answer)
        return self._verdicts[answer]

    def respond(self, answers: Sequence[str]) -> Response:
        """Take a learner's answers in turn, with the site's replies between them."""
        if self.goal == LANDING:
            right, plies = self.judge(answers[0])
            return Response("right" if right else "wrong", plies)
        rules, proof, turns, plies = self.diagram.game, self.proof(Budget()), self.turns, Line()
        for answer in answers:
            later = plies and _later_verdict(self, plies[-1].after, answer, turns)
            right, line = later or self.judge(answer)
            is_choice = [p.color == proof.side and not rules.forced(p.before) for p in line[1:]]
            if not right or line[0].faces or not any(is_choice):
                return Response("right" if right else "wrong", plies + line)
            for ply in line[: is_choice.index(True) + 1]:
                plies, turns = (*plies, ply), proof.turns_after(ply, turns)
        return Response("more", plies)

    def can_fail(self, answers: tuple[str, ...] = ()) -> bool:
        """Whether any way of going on from these answers is wrong."""
        state = self.respond(answers).plies[-1].after if answers else None
        options = self.diagram.game.actions(state) if answers else self.answers
        outcomes = {each: self.respond([*answers, each]).outcome for each in options}
        going_on = ((*answers, each) for each in options if outcomes[each] == "more")
        return "wrong" in outcomes.values() or (
            len(answers) < 2 and any(map(self.can_fail, going_on))
        )

    @property
    def event(self) -> str:
        """The kind of event that is to be brought about or avoided."""
        return self.goal.removeprefix(AVOID)

    def proof(self, budget: Budget) -> Proof:
        rules = self.diagram.game
        side = rules.turn(self.diagram.state) or ""
        proof: Proof
        if self.goal == CHOSEN:
            proof = Listed(rules, side, budget, self.right)
        else:
            proof = (Avoid if self.goal.startswith(AVOID) else Bring)(
                rules, side, budget, self.event
            )
        # Nobody chooses a roll: "Which roll meets the snake?" is not answered by one that wins.
        proof.minds_winner = self.form != "roll"
        return proof

    @cached_property
    def _verdicts(self) -> dict[str, Verdict]:
        proof = self.proof(Budget(MAX_PROOF, self.diagram.game.effort))
        plies = proof.plies(self.diagram.state)
        return {ply.action: _verdict(proof, ply, self.turns) for ply in plies}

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
        events = self.diagram.game.events
        if self.event not in events and self.goal not in (LANDING, CHOSEN):
            raise RuleError(
                "unknown_goal",
                # Translators: "landing", "chosen" and "avoid" are typed by editors, so they
                # stay English.
                gettext_noop(
                    "“%(goal)s” is not a goal in this game. Choose from: %(goals)s, landing, "
                    "chosen, or avoid and an event."
                ),
                goal=excerpt(self.goal),
                goals=", ".join(events),
            )
        if not self._is_within_reach():
            raise RuleError(
                "no_right_answer",
                gettext_noop("There is no right answer: nothing here stops “%(goal)s”.")
                if self.goal.startswith(AVOID)
                else gettext_noop(
                    "There is no right answer: nothing here brings about “%(goal)s”."
                ),
                goal=self.event,
            )

    def _is_within_reach(self) -> bool:
        """Whether some answer meets the goal itself, whoever wins by it."""
        rules = self.diagram.game
        if self.goal in (LANDING, CHOSEN, "win") or self.form == "roll":
            return bool(self.solutions)
        if any(not rules.winner(self.judge(each).plies[-1].after) for each in self.solutions):
            return True
        proof = self.proof(Budget(MAX_PROOF, rules.effort))
        proof.minds_winner = False
        return any(proof.succeeds(ply, self.turns) for ply in proof.plies(self.diagram.state))


def read_line(rules: AnyRules, state: Any, typed: str) -> Line:
    """An answer as an editor writes it: an action, or several with + between them."""
    line = tuple(play_out(rules, state, typed.replace("+", " ")))
    if len({ply.color for ply in line}) != 1 or any(ply.faces for ply in line if line[1:]):
        message = gettext_noop("“%(answer)s” is not one roll, or the moves of one player.")
        raise RuleError("bad_answer", message, answer=excerpt(typed))
    return line


# Proofs are remembered, so that only the first reader of an exercise waits for one.


@lru_cache(maxsize=1024)
def _read(
    rules: AnyRules, position: str, goal: str, moves: str, turns: str, right: str
) -> Exercise:
    diagram = Diagram.read(rules, position, moves, show="before")
    with blame("right"):
        lines = _read_right(diagram, goal, right)
    with blame("turns"):
        count = _read_turns(rules, goal, turns)
    # A line that an editor chose may run on through extra turns.
    for line in lines:
        count = max(count, sum(not rules.is_mid_turn(ply.before) for ply in line[1:]) + 1)
    exercise = Exercise(diagram, goal, count, lines)
    with blame("moves"):
        exercise._check_moves()
    with blame("goal"):
        exercise._check_goal()
    return exercise


@lru_cache(maxsize=1024)
def _later_verdict(exercise: Exercise, state: Any, answer: str, turns: int) -> Verdict:
    return _verdict(exercise.proof(Budget()), exercise.diagram.game.play(state, answer), turns)


def _verdict(proof: Proof, ply: Ply, turns: int) -> Verdict:
    is_right = proof.succeeds(ply, turns)
    return Verdict(is_right, (proof.solution if is_right else proof.refutation)(ply, turns))


def _read_right(diagram: Diagram, goal: str, typed: str) -> tuple[Line, ...]:
    if goal == CHOSEN and not items(typed):
        raise RuleError("none_chosen", gettext_noop("Choose at least one right move."))
    if goal != CHOSEN and typed.strip():
        message = gettext_noop("The rules find the right moves here. Only “chosen” has a list.")
        raise RuleError("unused_right", message)
    answers = items(typed, keep_case=True)
    return tuple(read_line(diagram.game, diagram.state, each) for each in answers)


def _read_turns(rules: AnyRules, goal: str, typed: str) -> int:
    turns = notation.number("turns", typed[:9] or "1", range(1, MAX_TURNS + 1))
    if turns > 1 and (rules.has_dice or goal not in rules.events):
        message = gettext_noop("Only an event in a game without dice can take several turns.")
        raise RuleError("unused_turns", message)
    return turns
