"""A player is one signed cookie: a random id, and whether they want the coach."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from games.play.models import new_secret
from games.web.responses import is_htmx

COOKIE = "player"
LIFETIME = timedelta(days=365)


@dataclass
class Player:
    id: str = field(default_factory=new_secret)
    coached: bool = True


def recognize(request: HttpRequest) -> Player | None:
    if not (value := request.get_signed_cookie(COOKIE, None)):
        return None
    identity, _, coached = value.partition(".")
    return Player(identity, coached == "1")


def player_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Pass the player to the view after the request, and keep the page private to them.

    The cookie is set by the page before the form, so that two quick posts are one player.
    """

    @never_cache
    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        known = recognize(request)
        player = replace(known) if known else Player()
        response = view(request, player, **kwargs)
        response["X-Robots-Tag"] = "noindex"
        # Each whole page renews it.
        if player != known or not is_htmx(request):
            response.set_signed_cookie(
                COOKIE,
                f"{player.id}.{player.coached:d}",
                max_age=LIFETIME,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return wrapper
