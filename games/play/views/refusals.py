from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games import display
from games.engine.diagram import read_place
from games.engine.errors import RuleError
from games.web.addresses import get_rules_or_404, with_house_rules


@require_safe
@cache_control(max_age=3600)
def refusal(request: HttpRequest, slug: str) -> HttpResponse:
    """Why a tap, after any earlier ones, begins no move in a position."""
    rules, status = with_house_rules(get_rules_or_404(slug), request.GET), HTTPStatus.OK
    try:
        state = rules.parse(request.GET.get("position", ""))
        taps = [read_place(rules, place) for place in request.GET.get("taps", "").split(" ")[:3]]
        reason = rules.why_not(state, taps)
    except RuleError as error:
        reason, status = error, HTTPStatus.BAD_REQUEST
    return HttpResponse(display.refusal(reason).messages[0], "text/plain; charset=utf-8", status)
