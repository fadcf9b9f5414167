"""The ways into an online game, other than its own page."""

import re
from functools import partial
from http import HTTPStatus
from io import BytesIO

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games import catalog, display
from games.engine.diagram import Diagram
from games.play.commands import Claim, Refusal, commit
from games.play.commands.seats import find_seat
from games.play.models import Match, Seat
from games.play.players import Player, player_view
from games.play.views.match import get_match_or_404
from games.thinking import ask
from games.web.addresses import public_url
from games.web.limits import limited_png, over_limit


@require_safe
@never_cache
def find_room(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    problem, status = "", HTTPStatus.OK
    if typed.strip():
        if problem := over_limit(request, "code"):
            status = HTTPStatus.TOO_MANY_REQUESTS
        elif address := _address_of(typed):
            return redirect(address)
        else:
            problem = _(
                "No room has that code. Check its six letters. A code stops working a day after "
                "the last move, so for an older game, ask a player for the link."
            )
    return render(request, "play/find.html", {"code": typed, "problem": problem}, status=status)


def _address_of(typed: str) -> str | None:
    """Where a code leads, or a link that was pasted in its place."""
    if link := re.search(r"/play/([\w-]{22})(/seat/[\w-]{22})?", typed, re.ASCII):
        match, rest = Match.objects.filter(key=link[1]).first(), link[2] or ""
    else:
        code = re.sub("[^A-Z]", "", typed.upper().rpartition("CODE=")[2])
        match, rest = Match.objects.with_code(code), ""
    return match.get_absolute_url() + rest if match else None


@require_http_methods(["GET", "HEAD", "POST"])
@player_view
def claim_seat(
    request: HttpRequest, player: Player, slug: str, key: str, secret: str
) -> HttpResponse:
    """A seat's private link. It asks first, so that a messenger's preview moves nothing."""
    match, seat = _latest_seat(slug, key, secret)
    if seat.player == player.id:
        return redirect(match)
    problem = ""
    if request.method == "POST":
        try:
            load = partial(get_match_or_404, slug, match.key)
            return redirect(commit(load, Claim(player.id, seat.secret)))
        except Refusal as error:
            problem = str(error)
    context = {
        "match": match,
        "name": match.names[seat.color],
        "problem": problem,
        # Feedback must not carry the secret to the editors.
        "came_from": match.get_absolute_url(),
    }
    return render(request, "play/claim.html", context)


@require_safe
@never_cache
def seat_code(request: HttpRequest, slug: str, key: str, secret: str) -> HttpResponse:
    """A seat's private link as a QR code. Few open it, so it is not drawn into every page."""
    _latest_seat(slug, key, secret)
    address = public_url(request, reverse("play:claim", args=[slug, key, secret]))
    picture = BytesIO()
    segno.make_qr(address).save(picture, "svg", light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), "image/svg+xml")


def _latest_seat(slug: str, key: str, secret: str) -> tuple[Match, Seat]:
    """The seat that a link is for, followed through any rematches."""
    match = get_match_or_404(slug, key, online=True)
    if not (seat := find_seat(match, secret)):
        raise Http404
    while match.rematch and (
        later := find_seat(match.rematch, seat.secret) or match.rematch.seat_of(seat.player)
    ):
        match, seat = match.rematch, later
    return match, seat


@require_safe
def no_events(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    """`streams` answers this address. Under WSGI, or past its cap, 204 tells the page to poll."""
    get_match_or_404(slug, key, online=True)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_safe
@limited_png
@cache_control(private=True, max_age=3600)
def card(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    match = get_match_or_404(slug, key, online=True)
    svg = display.draw_alone(Diagram(match.rules, match.rules.parse(match.first_position)))
    # Translators: On the picture of an invitation. The game is Ludo, Chess and so on.
    title = _("Come and play %(game)s!") % {"game": catalog.phrases(match.rules).name}
    image = ask.card(svg, title)
    return HttpResponse(image, "image/png", headers={"X-Robots-Tag": "noindex"})
