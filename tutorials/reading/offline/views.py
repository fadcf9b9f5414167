import json
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from games.web import languages
from tutorials.models import Game, SiteTexts
from tutorials.reading import caching
from tutorials.reading.offline.contents import contents
from tutorials.translating.reader import Translator, translated


@require_safe
def listing(request: HttpRequest, slug: str) -> HttpResponse:
    """What the service worker is to save of a game."""

    def page() -> HttpResponse:
        game = get_object_or_404(Game.with_readings(), slug=slug)
        Translator().games([game])
        sizes, edition = contents(request, game)
        readings = getattr(game, "readings", [])
        content = {
            "edition": edition,
            "name": game.name,
            "address": game.get_absolute_url(),
            "readings": {each.get_absolute_url(): each.label for each in readings},
            "size": _("About %(size)s MB") % {"size": f"{sum(sizes.values()) / 2**20:.1f}"},
            "home": reverse("home"),
            "language": languages.current().code,
            "fallback": reverse("tutorials:offline"),
            "notice": render_to_string("offline/notice.html"),
            "files": list(sizes),
        }
        return HttpResponse(json.dumps(content))

    return caching.shared(request, page, content_type="application/json")


@require_safe
def saved(request: HttpRequest) -> HttpResponse:
    """Lists what is saved. The service worker also shows it for a page that needs the network."""
    return caching.shared(request, lambda: render(request, "offline/saved.html"))


@require_safe
@cache_control(no_cache=True)
@conditional_page
def worker(request: HttpRequest) -> HttpResponse:
    """A worker serves only what lies below its own address, which must also never change."""
    source = Path(str(finders.find("js/offline/worker.js"))).read_bytes()
    return HttpResponse(source, "text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
@conditional_page
def manifest(request: HttpRequest) -> HttpResponse:
    """What a phone needs to put the site on its home screen."""
    icons = [
        {"src": static(f"icons/app-{side}.png"), "sizes": f"{side}x{side}", "purpose": purpose}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    content = {
        "name": translated(SiteTexts.current()).shown_name,
        "description": _("Learn a board game and play it right away."),
        "lang": languages.current().code,
        "start_url": reverse("home"),
        "scope": "/",
        "display": "minimal-ui",
        "theme_color": "#123f52",
        "background_color": "#faf6ec",
        "icons": [each | {"type": "image/png"} for each in icons],
    }
    return JsonResponse(content, content_type="application/manifest+json")
