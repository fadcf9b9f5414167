from django.contrib import admin
from django.http import HttpRequest
from reversion.admin import VersionAdmin

from tutorials.admin.fields import UncutText
from tutorials.models import Page


@admin.register(Page)
class PageAdmin(UncutText, VersionAdmin):  # type: ignore[misc]
    list_display = ["title", "slug", "published"]
    fields = ["title", "slug", "text", "order", "published"]
    history_latest_first = True

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Page | None = None
    ) -> dict[str, list[str]]:
        return {} if obj else {"slug": ["title"]}

    def view_on_site(self, page: Page) -> str:
        return page.get_absolute_url()
