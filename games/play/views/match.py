from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games import catalog, display
from games.play import history
from games.play.changes import REMATCH, UNDO, Order, change
from games.play.chart import chart
from games.play.errors import Refusal
from games.play.forms import OrderForm
from games.play.models import Match
from games.play.players import Player, player_view
from games.play.table import RECENT, Table
from games.web import is_htmx, over_limit


def get_match_or_404(slug: str, key: str, *, online: bool = False) -> Match:
    match = Match.objects.at(slug, key) if slug in catalog.GAMES else None
    if not match or (online and not match.online):
        raise Http404
    return match


@require_http_methods(["GET", "HEAD", "POST"])
@player_view
def play(request: HttpRequest, player: Player, slug: str, key: str) -> HttpResponse:
    """A game's page, or for htmx its table alone."""
    match = get_match_or_404(slug, key)
    if request.method == "POST":
        return _post(request, player, match)
    if not is_htmx(request):
        # Until a person acts, the page opens by playing out the computer's first turns.
        since = -1 if match.version == 0 else None
        return _show(request, Table(match, player, since, "hint" in request.GET))

    form = OrderForm(request.GET)
    since = form.cleaned_data["version"] if form.is_valid() else None
    if since == match.version and "hint" not in request.GET:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    # A page that has not yet shown the end does so first, and offers the rematch.
    if match.online and match.rematch and since == match.version - 1:
        return _go(request, match.rematch)
    return _show(request, Table(match, player, since, "hint" in request.GET))


def _post(request: HttpRequest, player: Player, match: Match) -> HttpResponse:
    form = OrderForm(request.POST)
    is_valid = form.is_valid()
    order, notice = Order(player.id, **form.cleaned_data), ""
    try:
        if "coach" in request.POST:
            player.coached = request.POST["coach"] == "on"
        elif not is_valid:
            raise Refusal(" ".join(str(errors[0]) for errors in form.errors.values()))
        elif order.action == REMATCH and (refusal := over_limit(request, "game")):
            raise Refusal(refusal)
        else:
            match = change(match, order)
    except Refusal as error:
        match, notice = Match.objects.get(pk=match.pk), str(error)

    if order.action == REMATCH and match.rematch:
        return _go(request, match.rematch)
    if not is_htmx(request):
        return _show(request, Table(match, player), notice) if notice else redirect(match)
    if order.action == UNDO:
        notice = notice or _("Taken back.")
    return _show(request, Table(match, player, order.version), notice)


def _show(request: HttpRequest, table: Table, notice: str = "") -> HttpResponse:
    match = table.match
    context = {
        "table": table,
        "match": match,
        "rules": match.rules,
        "address": match.get_absolute_url(),
        "notice": notice,
        "keeps_fixtures": is_htmx(request) and table.knows_seats and "coach" not in request.POST,
        "typed_name": request.POST.get("name", ""),
        "chart": chart(match) if match.stage == Match.Stage.OVER else None,
    }
    return render(request, f"play/{'reply' if is_htmx(request) else 'match'}.html", context)


def _go(request: HttpRequest, match: Match) -> HttpResponse:
    address = match.get_absolute_url()
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)


@require_safe
@player_view
def replay(request: HttpRequest, player: Player, slug: str, key: str, number: int) -> HttpResponse:
    """The game as it stood after that many actions."""
    match = get_match_or_404(slug, key)
    if number > match.length:
        raise Http404
    plies = [entry.ply for entry in history.entries(match, RECENT, until=number)]
    state = plies[-1].after if plies else match.rules.parse(match.first_position)
    phrases, diagram = catalog.phrases(match.rules), history.diagram(match, state, plies)
    context = {
        "match": match,
        "rules": match.rules,
        "number": number,
        "previous": max(number - 1, 0),
        "next": min(number + 1, match.length),
        "board": display.draw(diagram, fade=False, label=phrases.diagram(diagram, match.names)),
        "story": phrases.story(history.turns(plies)[-1], match.names) if plies else _("The start."),
    }
    return render(request, "play/replay.html", context)
