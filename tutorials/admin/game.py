from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from reversion.admin import VersionAdmin

from tutorials import pictures
from tutorials.admin.fields import UncutText
from tutorials.models import Game


class GameForm(forms.ModelForm[Game]):
    upload = forms.FileField(
        label=_("New cover"),
        required=False,
        widget=forms.FileInput({"accept": "image/*"}),
        help_text=_("A picture of up to 20 MB, shown where other games show their board."),
    )
    remove_cover = forms.BooleanField(label=_("Remove the cover"), required=False)

    def clean_upload(self) -> str:
        upload = self.cleaned_data["upload"]
        return pictures.store(upload) if upload else ""

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("upload") or self.cleaned_data.get("remove_cover"):
            self.instance.cover = self.cleaned_data.get("upload", "")


@admin.register(Game)
class GameAdmin(UncutText, VersionAdmin):  # type: ignore[misc]
    form = GameForm
    list_display = ["name", "facts"]
    history_latest_first = True

    def get_fields(self, request: HttpRequest, obj: Game | None = None) -> list[str]:
        fields = ["name", "slug", "facts", "summary", "order"]
        if obj and obj.rules:
            return fields
        return [*fields, *(["picture", "remove_cover"] if obj and obj.cover else []), "upload"]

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
