"""Games that go out as records, and come in as records."""

from http import HTTPStatus
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import Truncator
from django.utils.translation import gettext, override
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import display, records
from games.engine.base import AnyRules
from games.engine.errors import RuleError
from games.play import history
from games.play.forms.record import TOO_LARGE, RecordForm
from games.play.forms.study import read_record
from games.play.models import MAX_NAME
from games.play.views.match import get_match_or_404
from games.records.notation import notation_of
from games.records.syntax import read_tags
from games.web import languages
from games.web.addresses import analysis_url, get_rules_or_404

PLAIN_TEXT = "text/plain; charset=utf-8"


class Listed(NamedTuple):
    """One of a file's games, as the visitor is offered it."""

    text: str
    players: str
    facts: str


@require_safe
@never_cache
def match_record(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    match = get_match_or_404(slug, key)
    is_agreed = match.was_ended_early and not match.resigned
    # A record may be opened in any language, so a side with no name has the one in its tag.
    with override(languages.ORIGINAL):
        text = records.write(history.record(match), resigned=match.resigned, agreed_draw=is_agreed)
    return _download(match.rules, text, f"{timezone.localtime(match.moved_at):%Y-%m-%d}")


@require_safe
def analysis_record(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        record = read_record(get_rules_or_404(slug), request.GET)
    except RuleError as error:
        return HttpResponse(display.refusal(error).messages, PLAIN_TEXT, HTTPStatus.BAD_REQUEST)
    return _download(record.rules, records.write(record), "analysis")


def _download(rules: AnyRules, text: str, title: str) -> HttpResponse:
    name = f"{rules.slug}-{title}.{notation_of(rules).extension}"
    headers = {
        "Content-Disposition": content_disposition_header(as_attachment=True, filename=name),
        "X-Robots-Tag": "noindex",
    }
    return HttpResponse(text, PLAIN_TEXT, headers=headers)


def open_record(request: HttpRequest, slug: str) -> HttpResponse:
    """Answer a post to the analysis board."""
    rules = get_rules_or_404(slug)
    form = RecordForm(rules, request.POST, request.FILES)
    if not form.is_valid():
        problem = " ".join(str(each) for errors in form.errors.values() for each in errors)
        return _page(request, rules, record_text=form.text, trouble=problem, other=form.other_game)
    games, record = form.cleaned_data["games"], form.cleaned_data["record"]
    if not record:
        listed = [_listed(rules, game) for game in games]
        context = {"rules": rules, "listed": listed, "doubt": form.doubt}
        return render(request, "play/record_games.html", context)
    is_guessed = form.doubt and not all(name.isascii() for name in record.names.values())
    address = analysis_url(record, guessed="names" if is_guessed else "")
    if caveat := notation_of(rules).caveat(games[0]):
        return _page(request, rules, caveat=gettext(caveat), address=address)
    # Django's own redirect refuses an address as long as that of a long game.
    return HttpResponse(status=HTTPStatus.FOUND, headers={"Location": address})


def too_large(request: HttpRequest, slug: str) -> HttpResponse:
    """Answer such a post that is too large even to be read."""
    response = _page(request, get_rules_or_404(slug), trouble=TOO_LARGE)
    response.status_code = HTTPStatus.BAD_REQUEST
    return response


def _page(request: HttpRequest, rules: AnyRules, **context: Any) -> HttpResponse:
    return render(request, "play/record.html", {"rules": rules, **context})


def _listed(rules: AnyRules, text: str) -> Listed:
    tags = read_tags(text)

    def values(*names: str) -> list[str]:
        return [Truncator(tags[name][:200]).chars(MAX_NAME) for name in names if name in tags]

    players = " – ".join(values(*map(str.lower, rules.seats)))
    facts = " · ".join(values("event", "date", "result"))
    return Listed(text, players, facts if players or facts else text[:MAX_NAME])
