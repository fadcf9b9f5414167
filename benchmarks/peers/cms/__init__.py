"""The tutorial's text as a Wagtail page, with a rich-text block for each step."""

from django.apps import apps
from django.urls import include, path

from benchmarks.peers import project
from benchmarks.timing import Side

APPS = ("contrib.redirects", "sites", "users", "documents", "images", "search", "admin")
TEMPLATE = project.template(
    "{{ page.title }}", "{% load wagtailcore_tags %}{% include_block page.body %}"
)


def prepare(title: str, steps: list[str]) -> Side:
    project.set_up(
        [__name__, *(f"wagtail.{app}" for app in APPS), "wagtail", "modelcluster", "taggit"],
        {"cms/tutorial_page.html": TEMPLATE},
        ["wagtail.contrib.redirects.middleware.RedirectMiddleware"],
        # Written afresh in the temporary folder, to suit the installed Wagtail.
        MIGRATION_MODULES={"cms": "cms_migrations"},
        WAGTAIL_SITE_NAME="Peer",
    )
    project.urlpatterns.append(path("", include("wagtail.urls")))
    model = apps.get_model("cms.TutorialPage")
    page = model(title=title, slug="tutorial", body=[("step", step) for step in steps])
    apps.get_model("wagtailcore.Site").objects.get().root_page.add_child(instance=page)
    return project.reader(steps)
