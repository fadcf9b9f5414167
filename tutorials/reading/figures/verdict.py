"""Says why an answer to an exercise is right or wrong, from its proof and with no search."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from games import catalog
from games.engine.coach import Advice, Slip
from games.engine.exercise import AVOID, CHOSEN, Exercise
from games.engine.proofs import Budget, Line
from games.phrasing import Names, side_name


@dataclass
class Reasons:
    """What there is to say of a line, besides telling its moves. Each is a sentence or nothing."""

    exercise: Exercise
    #: All that has been played, from the exercise's start.
    line: Line

    def __post_init__(self) -> None:
        self.rules, self.start = self.exercise.diagram.game, self.exercise.diagram.state
        self.phrases, self.coach = catalog.phrases(self.rules), catalog.coach(self.rules)
        self.side = self.rules.turn(self.start) or ""
        self.end = self.line[-1].after
        self.winner = self.rules.winner(self.end)

    @property
    def is_lost(self) -> bool:
        return self.exercise.form == "token" and self.winner not in (None, self.side)

    def achievement(self) -> str:
        """What a right answer has done, where its moves do not speak for themselves."""
        exercise, last = self.exercise, self.line[-1]
        if not self.rules.turn(self.end):
            is_other = exercise.goal in set(self.rules.events) - _kinds(self.line)
            return _("A win is even better!") if is_other else ""
        if exercise.goal.startswith(AVOID):
            # Translators: "that" is whatever the exercise asked the learner to prevent.
            message = _("Now %(name)s cannot do that on the next turn.")
            return self._lack(self._rival) or message % _named(self._rival)
        if exercise.form != "token":
            return ""
        if exercise.goal == last.events[0].kind:
            return str(self.phrases.lessons.get(exercise.goal, _("The rules allow that move.")))
        merit = self._merit(self.line) if exercise.goal == CHOSEN else None
        is_news = merit and merit.reason not in _kinds(self.line)
        return self.phrases.why(merit, Names()) if merit and is_news else ""

    def shortfall(self) -> str:
        """Why a wrong answer does not reach the goal."""
        exercise = self.exercise
        if self.winner == self.side:
            return _("That roll wins, but the question asks for another.")
        if self.is_lost:
            return _("That loses the game.") if self.line[-1].color == self.side else ""
        if exercise.goal.startswith(AVOID):
            message = _("One such roll is all that %(name)s needs.") % _named(self.line[-1].color)
            return message if self.rules.has_dice else ""
        if exercise.goal == CHOSEN:
            slip = self._slip
            return self.phrases.cost(slip, Names()) if slip and slip.punishment else ""
        if self._turns_left > 1:
            message = _("From here, two more turns are not enough if %(name)s defends well.")
            return message % _named(self._rival)
        if self._turns_left:
            # Where the goal can be had only by losing the game, it would be untrue to deny it.
            ways = self.rules.ways(self.end)
            is_there = exercise.goal != "win" and any(exercise.goal in _kinds(w) for w in ways)
            lack = "" if is_there else self._lack(self.side)
            return lack or _("From here, one more turn is not enough.")
        has_moved = not self.rules.numbers_moves or any(ply.trips for ply in self.line)
        return str(self.phrases.shortfalls.get(exercise.goal, "")) if has_moved else ""

    def clue(self) -> str:
        """What an editor's choice does and this answer does not, for want of a hint."""
        if self.exercise.goal != CHOSEN or self.exercise.form != "token":
            return ""
        wanted, got = self._merit(self.exercise.right[0]), self._merit(self.line)
        if wanted and wanted.reason not in {got and got.reason, *_kinds(self.line)}:
            # Translators: a sentence on the right move follows, such as "It makes a mill."
            look = _("Look for a different move.")
            return f"{look} {self.phrases.why(wanted, Names())}"
        cost = self.phrases.cost(self._slip, Names()) if self._slip else ""
        return cost or _("That is allowed, but it does not do what the question asks.")

    def _lack(self, side: str) -> str:
        return str(self.phrases.lacks.get(self.exercise.event, "")) % _named(side)

    def _merit(self, line: Line) -> Advice | None:
        """Of half a turn, only its events are sure."""
        advice = self.coach.merit(line)
        is_whole = not self.rules.is_mid_turn(line[-1].after)
        return advice if advice and (is_whole or advice.reason in _kinds(line)) else None

    @cached_property
    def _slip(self) -> Slip | None:
        """The answer beside the editor's choice, if both are whole turns."""
        chosen = self.exercise.right[0]
        if self.line[0].faces or any(map(self.rules.is_mid_turn, (self.end, chosen[-1].after))):
            return None
        return self.coach.contrast(self.line, chosen)

    @property
    def _rival(self) -> str:
        """The opponent who plays next."""
        sides, mover = self.rules.sides(self.end), self.rules.turn(self.end)
        after = sides[(sides.index(self.side) + 1) % len(sides)]
        return mover if mover and mover != self.side else after

    @cached_property
    def _turns_left(self) -> int:
        """How many whole turns the learner would still have, if it is theirs to play."""
        if self.rules.turn(self.end) != self.side or self.rules.is_mid_turn(self.end):
            return 0
        proof, turns = self.exercise.proof(Budget()), self.exercise.turns
        for ply in self.line:
            turns = proof.turns_after(ply, turns)
        return turns


def _named(side: str) -> dict[str, str]:
    return {"name": side_name(side)}


def _kinds(line: Line) -> set[str]:
    return {kind for ply in line for kind in ply.kinds}
