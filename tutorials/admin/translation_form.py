"""A translation's form: a box for each text of its original."""

import hashlib
import json
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from rapidfuzz import fuzz

from games.web import languages
from tutorials.admin.forms import DocumentForm
from tutorials.translating import memory, saving
from tutorials.translating.memory import Entry, Words
from tutorials.translating.segments import Original


class Box(NamedTuple):
    entry: Entry
    words: forms.BoundField
    #: For a translation that is out of date: the tick that says that it is still right.
    still_right: forms.BoundField | None


def _name(entry: Entry) -> str:
    """A box is named after its text, so that no edit of the original puts words in a wrong one."""
    return "t" + hashlib.sha256(f"{entry.segment.place} {entry.source}".encode()).hexdigest()[:12]


class TranslationForm(DocumentForm):
    #: For each box, the place and the text that it translates, as the editor was shown them.
    sources = forms.CharField(required=False, widget=forms.HiddenInput)

    quiet = ("sources",)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        row, language = self.instance, languages.get(self.instance.language)
        self.original = Original.of(row.original)
        own = memory.overlaid(row.words, row.draft)
        self.entries = {
            _name(each): each for each in memory.entries(self.original, row.language, own)
        }
        for name, entry in self.entries.items():
            rows = 1 + len(entry.source) // 38 + entry.source.count("\n")
            attrs = {"rows": rows, "lang": language.code, "dir": language.direction}
            self.fields[name] = forms.CharField(
                label=entry.segment.label, required=False, widget=forms.Textarea(attrs)
            )
            self.initial.setdefault(name, entry.words)
            if entry.is_outdated:
                label = _("This translation is still right")
                self.fields[f"{name}_ok"] = forms.BooleanField(label=label, required=False)
        sources = {name: (each.segment.place, each.source) for name, each in self.entries.items()}
        self.initial["sources"] = json.dumps(sources, ensure_ascii=False)
        #: The boxes whose original was edited while the editor typed in them.
        self.overtaken: list[str] = []
        if self.is_bound:
            self._catch_up()

    def _catch_up(self) -> None:
        """Bring a post from an older page to the original as it is now."""
        posted = dict(self.data.items())
        new = {name: each for name, each in self.entries.items() if name not in posted}
        self.data = {name: self.initial[name] for name in new} | posted
        self.data["sources"] = self.initial["sources"]
        for name, (place, source) in _read(str(posted.get("sources", ""))).items():
            if name in self.entries or posted.get(name, "") == (self.base or {}).get(name, ""):
                continue
            near = {
                n: fuzz.ratio(source, e.source) for n, e in new.items() if e.segment.place == place
            }
            if successor := max(near, key=near.__getitem__, default=None):
                self.data[successor] = posted.get(name, "")
                self.overtaken.append(successor)

    def boxes(self) -> list[Box]:
        return [
            Box(entry, self[name], self[f"{name}_ok"] if entry.is_outdated else None)
            for name, entry in self.entries.items()
        ]

    def clean(self) -> None:
        #: What the editor has changed.
        self.changes: Words = {}
        for name, entry in self.entries.items():
            try:
                words = entry.segment.clean(self.cleaned_data.get(name, ""))
            except ValidationError as error:
                self.add_error(name, error)
                continue
            if words != entry.words or self.cleaned_data.get(f"{name}_ok"):
                saving.note(self.changes, entry.segment.place, entry.source, words, entry)
        for name in self.overtaken:
            self.add_error(
                name, _("The original has just changed. Check your words, and save again.")
            )


def _read(sources: str) -> dict[str, tuple[str, str]]:
    try:
        return {name: (str(at), str(text)) for name, (at, text) in json.loads(sources).items()}
    except (ValueError, TypeError, AttributeError, RecursionError):
        return {}
