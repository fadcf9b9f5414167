"""Gets the computer's move made, where it takes thought."""

from contextlib import suppress
from functools import partial

from django.http import HttpRequest

from games.play.commands import Refusal, Think, commit
from games.play.models import Match
from games.web import thinking


def think_before_reply(request: HttpRequest, match: Match) -> None:
    if match.awaits_computer:
        thinking.before_reply(request, partial(_think, match.pk))


def _think(pk: int) -> None:
    # Another page may have asked first.
    with suppress(Refusal):
        commit(partial(Match.objects.get, pk=pk), Think(""))
