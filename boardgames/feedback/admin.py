from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from boardgames.feedback.models import Feedback


@admin.register(Feedback)
class FeedbackAdmin(admin.ModelAdmin[Feedback]):
    list_display = ["__str__", "email", "came_from", "sent_at", "handled"]
    list_filter = ["handled"]
    search_fields = ["message", "email"]
    fields = ["message", "email", "came_from", "sent_at", "handled"]
    readonly_fields = ["message", "email", "came_from", "sent_at"]
    actions = ["mark_handled"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description=_("page"), ordering="page")
    def came_from(self, feedback: Feedback) -> str:
        return format_html('<a href="{0}">{0}</a>', feedback.page) if feedback.page else "–"

    @admin.action(description=_("Mark as handled"), permissions=["change"])
    def mark_handled(self, request: HttpRequest, queryset: QuerySet[Feedback]) -> None:
        queryset.update(handled=True)
