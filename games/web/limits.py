"""How often one visitor may do a thing."""

import ipaddress
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from time import time
from typing import Any

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _


def over_limit(request: HttpRequest, activity: str) -> str:
    """Count one more of this activity from the visitor. Past the limit, return the refusal."""
    if not settings.RATE_LIMIT:
        return ""
    key = f"{activity}:{visitor(request.META.get('REMOTE_ADDR', ''))}:{time() // 60:.0f}"
    counts = caches["limits"]
    counts.add(key, 0, timeout=120)
    if counts.incr(key) <= settings.RATE_LIMIT:
        return ""
    # Translators: The limit counts tries, such as new games. The address is an IP address.
    return _(
        "That is more than %(limit)s in a minute from your address. Wait a minute and try again."
    ) % {"limit": settings.RATE_LIMIT}


def limited_png(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Refuse a visitor who asks for too many PNGs, which are slow to make."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if refusal := over_limit(request, "png"):
            status, headers = HTTPStatus.TOO_MANY_REQUESTS, {"Retry-After": "60"}
            return HttpResponse(refusal, "text/plain; charset=utf-8", status, headers=headers)
        return view(request, **kwargs)

    return wrapper


def visitor(address: str) -> str:
    """Who counts as one: an address, or in IPv6 its network, since a household has all of a /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
