from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from boardgames.feedback.models import Feedback


@admin.register(Feedback)
class FeedbackAdmin(admin.ModelAdmin[Feedback]):
    list_display = ["sent_at", "whole_message", "email", "came_from", "handled"]
    list_filter = ["handled"]
    search_fields = ["message", "email"]
    fields = ["whole_message", "email", "came_from", "sent_at", "handled"]
    readonly_fields = ["whole_message", "email", "came_from", "sent_at"]
    actions = ["mark_handled"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description=_("message"))
    def whole_message(self, feedback: Feedback) -> str:
        return format_html('<div class="typed" dir="auto">{}</div>', feedback.message)

    @admin.display(description=_("page"), ordering="page")
    def came_from(self, feedback: Feedback) -> str:
        return format_html('<a href="{0}">{0}</a>', feedback.page) if feedback.page else "–"

    @admin.action(description=_("Mark as handled"), permissions=["change"])
    def mark_handled(self, request: HttpRequest, queryset: QuerySet[Feedback]) -> None:
        count = queryset.update(handled=True)
        done = ngettext(
            "%s message is marked as handled.", "%s messages are marked as handled.", count
        )
        self.message_user(request, done % count, messages.SUCCESS)
