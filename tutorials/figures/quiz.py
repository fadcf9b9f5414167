"""A question with answers to choose from, which needs no engine."""

import hashlib

from django.core.exceptions import ValidationError
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import catalog
from games.engine.diagram import Diagram
from tutorials.figures import answers
from tutorials.figures.base import CheckedQuestion

MAX_OPTIONS = 10


class CheckedQuiz(CheckedQuestion):
    adding = gettext_lazy("Add a quiz")
    fields = ("prompt", "position", "arrows", "marks", "options", "hint")
    required = ("prompt", "options")
    listed = "options", "right|wrong|why|id"

    def __post_init__(self) -> None:
        self.diagram = self._read_board()
        found = answers.keyed(answers.read(self.figure.keyed_options))
        if not 2 <= len(found) <= MAX_OPTIONS:
            message = _("A quiz needs from 2 to %(most)s answers.") % {"most": MAX_OPTIONS}
            raise ValidationError({"options": message})
        if not any(answer.is_right for answer in found):
            raise ValidationError({"options": _("At least one answer must be right.")})
        #: By the number that a reader's form sends.
        self.options = {str(n): self._worded(answer) for n, answer in enumerate(found, start=1)}
        self._originals = found

    def _worded(self, answer: answers.Answer) -> answers.Answer:
        wording = self.figure.wording
        label = wording.get(f"{answer.key}.answer", answer.label)
        return answer._replace(label=label, why=wording.get(f"{answer.key}.why", answer.why))

    def _read_board(self) -> Diagram | None:
        figure, rules = self.figure, self.rules or catalog.grid()
        if figure.position:
            return Diagram.read(rules, figure.position, arrows=figure.arrows, marks=figure.marks)
        if figure.arrows or figure.marks:
            message = _("Arrows and highlights need a position to be drawn on.")
            raise ValidationError({"arrows" if figure.arrows else "marks": message})
        return None

    @property
    def _drawn(self) -> str:
        """The position alone if nothing is drawn on it, since stored counts go by that."""
        return f"{self.figure.position} {self.figure.arrows} {self.figure.marks}".rstrip()

    def thumbnail(self) -> Diagram | None:
        return self.diagram

    @cached_property
    def identity(self) -> str:
        options = [(option.label, option.is_right) for option in self._originals]
        return hashlib.sha256(repr([self._drawn, options]).encode()).hexdigest()[:16]

    @property
    def substance(self) -> str:
        right = sorted(option.key for option in self.options.values() if option.is_right)
        return " ".join([self.figure.key, self._drawn, *right])

    def can_fail(self) -> bool:
        return not all(option.is_right for option in self.options.values())
