"""An exercise as its page shows it, before and after an answer."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.html import format_html_join
from django.utils.translation import gettext as _

from games import catalog, display
from games.drawing.geometry import xy
from games.engine.diagram import Diagram, last_roll
from games.engine.exercise import Exercise, Verdict
from games.phrasing import Names
from tutorials.models import Figure

MISSES_BEFORE_SOLUTION = 2


class Attempt(NamedTuple):
    #: The id of the exercise in its page.
    exercise: str
    answer: str
    #: The wrong answers before this one.
    misses: int


class Answer(NamedTuple):
    value: str
    label: str
    #: For a roll its face, and for a place its middle in the picture, as "x y".
    face: int = 0
    point: str = ""


@dataclass
class ShownExercise:
    template = "tutorials/figures/exercise.html"

    figure: Figure
    id: str
    exercise: Exercise
    attempt: Attempt | None = None

    def __post_init__(self) -> None:
        self.start = self.exercise.diagram
        self.game = self.start.game
        self.phrases = catalog.phrases(self.game)

    @property
    def identity(self) -> str:
        """What the browser remembers it by, which outlasts a reorder or a new wording."""
        return f"{self.game.format(self.start.state)} {self.figure.moves} {self.exercise.goal}"

    @cached_property
    def verdict(self) -> Verdict | None:
        if self.attempt and self.attempt.answer in self.exercise.answers:
            return self.exercise.judge(self.attempt.answer)
        return None

    @cached_property
    def answers(self) -> dict[str, Answer]:
        if self.exercise.form == "landing":
            board, names = catalog.board(self.game), self.phrases.place_names()
            return {
                place: Answer(place, names[place], point=xy(board.middle(place)))
                for place in self.exercise.answers
            }
        plies = [self.game.play(self.start.state, action) for action in self.exercise.answers]
        return {ply.action: Answer(ply.action, self.phrases.answer(ply), ply.face) for ply in plies}

    @property
    def picked(self) -> tuple[str, ...]:
        """The place that was given as the answer, if one was."""
        is_place = self.attempt and self.verdict and self.exercise.form == "landing"
        return (self.attempt.answer,) if self.attempt and is_place else ()

    def options(self) -> str:
        """The places to choose from. A template's loop would take longer than the whole page."""
        chosen = self.attempt.answer if self.attempt else None
        return format_html_join(
            "",
            '<option value="{}" data-point="{}"{}>{}</option>',
            (
                (value, answer.point, " selected" * (value == chosen), answer.label)
                for value, answer in self.answers.items()
            ),
        )

    def board(self) -> str:
        """A right answer leaves the tokens where they went. A wrong one puts them back."""
        game, state, overlay = self.game, self.start.state, ""
        if self.verdict:
            plies = self.verdict.plies
            shown = plies[-1].after if self.verdict.right else state
            diagram = Diagram(
                game, shown, plies, marks=self.picked, die=last_roll(game, state, plies)
            )
        else:
            diagram = replace(self.start, plies=())
            if self.exercise.form == "landing":
                diagram = replace(diagram, marks=self.exercise.journey[0].path[:1])
        if self.exercise.form == "token" and diagram.state is state:
            plies = tuple(game.play(state, action) for action in self.answers)
            overlay = display.ring_choices(game, plies, landings=False)
        return display.draw(diagram, fade=bool(self.verdict), overlay=overlay)

    def scene(self) -> str:
        return display.scene(self.game, self.verdict.plies if self.verdict else (), Names())

    def explanation(self) -> str:
        if not self.verdict:
            return _("That is not one of the answers.") if self.attempt else ""
        story = self.phrases.story(self.verdict.plies, Names())
        if self.verdict.right:
            return _("Right! %(story)s") % {"story": story}
        if self.picked:
            params = {"place": self.phrases.place(self.picked[0]), "story": story}
            return _("It does not end on %(place)s. %(story)s Try again.") % params
        return _("Not quite. %(story)s Try again.") % {"story": story}

    @property
    def misses(self) -> int:
        missed = self.verdict is not None and not self.verdict.right
        return min((self.attempt.misses if self.attempt else 0) + missed, MISSES_BEFORE_SOLUTION)

    def solutions(self) -> str:
        return ", ".join(self.answers[answer].label for answer in self.exercise.solutions)

    def gives_solution(self) -> bool:
        return self.misses >= MISSES_BEFORE_SOLUTION and not (self.verdict and self.verdict.right)
