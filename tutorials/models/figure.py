import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, repeat
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.engine.base import AnyRules
from games.engine.diagram import Diagram
from games.engine.exercise import Exercise
from tutorials import text
from tutorials.figures import KINDS, answers, diagram, exercise, keys
from tutorials.figures.base import Checked, by_field, split_line
from tutorials.models.edition import ContentManager, Edition
from tutorials.models.tutorial import Step

MAX_LISTED = 5000


class Figure(models.Model):
    """A diagram, an exercise, a quiz or a picture in a step, with the text that follows it."""

    class Kind(models.TextChoices):
        DIAGRAM = "diagram", _("Diagram")
        EXERCISE = "exercise", _("Exercise")
        QUIZ = "quiz", _("Quiz")
        PICTURE = "picture", _("Picture")

    class Show(models.TextChoices):
        AFTER = "after", _("After the moves")
        BEFORE = "before", _("Before the moves")

    #: The fields that each kind uses, as the tutorial file orders them, and those that it needs.
    FIELDS = {name: kind.fields for name, kind in KINDS.items()}
    REQUIRED = {name: kind.required for name, kind in KINDS.items()}
    #: Those that hold several `key: value` lines.
    LISTED = {kind.listed[0] for kind in KINDS.values() if kind.listed}
    #: The fields that any kind uses.
    KIND_FIELDS = sorted(set[str]().union(*FIELDS.values()))

    step = models.ForeignKey(Step, models.CASCADE, related_name="figures")
    #: Its permanent name within its step.
    key = models.CharField(max_length=30, default=keys.new_key, editable=False)
    order = models.PositiveIntegerField(
        _("order"), default=0, help_text=_("Its place in the step, from 1. With 0 it comes last.")
    )
    kind = models.CharField(
        _("kind"),
        max_length=10,
        choices=Kind,
        default=Kind.DIAGRAM,
        help_text=_("Only the fields that are shown for this kind are saved."),
    )
    title = models.CharField(
        _("title"), max_length=200, blank=True, help_text=_("An optional heading above it.")
    )
    prompt = models.CharField(
        _("prompt"), max_length=1000, blank=True, help_text=_("What the reader is asked to do.")
    )
    position = models.CharField(
        _("position"),
        max_length=2000,
        blank=True,
        help_text=_("Where the pieces are, and whose turn it is. The board fills this in."),
    )
    moves = models.CharField(
        _("moves"),
        max_length=1000,
        blank=True,
        help_text=_("Played from the position, and drawn on the board."),
    )
    show = models.CharField(
        _("draw the tokens"),
        max_length=10,
        choices=Show,
        default=Show.AFTER,
        help_text=_("Whether the tokens stand at the end of their arrows or at the start."),
    )
    arrows = models.CharField(
        _("arrows"),
        max_length=5000,
        blank=True,
        help_text=_("Further arrows, each from one place to another."),
    )
    marks = models.CharField(
        _("highlights"),
        max_length=2500,
        blank=True,
        help_text=_("The places to highlight."),
    )
    goal = models.CharField(
        _("goal"),
        max_length=30,
        blank=True,
        help_text=_("What a right answer brings about. The rules work out which answers do."),
    )
    turns = models.CharField(
        _("turns"),
        max_length=1,
        blank=True,
        help_text=_("With more than one, the reader must force the goal against every defense."),
    )
    right = models.CharField(
        _("right moves"),
        max_length=1000,
        blank=True,
        help_text=_("Click them under the board. A + joins the steps of one answer."),
    )
    replies = models.TextField(
        _("replies"),
        max_length=MAX_LISTED,
        blank=True,
        help_text=_("Your own words for an answer, one a line. Choose the answer by the board."),
    )
    options = models.TextField(
        _("answers"),
        max_length=MAX_LISTED,
        blank=True,
        help_text=_("Each is right or wrong, and can say why."),
    )
    #: The permanent name of each answer in `options`.
    answer_keys = models.JSONField(default=list, blank=True, editable=False)
    hint = models.CharField(
        _("hint"), max_length=1000, blank=True, help_text=_("Shown if the reader asks for it.")
    )
    file = models.CharField(
        _("file"),
        max_length=200,
        blank=True,
        help_text=_("Filled in once the picture is uploaded."),
    )
    alt = models.CharField(
        _("alternative text"),
        max_length=1000,
        blank=True,
        help_text=_("Required: what the picture shows, for readers who cannot see it."),
    )
    caption = models.CharField(
        _("caption"), max_length=1000, blank=True, help_text=_("An optional line under it.")
    )
    text = models.TextField(
        _("text after it"),
        blank=True,
        help_text=_("The paragraphs that follow it, up to the next diagram."),
    )

    #: For a reader of a translation: the words of its answers and replies, by their places.
    wording: Mapping[str, str] = {}

    objects = ContentManager["Figure"]()

    class Meta:
        ordering = ["order", "id"]
        constraints = [models.UniqueConstraint(fields=["step", "key"], name="one_figure_a_key")]
        verbose_name = _("figure")
        verbose_name_plural = _("figures")

    def __str__(self) -> str:
        return self.title or self.prompt or self.get_kind_display()

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.tidy()
        if not self.key or self.step.figures.filter(key=self.key).exclude(pk=self.pk).exists():
            self.key = keys.new_key()
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        deleted = super().delete(*args, **kwargs)
        Edition.renew()
        return deleted

    def tidy(self) -> None:
        """Keep just what the tutorial file holds of a figure of this kind."""
        self.text = text.tidy(self.text)
        for name in self.KIND_FIELDS:
            used = name in self.FIELDS[self.kind]
            default = self._meta.get_field(name).get_default()  # type: ignore[union-attr]
            tidied = _tidy_lines if name in self.LISTED else text.one_line
            setattr(self, name, tidied(getattr(self, name)) if used else default)
        # One turn is the usual, and has one way of being written.
        self.turns = self.turns.replace("1", "")
        with suppress(ValidationError):
            found = answers.keyed(answers.read(self.keyed_options))
            self.options = answers.write(each._replace(key="") for each in found)
            self.answer_keys = [each.key for each in found]

    @property
    def keyed_options(self) -> str:
        """`options` with each answer's key, as forms and files have them, and may set it."""
        with suppress(ValidationError):
            found = answers.read(self.options)
            if not any(each.key for each in found):
                known = chain(self.answer_keys, repeat(""))
                return answers.write(each._replace(key=next(known)) for each in found)
        return self.options

    def values(self) -> dict[str, str]:
        """The fields that its kind uses, as forms and files have them."""
        return {
            name: self.keyed_options if name == "options" else getattr(self, name)
            for name in self.FIELDS[self.kind]
        }

    def diagram(self, game: AnyRules) -> Diagram:
        return diagram.read(self, game)

    def exercise(self, game: AnyRules) -> Exercise:
        return exercise.read(self, game)

    def shown(self, game: AnyRules | None, id: str = "", attempt: object = None) -> Checked:
        """Raise a `ValidationError`, by field, unless this can be shown for that game.

        `id` and `attempt` are accepted for older programs, and matter only to `reading`.
        """
        with by_field():
            return KINDS[self.kind](self, game)

    def validate(self, game: AnyRules | None) -> None:
        """Raise a `ValidationError`, by field, unless this is complete and can be shown."""
        missing = [name for name in self.REQUIRED[self.kind] if not getattr(self, name)]
        errors: dict[str, Any] = {}
        try:
            self.shown(game)
        except ValidationError as error:
            errors = error.error_dict
        # Only a form minds a text field's length, and it does so before the lines are tidied.
        for name in self.LISTED.intersection(self.FIELDS[self.kind]):
            try:
                lines = _tidy_lines(getattr(self, name))
                MaxLengthValidator(MAX_LISTED)(re.sub(r"\nid: .*", "", lines))
            except ValidationError as error:
                errors[name] = error
        required = ValidationError(_("This field is required."), "required")
        if errors := errors | dict.fromkeys(() if "kind" in errors else missing, required):
            raise ValidationError(errors)


def _tidy_lines(typed: str) -> str:
    pairs = (split_line(text.one_line(line)) for line in typed.split("\n") if line.strip())
    return "\n".join(f"{key}: {value}".strip() for key, value in pairs)
