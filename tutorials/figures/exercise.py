"""An exercise as its page shows it, before and after an answer."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import catalog, display, scenes
from games.drawing.geometry import xy
from games.engine.diagram import Diagram, last_roll
from games.engine.errors import RuleError
from games.engine.exercise import Verdict
from games.engine.plies import Ply
from games.phrasing import Names
from tutorials.figures.base import Attempt, Shown

MISSES_BEFORE_SOLUTION = 2


class Answer(NamedTuple):
    value: str
    label: str
    #: For a roll its face, and for a place its middle in the picture, as "x y".
    face: int = 0
    point: str = ""


class ShownExercise(Shown):
    template = "tutorials/figures/exercise.html"
    adding = gettext_lazy("Add an exercise")
    fields = ("prompt", "position", "moves", "goal", "hint")
    required = ("prompt", "position", "goal")

    def __post_init__(self) -> None:
        rules = self.engine()
        if not self.figure.goal:
            Diagram.read(rules, self.figure.position, self.figure.moves)
            raise ValidationError({"goal": _("Choose the exercise’s goal.")})
        self.exercise = self.figure.exercise(rules)
        self.start = self.exercise.diagram
        self.game = self.start.game
        self.phrases = catalog.phrases(self.game)
        self.is_landing = self.exercise.form == "landing"
        self.is_on_board = self.exercise.form == "token" and not self.game.is_race
        if self.attempt and self.attempt.identity not in ("", self.identity):
            # It answers a question that an editor has changed since.
            self.attempt = None

    def thumbnail(self) -> Diagram:
        return Diagram(self.game, self.start.state)

    @cached_property
    def identity(self) -> str:
        """What the browser remembers it by, which outlasts a reorder or a new wording."""
        return f"{self.game.format(self.start.state)} {self.figure.moves} {self.exercise.goal}"

    @cached_property
    def answers(self) -> dict[str, Answer]:
        if self.is_landing:
            board, color = catalog.board(self.game), self.exercise.journey[0].color
            return {
                place: Answer(place, label, point=xy(board.middle(place)))
                for place, label in self.phrases.landings(color, self.exercise.origin).items()
            }
        plies = [self.game.play(self.start.state, action) for action in self.exercise.answers]
        return {ply.action: Answer(ply.action, self.phrases.answer(ply), ply.face) for ply in plies}

    def moves(self) -> list[display.Move]:
        return display.moves(self.game, self.asked)

    def shortcuts(self) -> list[display.Move]:
        return display.shortcuts(self.game, self.asked)

    def prompt(self) -> str:
        return self.phrases.prompt(self.asked)

    def solved(self) -> "ShownExercise":
        return replace(self, attempt=Attempt(self.id, self.exercise.solutions[0], 0))

    def label(self, value: str) -> str:
        """An answer where its button is not beside it: a token has the number of its ring."""
        if self.is_on_board:
            return self.phrases.line(self.exercise.judge(value).plies)
        label = self.answers[value].label
        is_ringed = self.exercise.form == "token"
        return f"{label} ({list(self.answers).index(value) + 1})" if is_ringed else label

    def unanswered(self) -> "ShownExercise":
        return replace(self, attempt=None)

    # The verdict

    @cached_property
    def given(self) -> Answer | None:
        return self.answers.get(self.attempt.answer) if self.attempt else None

    @cached_property
    def tried(self) -> tuple[Ply, ...]:
        """The moves so far and this answer, if they can be played."""
        if not self.attempt or not self.attempt.answer.strip() or self.is_landing:
            return ()
        try:
            return self.exercise.play(f"{self.attempt.so_far} {self.attempt.answer}".split())
        except RuleError:
            return ()

    @cached_property
    def verdict(self) -> Verdict | None:
        if self.tried:
            return self.exercise.follow(self.tried)
        return self.exercise.judge(self.given.value) if self.given and self.is_landing else None

    @cached_property
    def outcome(self) -> str:
        """ "right", "wrong", or "more" while the goal is still in reach; nothing with no answer."""
        if not self.verdict:
            return ""
        if not self.verdict.right:
            return "wrong"
        return "more" if self.is_on_board and self.verdict.plies != self.tried else "right"

    @property
    def is_right(self) -> bool:
        return self.outcome == "right"

    @property
    def kept(self) -> tuple[Ply, ...]:
        """The moves that stay on the board for the next answer."""
        return self.tried if self.outcome == "more" else ()

    def so_far(self) -> str:
        return " ".join(ply.action for ply in self.kept)

    @property
    def asked(self) -> Any:
        """The state in which the next answer is given."""
        return self.kept[-1].after if self.kept else self.start.state

    @property
    def misses(self) -> int:
        missed = self.outcome == "wrong"
        return min((self.attempt.misses if self.attempt else 0) + missed, MISSES_BEFORE_SOLUTION)

    @property
    def gives_solution(self) -> bool:
        return self.misses >= MISSES_BEFORE_SOLUTION and not self.is_right

    @property
    def played(self) -> tuple[Ply, ...]:
        """What the board plays. For a landing that is the solution, so a first miss has none."""
        holds_back = self.is_landing and not (self.is_right or self.gives_solution)
        return self.kept or (self.verdict.plies if self.verdict and not holds_back else ())

    def explanation(self) -> str:
        if not self.verdict:
            return _("That is not one of the answers.") if self.attempt else ""
        lesson = self.phrases.teach(self.played, Names())
        if self.is_right:
            sentences = [_("Right!"), lesson]
        elif self.kept:
            sentences = [_("Good. Go on!")]
        elif self.is_landing and self.given:
            count_again = _("Start on the ringed piece, and follow it to the very end.")
            sentences = [_("Not %(place)s.") % {"place": self.given.label}, lesson or count_again]
        else:
            moved = self.is_on_board or any(ply.trips for ply in self.played)
            shortfall = self.phrases.shortfalls.get(self.exercise.goal, "") if moved else ""
            sentences = [_("Not quite."), lesson, str(shortfall)]
            sentences += [] if self.gives_solution else [_("Try again.")]
        return " ".join(filter(None, sentences))

    def solutions(self) -> str:
        return " / ".join(self.label(answer) for answer in self.exercise.solutions)

    def worked_solution(self) -> str:
        return self.phrases.teach(self.exercise.judge(self.exercise.solutions[0]).plies, Names())

    # The board

    def printed_board(self) -> str:
        return self.board(tappable=False)

    def board(self, *, tappable: bool = True) -> str:
        """A right answer leaves the tokens where they went. A wrong one puts them back."""
        game, first, plies = self.game, self.start.state, self.played
        state = plies[-1].after if self.is_right else self.asked
        marks: tuple[str, ...] = ()
        overlay = ""
        if self.is_landing:
            marks = (self.given.value if self.given and self.is_right else self.exercise.origin,)
            if self.given and not self.is_right:
                overlay = display.cross_out(game, self.given.value)
        elif self.is_on_board:
            # The marks of a wrong move would lie on a board to which it was never made.
            plies = plies if self.is_right else self.kept
            overlay = "" if self.is_right or not tappable else display.tappable(game, state)
        elif self.exercise.form == "token" and not self.is_right:
            choices = [game.play(first, action) for action in self.answers]
            overlay = display.ring_choices(game, choices, landings=False)
        # A question about several rolls is not to show just one of them.
        has_one_roll = sum(bool(ply.faces) for ply in self.start.plies) <= 1
        die = last_roll(game, first, plies) if plies else self.start.die if has_one_roll else None
        diagram = Diagram(game, state, plies, marks=marks, die=die)
        return display.draw(diagram, fade=bool(plies), overlay=overlay)

    def scene(self) -> str:
        seen = len(self.attempt.so_far.split()) if self.attempt else 0
        return scenes.scene(self.game, self.played[seen:], Names())
