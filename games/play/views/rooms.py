"""The ways into an online game, other than its own page."""

from http import HTTPStatus

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games import catalog, display
from games.drawing import png
from games.engine.diagram import Diagram
from games.play import seats
from games.play.changes import Order, change
from games.play.errors import Refusal
from games.play.models import Match
from games.play.players import Player, player_view
from games.play.views.match import get_match_or_404
from games.web import limited_png, over_limit


@require_safe
@never_cache
def find_room(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    problem, status = "", HTTPStatus.OK
    if code := "".join(typed.upper().replace("-", " ").split()):
        if problem := over_limit(request, "code"):
            status = HTTPStatus.TOO_MANY_REQUESTS
        elif code.isalpha() and (match := Match.objects.filter(code=code).first()):
            return redirect(match)
        else:
            problem = _(
                "No room has that code. It has six letters, and works until the game starts."
            )
    return render(request, "play/find.html", {"code": typed, "problem": problem}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@player_view
def claim_seat(
    request: HttpRequest, player: Player, slug: str, key: str, secret: str
) -> HttpResponse:
    """A seat's private link. It asks first, so that a messenger's preview moves nothing."""
    match = get_match_or_404(slug, key, online=True)
    if not (seat := seats.find(match, secret)):
        raise Http404
    if seat.player == player.id:
        return redirect(match)
    problem = ""
    if request.method == "POST":
        try:
            return redirect(change(match, Order(player.id, secret=secret)))
        except Refusal as error:
            problem = str(error)
    # Feedback must not carry the secret to the editors.
    came_from = match.get_absolute_url()
    context = {"match": match, "seat": seat, "problem": problem, "came_from": came_from}
    return render(request, "play/claim.html", context)


@require_safe
def no_events(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    """`streams` answers this address under ASGI. Under WSGI, 204 tells the page to poll."""
    get_match_or_404(slug, key, online=True)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_safe
@limited_png
@cache_control(private=True, max_age=3600)
def card(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    match = get_match_or_404(slug, key, online=True)
    svg = display.draw_alone(Diagram(match.rules, match.rules.parse(match.first_position)))
    title = _("Come and play %(game)s!") % {"game": catalog.phrases(match.rules).name}
    image = png.card(svg, title, settings.SITE_NAME)
    return HttpResponse(image, "image/png", headers={"X-Robots-Tag": "noindex"})
