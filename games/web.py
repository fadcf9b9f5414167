"""What the site's views share: finding a game, naming an address, limiting a visitor and so on."""

import gzip
import ipaddress
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from time import time
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import caches
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _

from games import catalog
from games.engine.game import AnyGame


def get_game_or_404(slug: str) -> AnyGame:
    if slug not in catalog.GAMES:
        raise Http404
    return catalog.get(slug)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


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


def packed_response(
    request: HttpRequest, packed: bytes, content_type: str, headers: dict[str, str]
) -> HttpResponse:
    """Content that is already gzipped, unpacked only for a client that cannot take it so."""
    if re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
        response = HttpResponse(
            packed, content_type, headers=headers | {"Content-Encoding": "gzip"}
        )
    else:
        response = HttpResponse(gzip.decompress(packed), content_type, headers=headers)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


def over_limit(request: HttpRequest, activity: str) -> str:
    """Count one more of this activity from the visitor. Past the limit, return the refusal."""
    if not settings.RATE_LIMIT:
        return ""
    key = f"{activity}:{_visitor(request)}:{time() // 60:.0f}"
    counts = caches["limits"]
    counts.add(key, 0, timeout=120)
    if counts.incr(key) <= settings.RATE_LIMIT:
        return ""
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


def _visitor(request: HttpRequest) -> str:
    """The visitor's address; in IPv6 its network, since one household has all of a /64."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
