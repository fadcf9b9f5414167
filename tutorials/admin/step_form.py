"""A step's own fields, and the check that nobody else has saved it meanwhile."""

import hashlib
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tutorials import editing
from tutorials.admin.fields import event_choices, with_values
from tutorials.editing import Part
from tutorials.files import writing
from tutorials.models import Step, Tutorial
from tutorials.models.tutorial import check_step_count


class StepForm(forms.ModelForm[Step]):
    number = forms.IntegerField(
        label=_("Step number"),
        min_value=1,
        # So that saving a step that was open during a reorder does not move it back.
        show_hidden_initial=True,
        required=False,
        help_text=_("Its place in the tutorial, drafts counted. Left empty, it comes last."),
    )
    explains = forms.MultipleChoiceField(
        label=_("Explains"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=Step._meta.get_field("explains").help_text,
    )
    #: A digest of the step as the editor was shown it.
    seen = forms.CharField(required=False, widget=forms.HiddenInput)
    #: The step's file text as another editor has saved it meanwhile.
    theirs = ""

    class Meta:
        model = Step
        fields = ["tutorial", "title", "text", "published", "key"]
        widgets = {"text": forms.Textarea({"rows": 6})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.tutorial = self._tutorial()
        self.fields["explains"].choices = event_choices(self.tutorial)  # type: ignore[attr-defined]
        if self.instance.pk:
            self.initial["number"] = editing.number_of(self.instance)
            self.initial["explains"] = self.instance.events
            self.initial["seen"] = self._stored()[1]

    def _tutorial(self) -> Tutorial | None:
        if self.instance.pk:
            return self.instance.tutorial
        try:
            tutorial: Tutorial = self.fields["tutorial"].clean(self["tutorial"].value())
        except ValidationError:
            return None
        return tutorial

    def _stored(self) -> tuple[str, str]:
        """The step's file text as the database has it, and a digest of that."""
        step = Step.objects.get(pk=self.instance.pk)
        text = writing.write_step(Part(step, list(step.figures.all())))
        return text, hashlib.sha256(text.encode()).hexdigest()

    def clean_seen(self) -> None:
        if self.instance.pk and (seen := self.cleaned_data["seen"]):
            text, digest = self._stored()
            if seen != digest:
                # They have now been told, so their next save goes through.
                self.theirs, self.data = text, with_values(self.data, {"seen": digest})
                message = gettext(
                    "Someone else changed this step while you were editing. Their version is shown "
                    "below, and yours is still in the form. Take what you need from theirs, then "
                    "save again to replace it."
                )
                self.add_error(None, message)

    def clean(self) -> None:
        super().clean()
        events = self.cleaned_data.pop("explains", [])
        self.instance.explains = " ".join(events)
        if self.tutorial:
            if not self.instance.pk:
                check_step_count(self.tutorial.steps.count())
                key = self.cleaned_data.get("key")
                if key and self.tutorial.steps.filter(key=key).exists():
                    self.add_error("key", gettext("Another step of this tutorial has that key."))
            self.tutorial.game.check_events(events)
