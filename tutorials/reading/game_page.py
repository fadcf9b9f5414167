"""A game's own page."""

from collections.abc import Sequence

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import catalog
from games.play import players
from games.play.models import Match
from games.play.presenters import resuming
from tutorials.models import Game, Page
from tutorials.reading import caching
from tutorials.reading.path import paths_of
from tutorials.translating.reader import Translator

FINISHED_SHOWN = 10


@require_safe
def show(request: HttpRequest, game: str) -> HttpResponse:
    """The page about the site that has this address, or else the game's."""
    editor = caching.is_editor(request)
    player = players.recognize(request) if game in catalog.GAMES else None
    finished = _finished(player.id, game) if player else []
    unfinished = resuming.unfinished(player.id, game=game) if player else []
    if editor or finished or unfinished:
        return caching.private(_game_or_page(request, game, editor, finished, unfinished))
    return caching.shared(request, lambda: _game_or_page(request, game))


def _finished(player: str, slug: str) -> list[Match]:
    matches = Match.objects.of(player).filter(game=slug, stage=Match.Stage.OVER)
    return [each for each in matches.prefetch_related("seats")[:FINISHED_SHOWN] if each.is_readable]


def _told(match: Match) -> tuple[Match, list[str], str | None]:
    """A match with the names of its players and of any winner."""
    names = match.names
    return match, list(names.values()), match.winner and names[match.winner]


def _game_or_page(
    request: HttpRequest,
    slug: str,
    editor: bool = False,
    finished: Sequence[Match] = (),
    unfinished: Sequence[resuming.Unfinished] = (),
) -> HttpResponse:
    # An editor's page keeps its address when a release brings a game of that name.
    visible = Page.objects.all() if editor else Page.objects.filter(published=True)
    translator = Translator(with_drafts=editor and "drafts" in request.GET)
    if page := visible.filter(slug=slug).first():
        return render(request, "page.html", {"page": translator.one(page)})
    game = Game.with_readings().filter(slug=slug).first()
    if not (game := game or (Game.objects.filter(slug=slug).first() if editor else None)):
        raise Http404
    translator.games([game])
    context = {
        "game": game,
        "rules": game.rules,
        "path": next(iter(paths_of([game])), None),
        "articles": [each for each in getattr(game, "readings", []) if each.is_article],
        "finished": [_told(match) for match in finished],
        "unfinished": unfinished,
        "has_reviews": game.rules and catalog.coach(game.rules).gives_reviews,
    }
    return render(request, "tutorials/game.html", context)
