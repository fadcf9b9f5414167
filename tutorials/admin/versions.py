"""History, recovery and duplicates."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.formats import localize
from django.utils.timezone import localtime
from django.utils.translation import gettext as _
from reversion.admin import VersionAdmin
from reversion.models import Version

from tutorials.authoring import history, store
from tutorials.authoring.history import Content
from tutorials.reading.steps import show_steps

#: The kinds of field that a version's page lists.
LISTED = ("ForeignKey", "CharField", "SlugField", "TextField", "BooleanField")


def change_url(content: Content) -> str:
    return reverse(f"admin:tutorials_{content._meta.model_name}_change", args=[content.pk])


def require(*permissions: bool) -> None:
    if not all(permissions):
        raise PermissionDenied


def _values(content: Content) -> list[tuple[Any, Any]]:
    """The label and the value of each field that has one, in the words of its form."""
    values = []
    for field in content._meta.fields:
        if field.get_internal_type() in LISTED and (value := getattr(content, field.name)) != "":
            words = {True: _("yes"), False: _("no"), **dict(field.flatchoices)}
            values.append((field.verbose_name, words.get(value, value)))
    return values


class HistoryAdmin(VersionAdmin):  # type: ignore[misc]
    history_latest_first = True

    def route(self, address: str, view: Callable[..., HttpResponseBase], name: str) -> URLPattern:
        name = f"tutorials_{self.opts.model_name}_{name}"
        site: admin.AdminSite = self.admin_site
        return path(address, site.admin_view(view), name=name)

    def page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        context |= {**self.admin_site.each_context(request), "opts": self.opts}
        return render(request, f"admin/tutorials/{name}.html", context)

    def values(self, content: Any) -> list[tuple[Any, Any]]:
        """What the page of one of its versions lists."""
        return _values(content)

    def view_on_site(self, content: Any) -> str:
        return str(content.get_absolute_url())

    def duplicate(
        self, request: HttpRequest, pk: int, make: Callable[[Any], Content]
    ) -> HttpResponse:
        require(self.has_add_permission(request), self.has_view_permission(request))
        original = get_object_or_404(self.model, pk=pk)
        try:
            if request.method != "POST":
                # Signing in again has turned the post into this.
                raise ValidationError(_("Nothing has been duplicated yet. Press Duplicate again."))
            copy = make(original)
        except ValidationError as error:
            messages.warning(request, error.messages[0])
            return redirect(change_url(original))
        self.log_addition(request, copy, _("Duplicated from “%(name)s”.") % {"name": original})
        messages.success(request, _("This is the copy. It is a draft until you publish it."))
        return redirect(change_url(copy))

    # `history` records each change itself, once it is whole, rather than every save in a view.

    def create_revision(self, request: HttpRequest) -> AbstractContextManager[None]:
        return nullcontext()

    def log_addition(self, request: HttpRequest, obj: Content, message: Any) -> None:
        entry = super().log_addition(request, obj, message)
        history.record(obj, request.user, entry.get_change_message())

    def log_change(self, request: HttpRequest, obj: Content, message: Any) -> None:
        entry = super().log_change(request, obj, message)
        history.record(obj, request.user, entry.get_change_message())

    @store.exclusively()
    def delete_model(self, request: HttpRequest, obj: Content) -> None:
        history.record(obj, request.user, _("Deleted."))
        obj.delete()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for obj in queryset:
            self.delete_model(request, obj)

    def has_restore_permission(self, request: HttpRequest) -> bool:
        return bool(self.has_add_permission(request) and self.has_change_permission(request))

    def revision_view(self, request: HttpRequest, object_id: str, version_id: str) -> HttpResponse:
        return self.recover_view(request, version_id)

    def recover_view(self, request: HttpRequest, version_id: str) -> HttpResponse:
        """Show a version as readers would see it, and on request bring it back."""
        require(self.has_restore_permission(request))
        version = get_object_or_404(Version.objects.get_for_model(self.model), pk=version_id)
        when = {"when": localize(localtime(version.revision.date_created))}
        try:
            subject, tutorial, parts = snapshot = history.read(version)
            if request.method == "POST":
                comment = _("Restored an earlier version (%(when)s).") % when
                history.restore(snapshot, request.user, comment)
                messages.success(request, comment)
                return redirect(change_url(subject))
        except ValidationError as error:
            messages.error(request, error.messages[0])
            return redirect(f"admin:tutorials_{self.opts.model_name}_changelist")
        rules = tutorial.game.rules if tutorial else None
        return self.page(
            request,
            "version",
            title=_("“%(name)s” as of %(when)s") % {"name": subject, **when},
            effects=list(history.effects(subject, parts)),
            exists=self.model.objects.filter(pk=subject.pk).exists(),
            values=self.values(subject),
            rules=rules,
            steps=show_steps(rules, list(parts)),
        )
