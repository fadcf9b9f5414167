import ipaddress
from collections.abc import Callable
from contextlib import nullcontext, suppress

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import MiddlewareNotUsed, RequestDataTooBig
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponsePermanentRedirect,
    HttpResponseRedirect,
)
from django.urls import is_valid_path
from django.utils import translation
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes

from games.web import languages
from tutorials.models import Game

Handler = Callable[[HttpRequest], HttpResponse]
#: Well above the largest picture, so that its form can refuse it and keep the text.
MAX_ADMIN_BODY = 100 * 2**20


def trusted_proxies(get_response: Handler) -> Handler:
    """Take the visitor's address and scheme from forwarded headers, if a known proxy sent them."""
    if not settings.TRUSTED_PROXIES:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        if _is_proxy(meta.get("REMOTE_ADDR", "")):
            if meta.get("HTTP_X_FORWARDED_PROTO", "").split(",")[0].strip() == "https":
                meta["TRUSTED_SCHEME"] = "https"
            forwarded = meta.get("HTTP_X_FORWARDED_FOR", "")
            meta["REMOTE_ADDR"] = behind_proxies(meta["REMOTE_ADDR"], forwarded)
        return get_response(request)

    return middleware


def behind_proxies(peer: str, forwarded_for: str) -> str:
    """Each proxy appends its own peer, so all before the first stranger may be forged."""
    hops = forwarded_for.split(",")
    with suppress(ValueError):
        while hops and _is_proxy(peer):
            peer = str(ipaddress.ip_address(hops.pop().strip()))
    return peer


def _is_proxy(address: str) -> bool:
    try:
        return any(ipaddress.ip_address(address) in net for net in settings.TRUSTED_PROXIES)
    except ValueError:
        return False


def content_security_policy(get_response: Handler) -> Handler:
    """django-csp would build this constant anew for each response, in a tenth of a page's time."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debugging pages have inline styles.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response["Content-Security-Policy"] = settings.CONTENT_SECURITY_POLICY
        return response

    return middleware


def language_of_address(get_response: Handler) -> Handler:
    """Django's LocaleMiddleware would also go by a cookie and by the browser, and vary on them."""

    def respond(request: HttpRequest, language: languages.Language) -> HttpResponse:
        # The own language is active already, and switching costs a tenth of a cached page.
        with translation.override(language.code) if language.prefix else nullcontext():
            response = get_response(request)
        response["Content-Language"] = language.code
        return response

    def middleware(request: HttpRequest) -> HttpResponse:
        language, own = languages.of_path(request.path_info), languages.own()
        response = respond(request, language)
        if response.status_code != 404:
            return response
        first, slash, rest = request.path_info[1:].partition("/")
        if not (named := languages.with_texts(first)):
            return response
        # An editor's game keeps an address that has since become a language's.
        if Game.objects.filter(slug=first).exists():
            return respond(request, own) if language != own else response
        # `/es`, or `/es/…` on a site whose own language Spanish has become.
        if not (slash and named.prefix) and request.method != "POST":
            query = request.get_full_path().partition("?")[2]
            path = escape_leading_slashes(escape_uri_path(f"{named.prefix}/{rest}"))
            return HttpResponseRedirect(f"{path}?{query}" if query else path)
        return response

    return middleware


def remove_slash(get_response: Handler) -> Handler:
    """The opposite of APPEND_SLASH: `/ludo/rules/` redirects to `/ludo/rules`."""

    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if path.endswith("/") and not is_valid_path(path) and is_valid_path(path.rstrip("/")):
            address, mark, query = request.get_full_path().partition("?")
            return HttpResponsePermanentRedirect(
                escape_leading_slashes(address.rstrip("/")) + mark + query,
                preserve_request=request.method not in ("GET", "HEAD"),
            )
        return get_response(request)

    return middleware


def limit_body(get_response: Handler) -> Handler:
    """Refuse an oversized post unread. Django's own limit lets a file of any size onto the disk."""

    def middleware(request: HttpRequest) -> HttpResponse:
        typed = request.META.get("CONTENT_LENGTH") or ""
        length = int(typed) if typed.isdecimal() else 0
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            if not request.path_info.startswith("/admin/") or length > MAX_ADMIN_BODY:
                raise RequestDataTooBig(f"The request has {length} bytes.")
            if not request.user.is_staff:
                return redirect_to_login(request.get_full_path(), "admin:login")
        return get_response(request)

    return middleware
