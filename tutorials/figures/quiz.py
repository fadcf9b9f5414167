"""A question with answers to choose from, which needs no engine."""

import hashlib
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import display
from games.engine.diagram import Diagram
from games.engine.errors import excerpt
from tutorials.figures.base import split_line
from tutorials.figures.question import ShownQuestion

MAX_OPTIONS = 10


class Option(NamedTuple):
    value: str
    label: str
    is_right: bool
    why: str = ""


class ShownQuiz(ShownQuestion):
    template = "tutorials/figures/quiz.html"
    adding = gettext_lazy("Add a quiz")
    fields = ("prompt", "position", "options", "hint")
    required = ("prompt", "options")
    needs_board = False
    listed = "options", "right|wrong|why"

    def __post_init__(self) -> None:
        position = self.figure.position
        self.diagram = Diagram.read(self.engine(), position) if position else None
        self.options = {option.value: option for option in _read(self.figure.options)}
        self.drop_stale_attempt()

    def thumbnail(self) -> Diagram | None:
        return self.diagram

    def board(self) -> str:
        return display.draw(self.diagram) if self.diagram else ""

    @cached_property
    def identity(self) -> str:
        options = [option[1:3] for option in self.options.values()]
        return hashlib.sha256(repr([self.figure.position, options]).encode()).hexdigest()[:16]

    @property
    def given(self) -> Option | None:
        return self.options.get(self.attempt.answer) if self.attempt else None

    def judge(self) -> str:
        return ("right" if self.given.is_right else "wrong") if self.given else ""

    def label(self, answer: str) -> str:
        return self.options[answer].label

    def can_fail(self) -> bool:
        return not all(option.is_right for option in self.options.values())

    def explanation(self) -> str:
        if not self.given:
            return _("That is not one of the answers.")
        again = "" if self.is_right or self.gives_solution else _("Try again.")
        verdict = _("Right!") if self.is_right else _("Not quite.")
        return " ".join(filter(None, [verdict, self.given.why, again]))

    def solutions(self) -> str:
        right = (option.label for option in self.options.values() if option.is_right)
        return " / ".join(right).removesuffix(".")

    def worked_solution(self) -> str:
        return " ".join(option.why for option in self.options.values() if option.is_right)


def _read(text: str) -> list[Option]:
    options: list[Option] = []
    for line in filter(str.strip, text.split("\n")):
        key, value = split_line(line)
        if key in ("right", "wrong") and value:
            options.append(Option(str(len(options) + 1), value, key == "right"))
        elif key == "why" and options and not options[-1].why:
            options[-1] = options[-1]._replace(why=value)
        else:
            message = _("“%(line)s” is not an answer, or the one reason for the answer above it.")
            raise ValidationError({"options": message % {"line": excerpt(line)}})
    if not 2 <= len(options) <= MAX_OPTIONS:
        message = _("A quiz needs from 2 to %(most)s answers.") % {"most": MAX_OPTIONS}
        raise ValidationError({"options": message})
    if not any(option.is_right for option in options):
        raise ValidationError({"options": _("At least one answer must be right.")})
    return options
