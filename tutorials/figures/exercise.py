"""A position and a goal, from which the rules work out the right answers."""

from functools import lru_cache

from django.core.exceptions import ValidationError
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import catalog, display
from games.engine.base import AnyRules
from games.engine.diagram import Diagram, blame, read_place
from games.engine.errors import excerpt
from games.engine.exercise import CHOSEN, Exercise, read_line
from games.engine.proofs import Line
from games.thinking import ask
from tutorials.figures.base import CheckedQuestion, Typed, split_line

NO_ENGINE = gettext_lazy(
    "The site does not know this game’s rules, so it cannot judge an exercise. "
    "Use a quiz, which can have a board too."
)
ONLY_LOSSES = gettext_lazy("No answer is right here, because every way to the goal loses the game.")


def read(figure: Typed, rules: AnyRules) -> Exercise:
    return ask.exercise(
        rules, figure.position, figure.goal, figure.moves, figure.turns, figure.right
    )


class CheckedExercise(CheckedQuestion):
    adding = gettext_lazy("Add an exercise")
    fields = ("prompt", "position", "moves", "goal", "turns", "right", "replies", "hint")
    required = ("prompt", "position", "goal")
    needs_engine = True
    listed = "replies", r"on \S.*"

    def __post_init__(self) -> None:
        if (rules := self.rules) is None:
            raise ValidationError({"kind": NO_ENGINE})
        if not self.figure.goal:
            Diagram.read(rules, self.figure.position, self.figure.moves)
            raise ValidationError({"goal": _("Choose the exercise’s goal.")})
        self.exercise = read(self.figure, rules)
        self.start = self.exercise.diagram
        self.game = self.start.game
        self.phrases = catalog.phrases(self.game)
        self.is_landing = self.exercise.form == "landing"
        self.is_move = self.exercise.form == "token"
        #: Whether the answers are a list of all moves, and not a few buttons with numbers or dice.
        self.is_listed = self.is_move and not self.game.numbers_moves
        with blame("replies"):
            self.replies = dict(
                map(self._reply, filter(str.strip, self.figure.replies.split("\n")))
            )

    def _reply(self, line: str) -> tuple[str, str]:
        """The answer that a line of the editor's replies is to, and its words."""
        key, words = split_line(line)
        if not (key.startswith("on ") and words):
            message = _("“%(line)s” needs an answer and a reply, like “on m3: That is too far.”")
            raise ValidationError({"replies": message % {"line": excerpt(line)}})
        words = self.figure.wording.get(key, words)
        if self.is_landing:
            return read_place(self.game, key[3:].lower()), words
        plies = read_line(self.game, self.start.state, key[3:])
        return self.as_offered(" ".join(ply.action for ply in plies)), words

    def as_offered(self, answer: str) -> str:
        """A roll with its dice in the order of its button. Any other answer stays as it is."""
        return self._rolls.get(answer, answer)

    @cached_property
    def _rolls(self) -> dict[str, str]:
        game, state = self.game, self.start.state
        if self.exercise.form != "roll":
            return {}
        offered = {ply.throw: ply.action for ply in display.options(game, state)}
        return {action: offered[game.play(state, action).throw] for action in game.actions(state)}

    def thumbnail(self) -> Diagram:
        return Diagram(self.game, self.start.state)

    @cached_property
    def identity(self) -> str:
        figure, position = self.figure, self.game.format(self.start.state)
        extras = f" {figure.turns} {figure.right}".rstrip()
        return f"{position} {figure.moves} {self.exercise.goal}{extras}"

    @property
    def substance(self) -> str:
        return self.identity

    def can_fail(self) -> bool:
        return ask.can_fail(self.exercise)

    def warnings(self) -> list[str]:
        found = super().warnings() if self.exercise.solutions else [str(ONLY_LOSSES)]
        if self.exercise.goal == CHOSEN and (line := computers_dissent(self.exercise)):
            message = _("The Strong computer disagrees. It would play: %(move)s.")
            found.append(message % {"move": self.phrases.line(line)})
        return found


@lru_cache(maxsize=256)
def computers_dissent(exercise: Exercise) -> Line:
    """The Strong computer's turn, if the exercise calls that wrong."""
    rules, state = exercise.diagram.game, exercise.diagram.state
    coach = catalog.coach(rules, seed="exercise")
    if exercise.form != "token" or not (coach.gives_advice and rules.can_start_from(state)):
        return ()
    line = ask.strongest_turn(coach, state)
    return line if ask.response(exercise, [each.action for each in line]).outcome == "wrong" else ()
