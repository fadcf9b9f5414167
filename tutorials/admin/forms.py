"""Forms that can give their values as a document, and start from one."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.web import languages
from games.web.submissions import OnceForm
from tutorials.authoring.documents import ROWS, Document

#: The fields that are about a form, rather than in its document.
BOOKKEEPING = ("served", "seen", "noticed", "upload")


class Fields(forms.Form):
    """What a document's form and its rows share."""

    def __init__(self, *args: Any, refused: Mapping[str, str] = {}, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.refused = refused
        for field in self.fields.values():
            # With `maxlength`, a browser cuts a long paste without a word.
            field.widget.attrs.pop("maxlength", None)

    def clean_upload(self) -> None:
        if refusal := self.refused.get(self.add_prefix("upload")):
            raise forms.ValidationError(refusal)

    def values(self) -> Document:
        """The fields as they stand, valid or not."""
        return {each.name: _plain(each) for each in self if each.name not in BOOKKEEPING}


def _plain(bound: forms.BoundField) -> Any:
    value = bound.value()
    if isinstance(bound.field, forms.BooleanField):
        return bool(value)
    if isinstance(bound.field, forms.MultipleChoiceField):
        return sorted(value or ())
    return "" if value is None else re.sub(r"\r\n?", "\n", str(value)).strip()


class Row(Fields):
    id = forms.CharField(required=False, widget=forms.HiddenInput)
    order = forms.IntegerField(
        label=_("Order"),
        required=False,
        help_text=_("Its place, from 1. Left empty, it comes last."),
    )

    def __init__(self, *args: Any, owner: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)

    def has_changed(self) -> bool:
        """False for a row that was added and left empty, which is then passed over."""
        return True

    @property
    def place(self) -> float:
        order = str(self["order"].value())[:9]
        return (int(order) if order.isdecimal() else 0) or float("inf")

    @cached_property
    def document(self) -> Document:
        values = self.values()
        del values["order"]
        return values


class DocumentForm(OnceForm, Fields, forms.ModelForm[Any]):
    #: The document as the editor was shown it, to tell their changes from anybody else's.
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    row_form: ClassVar[type[Row] | None] = None
    row_prefix: ClassVar[str]
    #: Fields that change for reasons of no concern to this editor, and so merge unannounced.
    quiet: ClassVar[tuple[str, ...]] = ()

    def stored_rows(self) -> list[Document]:
        return []

    def row_name(self, row: Document) -> str:
        raise NotImplementedError

    @cached_property
    def rows(self) -> Any:
        if not self.row_form:
            return None
        initial = self.initial[ROWS] if ROWS in self.initial else self.stored_rows()
        extra = getattr(self.row_form, "spare", 0)
        return forms.formset_factory(self.row_form, extra=extra, can_delete=True, max_num=100)(
            self.data if self.is_bound else None,
            prefix=self.row_prefix,
            initial=[row | {"order": order} for order, row in enumerate(initial, start=1)],
            form_kwargs={"owner": self, "refused": self.refused},
        )

    def rows_in_order(self) -> list[Any]:
        return sorted(self.rows or (), key=lambda row: row.place)

    def kept_rows(self) -> Iterator[Any]:
        return (
            row for row in self.rows_in_order() if row.has_changed() and not row["DELETE"].value()
        )

    @cached_property
    def document(self) -> Document:
        rows = [row.document for row in self.rows_in_order() if row.has_changed()]
        return self.values() | ({ROWS: rows} if self.row_form else {})

    @property
    def submission(self) -> str | None:
        """Told by what is saved: between two clicks, scripts may change the token or empty rows."""
        if not (served := self.data.get("served")):
            return None
        buttons = sorted(name for name in self.data if name.startswith("_"))
        rows = [row.values() for row in self.rows_in_order() if row.has_changed()]
        return hashlib.sha256(repr([served, buttons, self.values(), rows]).encode()).hexdigest()

    @property
    def base(self) -> Document | None:
        """What `seen` holds, unless the post lacks it or has spoiled it."""
        try:
            seen = json.loads(self.data.get("seen", ""))
            return seen if all(isinstance(row["id"], str) for row in seen.get(ROWS, ())) else None
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            return None

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.rows is None or self.rows.is_valid()])

    def is_multipart(self) -> bool:
        return True


class WrittenForm(DocumentForm):
    """For content that says which language it is written in."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if field := self.fields.get("language"):
            codes = [*(each.texts for each in languages.offered()), self.instance.language]
            choices = {code: languages.get(code).name for code in codes}
            self.fields["language"] = forms.ChoiceField(
                choices=choices, label=field.label, help_text=field.help_text
            )
            if self.is_bound and "language" not in self.data:
                # A page that was opened before the site had this field.
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["language"] = self.instance.language
