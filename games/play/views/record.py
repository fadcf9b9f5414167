"""What has happened in a game: its replay, its review and its dice."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.engine import dice
from games.play.models import Action
from games.play.players import Player, player_view
from games.play.presenters import replay as presenter
from games.play.presenters.review import review as reviewed
from games.play.presenters.viewpoint import Viewpoint
from games.play.views.match import get_match_or_404
from games.web.responses import is_htmx


@require_safe
@player_view
def replay(request: HttpRequest, player: Player, slug: str, key: str, number: int) -> HttpResponse:
    """The game as it stood after that many actions."""
    match = get_match_or_404(slug, key)
    if number > match.length:
        raise Http404
    # The slider, where no script moves it.
    if (wanted := request.GET.get("to", "")[:6]).isdecimal():
        return redirect("play:replay", slug, key, min(int(wanted), match.length))
    template = "play/replay_frame.html" if is_htmx(request) else "play/replay.html"
    return render(request, template, presenter.replay(Viewpoint(match, player), number))


@require_safe
@player_view
def review(request: HttpRequest, player: Player, slug: str, key: str) -> HttpResponse:
    """Only once the game is over, since it would be a hint before."""
    view = Viewpoint(get_match_or_404(slug, key), player)
    if view.match.stage != view.match.Stage.OVER or not view.coach.gives_reviews:
        return redirect(view.match)
    context = {"match": view.match, "rules": view.rules, "people": reviewed(view)}
    return render(request, "play/review.html", context)


@require_safe
@player_view
def dice_check(request: HttpRequest, player: Player, slug: str, key: str) -> HttpResponse:
    match = get_match_or_404(slug, key, online=True)
    throws = match.actions.filter(source=Action.Source.THROW).values_list("action", flat=True)
    context = {
        "match": match,
        "fingerprint": dice.fingerprint(match.seed),
        "seed": "" if match.stage in match.UNFINISHED else match.seed,
        "faces": [action.removeprefix("r") for action in throws],
        "dice": match.rules.dice.count if match.rules.dice else 0,
    }
    return render(request, "play/dice_check.html", context)
