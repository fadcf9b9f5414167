"""Reads a reader's answer from its request, and counts it."""

from contextlib import suppress

from django.db import DatabaseError
from django.http import HttpRequest

from tutorials import caching
from tutorials.figures.base import Attempt
from tutorials.figures.question import MISSES_BEFORE_SOLUTION, ShownQuestion
from tutorials.models import FirstAnswer

#: Longer than any answer, with all that came before it.
LONGEST = 200


def read_attempt(request: HttpRequest) -> Attempt | None:
    if "answer" not in request.GET:
        return None
    counts = {str(count): count for count in range(MISSES_BEFORE_SOLUTION + 1)}
    misses = counts.get(request.GET.get("misses", ""), 0)
    return Attempt(
        exercise=request.GET.get("exercise", ""),
        answer=request.GET["answer"][:LONGEST],
        misses=misses,
        identity=request.GET.get("identity", ""),
        so_far=request.GET.get("so_far", "")[:LONGEST],
        is_repeat=bool(misses) or "again" in request.GET,
    )


def count(request: HttpRequest, item: ShownQuestion) -> None:
    """Count a reader's first try at an exercise, once it has its last verdict."""
    is_first = item.attempt and item.is_settled and not item.attempt.is_repeat
    if is_first and request.method == "GET" and not caching.is_editor(request):
        # The verdict matters more than the count.
        with suppress(DatabaseError):
            FirstAnswer.add(item.figure.step_id, item.identity, item.whole_answer, item.is_right)
