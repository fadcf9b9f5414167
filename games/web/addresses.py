"""From an address to a game's rules, and from a path to an address that can be shared."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import Http404, HttpRequest

from games import catalog
from games.engine.base import AnyRules


def get_rules_or_404(slug: str) -> AnyRules:
    if slug not in catalog.GAMES:
        raise Http404
    return catalog.get(slug)


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def public_url(request: HttpRequest, path: str) -> str:
    """The address of a path as somebody on another device can open it."""
    if settings.SITE_URL:
        return f"{settings.SITE_URL}{path}"
    host = request.get_host()
    if settings.SERVED_HOSTS and is_loopback(f"//{host}"):
        host = f"{settings.SERVED_HOSTS[0]}:{request.get_port()}"
    return f"{request.scheme}://{host}{path}"


def with_house_rules(rules: AnyRules, typed: Mapping[str, Any], prefix: str = "") -> AnyRules:
    """The rules with those options that a query or a form names."""
    options = {
        name: next((value for value in values if str(value) == typed.get(prefix + name)), values[0])
        for name, values in rules.house_rules.items()
    }
    return catalog.get(rules.slug, **options)
