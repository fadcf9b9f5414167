"""Serves readers a stored page for as long as the content is unchanged."""

import gzip
import hashlib
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers, get_conditional_response

from games.thinking.waiting import in_turn
from games.web.responses import packed_response
from tutorials.models import Edition


def is_editor(request: HttpRequest) -> bool:
    # Readers have no session, and asking for the user would look for one.
    return (
        settings.SESSION_COOKIE_NAME in request.COOKIES
        and request.user.is_staff
        and request.user.has_perm("tutorials.change_step")
    )


def private(response: HttpResponse) -> HttpResponse:
    add_never_cache_headers(response)
    return response


def shared(
    request: HttpRequest,
    render: Callable[[], HttpResponse],
    variant: str = "",
    content_type: str = "text/html; charset=utf-8",
) -> HttpResponse:
    """The page that `render` makes, which depends only on the content, its path and `variant`."""
    # Whatever else its address holds must not get into the page.
    request.is_shared = True  # type: ignore[attr-defined]
    key = f"{request.scheme}://{request.get_host()}{request.path}?{variant}"
    key = hashlib.sha256(key.encode()).hexdigest()
    # Read first: an edit made during the rendering then leaves the page stale, not the stamp.
    edition = Edition.current()
    stamp, etag, packed = cache.get(key, (None, "", b""))
    if stamp != edition:
        etag, packed = _renew(key, edition, render)
    headers = {"ETag": etag, "Cache-Control": "no-cache", "Vary": "Cookie"}
    response = packed_response(request, packed, content_type, headers)
    return get_conditional_response(request, etag=etag, response=response) or response


def _renew(key: str, edition: str, render: Callable[[], HttpResponse]) -> tuple[str, bytes]:
    """Of a class that opens a page at once, the first reader draws it for all."""
    with in_turn(key):
        stamp, etag, packed = cache.get(key, (None, "", b""))
        if stamp != edition:
            content = render().content
            # From the page itself, so that it also changes when a release changes the templates.
            etag = f'W/"{hashlib.sha256(content).hexdigest()[:32]}"'
            packed = gzip.compress(content, compresslevel=6)
            cache.set(key, (edition, etag, packed), timeout=None)
    return etag, packed
