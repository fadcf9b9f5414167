"""What `startproject` makes, set for production, in the current folder."""

from collections.abc import Sequence
from importlib import invalidate_caches
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

from benchmarks.timing import Side
from benchmarks.visitor import HOST, Visitor, in_process

APPS = ("admin", "auth", "contenttypes", "sessions", "messages", "staticfiles")
MIDDLEWARE = (
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
)
PROCESSORS = (
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
)
ADDRESS, REQUESTS = "/tutorial/", 20

urlpatterns: list[Any] = []


def set_up(
    apps: Sequence[str], templates: dict[str, str], middleware: Sequence[str] = (), **more: Any
) -> None:
    loader = ("django.template.loaders.locmem.Loader", templates)
    loaders = [loader, "django.template.loaders.app_directories.Loader"]
    settings.configure(
        DEBUG=False,
        SECRET_KEY="only for the benchmarks",
        ALLOWED_HOSTS=[HOST],
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        INSTALLED_APPS=[*apps, *(f"django.contrib.{app}" for app in APPS)],
        MIDDLEWARE=[*MIDDLEWARE, *middleware],
        DEFAULT_AUTO_FIELD="django.db.models.BigAutoField",
        DATABASES={
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": "db.sqlite3",
                "CONN_MAX_AGE": None,
                "OPTIONS": {"init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL"},
            }
        },
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "OPTIONS": {
                    "context_processors": PROCESSORS,
                    "loaders": [("django.template.loaders.cached.Loader", loaders)],
                },
            }
        ],
        **more,
    )
    django.setup()
    for app, package in settings.MIGRATION_MODULES.items():
        Path(package).mkdir()
        Path(package, "__init__.py").touch()
        invalidate_caches()
        call_command("makemigrations", app, verbosity=0)
    call_command("migrate", verbosity=0)


def template(title: str, body: str) -> str:
    return f"<!doctype html><html lang=en><title>{title}</title><h1>{title}</h1>{body}</html>"


def reader(steps: list[str]) -> Side:
    """Reads the page, having checked that it holds these steps."""
    visitor = Visitor(in_process(get_wsgi_application()))
    page = visitor.get(ADDRESS).text
    if not all(step in page for step in steps):
        raise RuntimeError("The peer's page lacks some of the text.")
    return lambda: visitor.cost([ADDRESS] * REQUESTS)
