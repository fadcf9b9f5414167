from typing import Any

from django.apps import apps
from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse

from tutorials.models.site import site_name

#: What editors work on, in the order in which it is listed. Accounts and sign-in locks follow.
APPS = ["tutorials", "feedback"]
MODELS = ["Tutorial", "Step", "Game", "Page", "SiteTexts", "Translation"]


class EditorsSite(admin.AdminSite):
    index_template = "admin/home.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        name = site_name()
        return super().each_context(request) | {"site_header": name, "site_title": name}

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        listed = super().get_app_list(request, app_label)
        for app in listed:
            app["models"].sort(key=lambda model: _rank(MODELS, model["object_name"]))
        return sorted(listed, key=lambda app: _rank(APPS, app["app_label"]))

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        listed, tutorials = self.get_app_list(request), apps.get_model("tutorials", "Tutorial")
        may_view = self.get_model_admin(tutorials).has_view_permission(request)
        context = {
            "tutorials": tutorials.objects.select_related("game").order_by("game", "pk")
            if may_view
            else (),
            "content_apps": [app for app in listed if app["app_label"] in APPS],
            "other_apps": [app for app in listed if app["app_label"] not in APPS],
        }
        return super().index(request, context | (extra_context or {}))


def _rank(order: list[str], name: str) -> int:
    return [*order, name].index(name)
