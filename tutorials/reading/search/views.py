from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.web.responses import is_htmx
from tutorials.models import Game, Page
from tutorials.reading import caching, game_page
from tutorials.reading.search import index
from tutorials.reading.search.results import illustrated

MAX_QUESTION = 300


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    # What an editor put at this address before the site had a search keeps it.
    if "q" not in request.GET and any(kind.objects.filter(slug="search") for kind in (Game, Page)):
        return game_page.show(request, "search")
    typed, slug = request.GET.get("q", "").replace("\0", "").strip(), request.GET.get("game", "")
    known = index.current()
    passages, games, is_sure = known.search(typed if len(typed) <= MAX_QUESTION else "", slug)
    context = {
        "typed": typed,
        "limit": MAX_QUESTION,
        "asked_about": known.games.get(slug),
        "results": illustrated(passages),
        "is_sure": is_sure,
        "offered": games or ([] if passages else known.games.values()),
        # Feedback names the page that it came from, and that is not to hold the question.
        "came_from": games[0].get_absolute_url() if games else request.path,
    }
    template = "search/results.html" if is_htmx(request) else "search/page.html"
    return caching.private(render(request, template, context))
