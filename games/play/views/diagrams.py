"""Any position as a picture."""

import gzip
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import conditional_page, require_safe

from games import catalog, display, scenes
from games.drawing import png
from games.engine.diagram import FIELDS, Diagram
from games.engine.errors import RuleError
from games.phrasing import Names
from games.thinking import ask
from games.web.addresses import get_rules_or_404
from games.web.limits import limited_png
from games.web.responses import packed_response
from games.web.wording import grouped

DEFAULT_SIDE, MIN_SIDE = 1024, 16
CACHED = {"Cache-Control": "public, max-age=86400"}


@require_safe
@conditional_page
def diagram_svg(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        svg = _draw(request, slug).encode()
    except RuleError as error:
        return _refuse_field(error)
    # The middleware's own level of compression would take longer than the drawing.
    return packed_response(request, gzip.compress(svg, 1, mtime=0), "image/svg+xml", CACHED)


@require_safe
@limited_png
@conditional_page
def diagram_png(request: HttpRequest, slug: str) -> HttpResponse:
    size = request.GET.get("size") or str(DEFAULT_SIDE)
    if not (size.isdecimal() and len(size) < 10 and MIN_SIDE <= int(size) <= png.MAX_SIDE):
        # Translators: The side of a square picture.
        message = _("A PNG’s side can be %(least)s to %(most)s pixels.")
        return _refuse("size", message % {"least": MIN_SIDE, "most": grouped(png.MAX_SIDE)})
    try:
        svg = _draw(request, slug)
    except RuleError as error:
        return _refuse_field(error)
    return HttpResponse(ask.picture(svg, int(size)), "image/png", headers=CACHED)


@require_safe
@conditional_page
def diagram_scene(request: HttpRequest, slug: str) -> HttpResponse:
    """The animation of a diagram's moves, for a page that is too heavy to hold it."""
    try:
        diagram = _read(request, slug)
    except RuleError as error:
        return _refuse_field(error)
    scene = scenes.scene(diagram.game, diagram.plies, Names()) or "null"
    return packed_response(
        request, gzip.compress(scene.encode(), 6, mtime=0), "application/json", CACHED
    )


def _draw(request: HttpRequest, slug: str) -> str:
    return display.draw_alone(_read(request, slug))


def _read(request: HttpRequest, slug: str) -> Diagram:
    fields = {name: request.GET.get(name, "") for name in FIELDS}
    is_grid = slug not in catalog.GAMES and "board" in fields["position"].lower()
    game = catalog.grid() if is_grid else get_rules_or_404(slug)
    if "position" not in request.GET:
        fields["position"] = game.format(game.start())
    return Diagram.read(game, **fields)


def _refuse_field(error: RuleError) -> HttpResponse:
    return _refuse(error.field, display.refusal(error).messages[0])


def _refuse(field: str, message: str) -> HttpResponse:
    return HttpResponse(
        f"{field}: {message}\n", "text/plain; charset=utf-8", HTTPStatus.BAD_REQUEST
    )
