"""A tutorial's form: its own fields, and a row for each step."""

from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import display
from tutorials.admin.forms import Row, WrittenForm
from tutorials.authoring.documents import ROWS, Document
from tutorials.models import Step, Tutorial
from tutorials.reading.steps import first_diagram


class StepRow(Row):
    published = forms.BooleanField(label=_("Published"), required=False)

    def __init__(self, *args: Any, owner: "TutorialForm", **kwargs: Any) -> None:
        super().__init__(*args, owner=owner, **kwargs)
        self.step = owner.steps.get(str(self["id"].value()))

    def thumbnail(self) -> str:
        step = self.step
        diagram = step and first_diagram(step.tutorial.game.rules, list(step.figures.all()))
        return display.draw(diagram) if diagram else ""


class TutorialForm(WrittenForm):
    row_form, row_prefix = StepRow, "steps"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if ROWS in self.initial:
            # A change of mine cannot keep a step that has been deleted.
            self.initial[ROWS] = [row for row in self.initial[ROWS] if row["id"] in self.steps]

    @cached_property
    def steps(self) -> dict[str, Step]:
        if not self.instance.pk:
            return {}
        steps = self.instance.steps.select_related("draft").prefetch_related("figures")
        return {str(step.pk): step for step in steps}

    def stored_rows(self) -> list[Document]:
        return [{"id": key, "published": step.published} for key, step in self.steps.items()]

    def row_name(self, row: Document) -> str:
        step = self.steps.get(row["id"])
        return gettext("The step “%(name)s”") % {"name": step} if step else gettext("A step")

    def clean_slug(self) -> str:
        # Django leaves out the constraint once the game is read-only.
        slug: str = self.cleaned_data["slug"]
        game = self.cleaned_data.get("game") or self.instance.game_id
        if Tutorial.objects.filter(game=game, slug=slug).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(gettext("Another tutorial of this game has that address."))
        return slug
