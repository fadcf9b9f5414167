from typing import Any

from django import forms
from django.utils.translation import ngettext_lazy

from games.play.models import MAX_NAME


class NameField(forms.CharField):
    default_error_messages = {
        "max_length": ngettext_lazy(
            "A name can have at most %(limit_value)s character.",
            "A name can have at most %(limit_value)s characters.",
            "limit_value",
        )
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MAX_NAME, required=False, **kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # With `maxlength`, a browser cuts a long paste without a word.
        return {"dir": "auto"}

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class Radios(forms.RadioSelect):
    #: What counts as chosen in a post that leaves the field out.
    default: Any = None

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.get(name, self.default)


class Choice(forms.TypedChoiceField):
    """A choice among values of any type, which is the first of them unless one is posted."""

    def __init__(self, labels: dict[Any, Any], **kwargs: Any) -> None:
        values = {str(value): value for value in labels}
        widget = Radios()
        widget.default = kwargs.setdefault("initial", next(iter(labels)))
        super().__init__(
            choices=list(labels.items()),
            coerce=values.__getitem__,
            empty_value="" if "" in labels else widget.default,
            required=False,
            widget=widget,
            **kwargs,
        )
