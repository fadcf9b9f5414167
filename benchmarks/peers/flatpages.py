"""The tutorial's text as a Django flatpage."""

from django.apps import apps
from django.urls import include, path

from benchmarks.peers import project
from benchmarks.timing import Side

TEMPLATE = project.template("{{ flatpage.title }}", "{{ flatpage.content }}")


def prepare(title: str, steps: list[str]) -> Side:
    project.set_up(
        ["django.contrib.sites", "django.contrib.flatpages"],
        {"flatpages/default.html": TEMPLATE},
        SITE_ID=1,
    )
    project.urlpatterns.append(path("", include("django.contrib.flatpages.urls")))
    pages = apps.get_model("flatpages.FlatPage").objects
    pages.create(url=project.ADDRESS, title=title, content="".join(steps)).sites.add(1)
    return project.reader(steps)
