import logging
from http import HTTPStatus

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.play import players
from games.play.presenters import resuming
from games.web import languages
from games.web.addresses import public_url
from tutorials.models import Edition
from tutorials.reading import caching
from tutorials.reading.path import paths_of
from tutorials.translating.reader import listed_games

logger = logging.getLogger(__name__)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = players.recognize(request)

    def page() -> HttpResponse:
        games = listed_games()
        context = {
            "games": games,
            "paths": paths_of(games),
            "engines": [game.rules for game in games if game.rules],
            "player": player,
            "unfinished": resuming.unfinished(player.id) if player else (),
        }
        return render(request, "home.html", context)

    return caching.private(page()) if player else caching.shared(request, page)


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    """The same page for everyone: its script reads and writes the browser's storage."""
    return caching.shared(request, lambda: render(request, "progress.html"))


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        Edition.current()
    except Error as error:
        logger.error("The database does not answer: %s", error)
        connection.close()
        status = HTTPStatus.SERVICE_UNAVAILABLE
        return HttpResponse("The database does not answer.\n", "text/plain", status)
    return HttpResponse("ok\n", "text/plain")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Games are not listed here: a crawler that may not fetch one never sees its noindex.
    lines = [
        "User-agent: *",
        "Disallow: /admin/",
        *(f"Disallow: {each.prefix}/search?" for each in languages.offered()),
        "Disallow: /*/diagram.",
        "Disallow: /*?position=",
        "Disallow: /*/analysis?",
        "Disallow: /*/analysis/",
        "Disallow: /*/practice",
        "Disallow: /*/daily",
        f"Sitemap: {public_url(request, reverse('sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", "text/plain")
