from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from boardgames.feedback.models import MAX_MESSAGE, Feedback
from games.web.submissions import OnceForm


class MessageField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # Browsers send a line break as two characters, but count it as one.
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # With `maxlength`, a browser cuts a long paste without a word.
        return {"rows": 7, "dir": "auto"}


class FeedbackForm(OnceForm, forms.ModelForm[Feedback]):
    message = MessageField(
        label=_("Your message"),
        max_length=MAX_MESSAGE,
        widget=forms.Textarea,
        error_messages={
            "max_length": _(
                "A message can have at most 5,000 characters. This one has %(show_value)s."
            )
        },
    )

    class Meta:
        model = Feedback
        fields = ["message", "email"]
        labels = {"email": _("Your email (optional)")}
        help_texts = {"email": _("Only if you would like an answer.")}
        widgets = {"email": forms.EmailInput({"autocomplete": "email"})}

    def send(self, page: str) -> None:
        values = {name: self.cleaned_data[name] for name in self.Meta.fields} | {"page": page}
        if self.submission:
            Feedback.objects.get_or_create(submission=self.submission, defaults=values)
        else:
            Feedback.objects.create(**values)
