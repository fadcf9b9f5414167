from django.contrib import admin
from django.http import HttpRequest
from reversion.admin import VersionAdmin

from tutorials.models import Game


@admin.register(Game)
class GameAdmin(VersionAdmin):  # type: ignore[misc]
    list_display = ["name", "facts"]
    fields = ["name", "slug", "facts", "summary", "order"]
    history_latest_first = True

    def get_readonly_fields(self, request: HttpRequest, obj: Game | None = None) -> list[str]:
        # The slug is what finds the engine.
        return ["slug"] if obj and obj.rules else []

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Game | None = None
    ) -> dict[str, list[str]]:
        return {} if obj else {"slug": ["name"]}
