from http import HTTPStatus
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games import display
from games.engine.diagram import Diagram, last_roll
from games.play import players
from games.play.forms import SetupForm, read_position
from games.play.models import Match
from games.play.players import Player, player_view
from games.web import get_game_or_404, over_limit


@require_http_methods(["GET", "HEAD", "POST"])
@player_view
def setup(
    request: HttpRequest, player: Player, slug: str, form_class: type[SetupForm]
) -> HttpResponse:
    game = get_game_or_404(slug)
    position = request.POST.get("position") or request.GET.get("position")
    state, problem, status = None, "", HTTPStatus.OK
    try:
        state = read_position(game, position) if position else None
    except ValidationError as error:
        problem, status = error.messages[0], HTTPStatus.BAD_REQUEST

    data = request.POST if request.method == "POST" else None
    initial = _last_setup(player, form_class.online, slug if state is None else None)
    form = form_class(game, state, data=data, initial=initial)
    if form.is_valid() and not problem:
        if not (problem := over_limit(request, "game")):
            return redirect(form.save(player.id))
        status = HTTPStatus.TOO_MANY_REQUESTS

    shown = game.start(len(game.seats)) if state is None else state
    context = {
        "form": form,
        "rules": game,
        "problem": problem,
        "position": "" if state is None else game.format(state),
        "board": display.draw(Diagram(game, shown, die=last_roll(game, shown))),
        "unfinished": Match.objects.of(player.id).filter(game=slug).unfinished(),
    }
    return render(request, "play/setup.html", context, status=status)


def _last_setup(player: Player, online: bool, slug: str | None) -> dict[str, Any]:
    """The player's last set-up of this game; failing that, the names from any game.

    A game from a position has its own colors and no `players`, so it gives and takes only names.
    """
    earlier = Match.objects.filter(host=player.id, online=online).order_by("-pk")
    if slug and (same := earlier.filter(game=slug, setup__has_key="players").first()):
        return dict(same.setup)
    other = earlier.first()
    return {k: v for k, v in other.setup.items() if k.startswith("name")} if other else {}


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    """For a shared computer: only the cookie ties games and names to this browser."""
    response = redirect("home")
    response.delete_cookie(players.COOKIE, samesite="Lax")
    return response
