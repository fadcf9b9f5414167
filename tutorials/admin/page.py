from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from tutorials.admin.fields import MarkdownField
from tutorials.admin.forms import WrittenForm
from tutorials.admin.shipped import ShippedAdmin
from tutorials.models import Page
from tutorials.models.tutorial import MAX_STEP_LENGTH


class PageForm(WrittenForm):
    text = MarkdownField(
        label=_("Text"),
        rows=20,
        max_length=MAX_STEP_LENGTH,
        help_text=Page._meta.get_field("text").help_text,
    )


@admin.register(Page)
class PageAdmin(ShippedAdmin):
    form = PageForm
    list_display = ["title", "slug", "published"]
    fields = ["title", "slug", "text", "language", "order", "published"]

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Page | None = None
    ) -> dict[str, list[str]]:
        return {} if obj else {"slug": ["title"]}
