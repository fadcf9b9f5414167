"""The rows of a step's page: its diagrams, exercises and pictures."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.exercise import LANDING
from tutorials import pictures
from tutorials.admin.fields import event_choices, with_values
from tutorials.models import Figure, Step, Tutorial
from tutorials.models.tutorial import check_size


class FigureForm(forms.ModelForm[Figure]):
    upload = forms.FileField(
        label=_("Picture"),
        required=False,
        widget=forms.FileInput({"accept": "image/*"}),
        help_text=_("A photo or drawing of up to 20 MB. Where and when it was taken is removed."),
    )
    goal = forms.ChoiceField(
        label=_("Goal"),
        required=False,
        help_text=Figure._meta.get_field("goal").help_text,
    )

    class Meta:
        model = Figure
        fields = [
            *("kind", "title", "prompt", "goal", "position", "moves", "arrows", "marks", "show"),
            *("upload", "file", "alt", "caption", "hint", "text", "order"),
        ]
        widgets = {"text": forms.Textarea({"rows": 3})}

    def __init__(self, *args: Any, tutorial: Tutorial | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.tutorial = tutorial
        landing = (LANDING, _("Say where the piece ends up after the moves"))
        self.fields["goal"].choices = [("", "---------"), *event_choices(tutorial), landing]  # type: ignore[attr-defined]
        for name in ("order", "show"):
            self.fields[name].required = False
        if tutorial and (game := tutorial.game.rules):
            start, end = game.places(game.seats[0])[1:4:2]
            examples = {
                "position": game.format(game.start()),
                "arrows": f"{start}>{end}",
                "marks": end,
            }
            for name, example in examples.items():
                field = self.fields[name]
                field.help_text = format_html(
                    gettext("{} For example: {}"), field.help_text, example
                )
        elif tutorial:
            self.initial.setdefault("kind", Figure.Kind.PICTURE)

    def has_changed(self) -> bool:
        """A row that was added and left empty is not saved, though it has been given a place."""
        return bool(set(self.changed_data) - (set() if self.instance.pk else {"order"}))

    def clean_order(self) -> int:
        return self.cleaned_data["order"] or 0

    def clean_show(self) -> str:
        return self.cleaned_data["show"] or Figure.Show.AFTER

    def clean(self) -> None:
        data = self.cleaned_data
        if upload := data.get("upload"):
            try:
                # Kept at once and named in the form, so that a refused save does not lose it.
                data["file"] = pictures.store(upload)
                self.data = with_values(self.data, {self.add_prefix("file"): data["file"]})
            except ValidationError as error:
                self.add_error("upload", error)
        if self.tutorial and "kind" in data:
            used = data.keys() & {"kind", *Figure.FIELDS[data["kind"]]}
            figure = Figure(**{name: data[name] for name in used})
            try:
                figure.validate(self.tutorial.game.rules)
            except ValidationError as error:
                for name, errors in error.error_dict.items():
                    name = "upload" if name == "file" and not figure.file else name
                    if name not in self.errors:
                        self.add_error(name, errors)


class FigureFormSet(forms.BaseInlineFormSet[Figure, Step, forms.ModelForm[Figure]]):
    def __init__(self, data: Any = None, *args: Any, **kwargs: Any) -> None:
        super().__init__(data, *args, **kwargs)
        if self.is_bound and self.instance.pk:
            ids = {k: v for k, v in data.items() if k.startswith(self.prefix) and k.endswith("-id")}
            stored = [str(figure.pk) for figure in self.get_queryset()]
            leading = {ids.get(f"{self.prefix}-{index}-id") for index in range(len(stored))}
            if leading != set(stored) or sum(map(bool, ids.values())) != len(stored):
                # Someone else has added or removed figures, or a new row has been numbered
                # before the stored ones. Either way, what is on this page replaces them.
                blanks = dict.fromkeys(ids, "") | {self.add_prefix("INITIAL_FORMS"): "0"}
                self.data = with_values(data, blanks)

    def add_fields(self, form: Any, index: int | None) -> None:
        super().add_fields(form, index)
        if "DELETE" in form.fields:
            form.fields["DELETE"].label = _("Delete, with the text after it")

    @property
    def kept(self) -> list[Any]:
        """The forms of the figures that the step is to have, in their order."""
        forms = [
            form
            for form in self.forms
            if (form.instance.pk or form.has_changed()) and not self._should_delete_form(form)  # type: ignore[attr-defined]
        ]
        return sorted(forms, key=lambda form: form.cleaned_data.get("order") or float("inf"))

    def clean(self) -> None:
        texts = [form.cleaned_data.get("text", "") for form in self.kept]
        check_size(self.data.get("text", ""), texts)

    def save(self, commit: bool = True) -> list[Figure]:
        for order, form in enumerate(self.kept, start=1):
            form.instance.order = order
        saved = super().save(commit)
        figures = [form.instance for form in self.kept]
        Figure.objects.bulk_update(figures, ["order"])
        self.instance.figures.exclude(pk__in=[figure.pk for figure in figures]).delete()
        return saved
