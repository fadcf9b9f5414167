"""Answers in the form that the browser asked for."""

import gzip

from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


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
