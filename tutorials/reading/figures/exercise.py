"""An exercise as its page shows it, before and after an answer."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games import display, scenes
from games.engine.base import AnyRules
from games.engine.diagram import Diagram, last_roll
from games.engine.dice import FACES
from games.engine.errors import RuleError
from games.engine.exercise import Response
from games.engine.proofs import Line
from games.phrasing import Names
from games.thinking import ask
from tutorials import text
from tutorials.figures.exercise import ONLY_LOSSES, CheckedExercise
from tutorials.reading.figures.base import Attempt
from tutorials.reading.figures.question import ShownQuestion
from tutorials.reading.figures.verdict import Reasons


class Answer(NamedTuple):
    value: str
    label: str
    #: For a roll its faces, and for any other answer how it is tapped on the board.
    faces: tuple[int, ...] = ()
    taps: str = ""


@lru_cache(maxsize=64)
def _moves(rules: AnyRules, state: Any, language: str) -> list[display.Move]:
    """The reply to every wrong answer lists the same ones."""
    return display.moves(rules, state, landings=False)


class ShownExercise(ShownQuestion, CheckedExercise):
    template = "tutorials/figures/exercise.html"

    # What can be answered

    @cached_property
    def answers(self) -> dict[str, Answer]:
        if self.is_landing:
            color = self.exercise.journey[0].color
            return {
                place: Answer(place, label, taps=place)
                for place, label in self.phrases.landings(color, self.exercise.origin).items()
            }
        return {
            value: Answer(value, label, FACES.get(value, ()), taps if self.is_move else "")
            for value, label, taps, _shape in self.moves()
        }

    def moves(self) -> list[display.Move]:
        return _moves(self.game, self.asked, get_language())

    def shortcuts(self) -> list[display.Move]:
        return display.shortcuts(self.game, self.asked)

    def offered(self) -> list[str]:
        return [*self.answers, *(each.value for each in self.shortcuts() if self.is_listed)]

    def prompt(self) -> str:
        return self.phrases.prompt(self.asked)

    def solved(self) -> "ShownExercise":
        return replace(self, attempt=Attempt(self.id, self.exercise.solutions[0], 0))

    def label(self, answer: str) -> str:
        """A numbered move has the number of its ring."""
        if self.is_landing:
            return self.answers[answer].label
        line = self._own(ask.response(self.exercise, answer.split()).plies)[: len(answer.split())]
        if self.is_move and not self.is_listed:
            return f"{self.phrases.line(line)} ({self.exercise.answers.index(line[0].action) + 1})"
        return self.phrases.line(line)

    @cached_property
    def ways(self) -> list[Line]:
        """Each way to the goal once, whatever the order of its steps."""
        lines = (self.exercise.judge(answer).plies for answer in self.exercise.solutions)
        return list({line[-1].after: line for line in lines}.values())

    @property
    def is_long(self) -> bool:
        """Whether the solution takes several moves, and not just the steps of one roll."""
        is_plain = self.is_landing or self.game.has_dice
        return not is_plain and any(self._own(line)[1:] for line in self.ways)

    def solutions(self) -> str:
        if self.is_listed and self.game.has_dice:
            return " / ".join(self.phrases.line(self._own(line)) for line in self.ways)
        answers = dict.fromkeys(map(self.as_offered, self.exercise.solutions))
        return " / ".join(map(self.label, answers))

    def worked_solution(self) -> str:
        if not self.exercise.solutions:
            return str(ONLY_LOSSES)
        first, *others = self.exercise.solutions
        story = self._tell(self.exercise.judge(first).plies)
        if not (self.is_long and others):
            return story
        moves = " / ".join(map(self.label, others))
        return " ".join([story, _("Also right as a first move: %(moves)s.") % {"moves": moves}])

    def solution(self) -> str:
        if not self.exercise.solutions:
            return str(ONLY_LOSSES)
        if self.is_long:
            return _("Solution: %(sentences)s") % {"sentences": self.worked_solution()}
        return super().solution()

    # The verdict

    @property
    def given(self) -> Answer | None:
        if not self.attempt or self.kept:
            return None
        return self.answers.get(self.as_offered(self.attempt.answer))

    @cached_property
    def response(self) -> Response | None:
        if not (self.attempt and self.attempt.answer.strip()):
            return None
        if self.is_landing and (self.attempt.so_far or self.attempt.answer not in self.answers):
            return None
        try:
            return ask.response(
                self.exercise, f"{self.attempt.so_far} {self.attempt.answer}".split()
            )
        except RuleError:
            return None

    def judge(self) -> str:
        return self.response.outcome if self.response else ""

    @cached_property
    def whole_answer(self) -> str:
        """Without any actions that came after the verdict was settled."""
        typed = f"{self.attempt.so_far} {self.attempt.answer}".split() if self.attempt else []
        prefixes = (typed[:count] for count in range(1, len(typed)))
        settled = (each for each in prefixes if ask.response(self.exercise, each).outcome != "more")
        return " ".join(next(settled, typed))

    @property
    def kept(self) -> Line:
        """The moves that stay on the board for the next answer."""
        return self.response.plies if self.response and self.outcome == "more" else ()

    @property
    def asked(self) -> Any:
        """The state in which the next answer is given."""
        return self.kept[-1].after if self.kept else self.start.state

    @cached_property
    def played(self) -> Line:
        """What the board plays now. For a landing that is the solution: a first miss has none."""
        if not (self.response and self.attempt):
            return ()
        if self.is_landing:
            return self.response.plies if self.is_right or self.gives_solution else ()
        earlier = self.attempt.so_far.split()
        return self.response.plies[len(ask.response(self.exercise, earlier).plies) :]

    def explanation(self) -> str:
        if not self.response:
            return _("That is not one of the answers.") if self.attempt else ""
        lesson, reply = self._tell(self._told), self._editors_reply()
        reasons = Reasons(self.exercise, self.response.plies)
        if self.is_right:
            opening = _("That is the move to watch out for.") if reasons.is_lost else _("Right!")
            sentences = [
                opening,
                lesson,
                reply or reasons.achievement(),
            ]
        elif self.kept:
            is_half_done = self.game.is_mid_turn(self.asked)
            sentences = [_("Good."), "" if is_half_done else lesson, reply, _("Go on!")]
        elif self.is_landing and self.given:
            count_again = _("Start at the ring, and count to the very end.")
            # Translators: A wrong answer to "where does it land?", as in "Not square 28."
            sentences = [_("Not %(place)s.") % {"place": self.given.label}]
            sentences += [reply, lesson] if reply or lesson else [count_again]
        else:
            why = reply or reasons.shortfall() or ("" if self.gives_hint else reasons.clue())
            again = "" if self.gives_solution else _("Try again.")
            sentences = [_("Not quite."), lesson, why, again]
        return text.joined(sentences)

    @property
    def _told(self) -> Line:
        """What was just played, and what earlier answers played of the same turn."""
        whole = self.response.plies if self.response and self.played else ()
        return self.game.whole_turns(whole, len(whole) - len(self.played))

    @property
    def has_reply(self) -> bool:
        return bool(self._editors_reply())

    def _editors_reply(self) -> str:
        """To this answer; or to its dice in another order, or a longer one that it has settled."""
        whole = self.as_offered(self.whole_answer)
        if whole in self.replies or self.kept:
            return self.replies.get(whole, "")
        given = whole.split()
        for answer, words in self.replies.items():
            line = answer.split()
            if line[: len(given)] == given or (
                self.game.has_dice and sorted(line) == sorted(given)
            ):
                return words
        return ""

    def _own(self, line: Line) -> Line:
        return tuple(ply for ply in line if ply.color == self.game.turn(self.start.state))

    def _tell(self, line: Line) -> str:
        return self.phrases.teach(line, Names())

    # The board

    def printed_board(self) -> str:
        return self.board(tappable=False)

    def board(self, *, tappable: bool = True) -> str:
        """A right answer leaves the tokens where they went. A wrong one puts them back."""
        game, first, plies = self.game, self.start.state, self.played
        whole = self.response.plies if self.response else ()
        state = whole[-1].after if self.is_right else self.asked
        marks: tuple[str, ...] = ()
        overlay = ""
        if self.is_landing:
            marks = (self.given.value if self.given and self.is_right else self.exercise.origin,)
            if self.given and not self.is_right:
                overlay = display.cross_out(game, self.given.value)
            if tappable:
                labels = {place: answer.label for place, answer in self.answers.items()}
                overlay += display.answerable(game, state, labels)
        elif self.is_move and not self.is_right and (tappable or not self.is_listed):
            # On paper too, numbered moves need their numbers.
            overlay = display.tappable(game, state, landings=False)
        if self.is_listed and self.outcome == "wrong":
            # The marks of a wrong move would lie on a board to which it was never made.
            plies = ()
        # A question about several rolls is not to show just one of them.
        has_one_roll = sum(bool(ply.faces) for ply in self.start.plies) <= 1
        die = last_roll(game, first, plies) if plies else self.start.die if has_one_roll else None
        diagram = Diagram(game, state, plies, marks=marks, die=die)
        return display.draw(diagram, fade=bool(plies), overlay=overlay)

    def scene(self) -> str:
        return scenes.scene(self.game, self.played, Names())
