from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from tutorials import pictures
from tutorials.admin.base import DocumentAdmin
from tutorials.admin.fields import picture_field
from tutorials.admin.forms import WrittenForm
from tutorials.models import Game


class GameForm(WrittenForm):
    upload = picture_field(
        label=_("New cover"),
        help_text=_(
            "A picture of up to 20 MB, shown where other games show their board. "
            "Without one, the game shows the first board in its tutorials."
        ),
    )
    file = forms.CharField(label=_("Cover"), required=False, widget=forms.HiddenInput)
    remove_cover = forms.BooleanField(label=_("Remove the cover"), required=False)

    class Meta:
        widgets = {"other_words": forms.Textarea({"rows": 4, "dir": "auto"})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.setdefault("file", self.instance.cover)

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("remove_cover"):
            self.instance.cover = ""
        elif pictures.find(name := self.cleaned_data.get("file", "")):
            self.instance.cover = name


@admin.register(Game)
class GameAdmin(DocumentAdmin):
    form = GameForm
    list_display = ["name", "facts"]

    def get_fields(self, request: HttpRequest, obj: Game | None = None) -> list[str]:
        fields = [
            "name",
            "slug",
            "facts",
            "summary",
            "language",
            "order",
            "other_names",
            "other_words",
        ]
        if obj and obj.rules:
            return fields
        return [
            *fields,
            *(["picture", "remove_cover"] if obj and obj.cover else []),
            "upload",
            "file",
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Game | None = None) -> list[str]:
        # The slug is what finds the engine.
        return ["slug"] if obj and obj.rules else ["picture"]

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Game | None = None
    ) -> dict[str, list[str]]:
        return {} if obj else {"slug": ["name"]}

    @admin.display(description=_("cover"))
    def picture(self, game: Game) -> str:
        cover = game.cover_picture
        return format_html('<img src="{}" alt="" width="200">', cover.url) if cover else ""
