"""Tells a form that is posted twice, as by a double tap, from one that is filled in again."""

import hashlib
import secrets

from django import forms


class OnceForm(forms.Form):
    #: Different for each form that is served.
    served = forms.CharField(required=False, initial=secrets.token_hex, widget=forms.HiddenInput)

    def __init__(self, *args: object, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)  # type: ignore[arg-type]
        self.fields["served"].show_hidden_initial = False

    @property
    def submission(self) -> str | None:
        """The same for two posts only if one served form sent the same values."""
        if not self.data.get("served"):
            return None
        # A script may renew the token between the two.
        values = sorted(item for item in self.data.items() if item[0] != "csrfmiddlewaretoken")
        return hashlib.sha256(repr(values).encode()).hexdigest()
