"""The reply to every answer of an exercise, worked out beforehand: no script knows a rule."""

import gzip
import json
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import cast

from django.core.cache import caches
from django.core.cache.utils import make_template_fragment_key
from django.template.loader import render_to_string

from games import display
from games.thinking.waiting import in_turn
from tutorials.reading.figures.base import Attempt
from tutorials.reading.figures.exercise import ShownExercise
from tutorials.reading.figures.question import MISSES_BEFORE_SOLUTION, ShownQuestion
from tutorials.reading.steps import ShownStep

#: Any further answers to one exercise, which are the longest, need the network.
MOST_ANSWERS = 400


def attempts(question: ShownQuestion) -> list[ShownQuestion]:
    """The question after each answer that its page can send."""
    return list(islice(_attempts(question), MOST_ANSWERS))


def _attempts(question: ShownQuestion) -> Iterator[ShownQuestion]:
    waiting, seen = deque([question]), set()
    while waiting:
        asked = waiting.popleft()
        for answer in asked.offered():
            tried = replace(
                question, attempt=Attempt(question.id, answer, 0, "", asked.whole_answer)
            )
            yield tried
            if tried.outcome == "more" and tried.whole_answer not in seen:
                seen.add(tried.whole_answer)
                waiting.append(tried)


def remembered(step: ShownStep, question: ShownQuestion, address: str) -> bytes:
    """After an edit to a game its copy is fetched again, but only that step is worked out."""
    key = make_template_fragment_key("answers", [step.digest, question.id, address])
    cache = caches["template_fragments"]
    if not (packed := cache.get(key)):
        # One at a time, so that a class that saves every game leaves the worker room for moves.
        with in_turn("answers"):
            packed = cache.get_or_set(key, lambda: _packed(question, address), None)
    return cast(bytes, packed)


def _packed(question: ShownQuestion, address: str) -> bytes:
    """Gzipped JSON, which a browser stores as it is: the replies are nearly all alike."""
    replies: dict[str, dict[str, list[str]]] = defaultdict(dict)
    refusals = {}
    for tried in attempts(question):
        assert tried.attempt
        # After a wrong answer, one more miss than this would make no difference.
        counts = range(MISSES_BEFORE_SOLUTION + (tried.outcome != "wrong"))
        each = (
            replace(tried, attempt=tried.attempt._replace(misses=count, is_repeat=count > 0))
            for count in counts
        )
        replies[tried.attempt.so_far][tried.attempt.answer] = [
            render_to_string(item.template, {"item": item, "address": address}) for item in each
        ]
        if tried.outcome == "more":
            refusals[tried.whole_answer] = _refusals(tried)
    refusals[""] = _refusals(question)
    content = {"identity": question.identity, "replies": replies, "refusals": refusals}
    return gzip.compress(json.dumps(content, ensure_ascii=False).encode(), mtime=0)


def _refusals(question: ShownQuestion) -> dict[str, str]:
    """Why a tap begins no move, by itself or after one on a piece."""
    if not (isinstance(question, ShownExercise) and question.is_move):
        return {}
    rules, state = question.game, question.asked

    def reason(*taps: str) -> str:
        return display.refusal(rules.why_not(state, list(taps))).messages[0]

    pieces = {piece.place for piece in rules.layout(state)}
    places = sorted({*rules.places(rules.turn(state) or rules.seats[0]), *pieces})
    found = {place: reason(place) for place in places}
    own = sorted({piece.place for piece in rules.layout(state) if piece.side == rules.turn(state)})
    pairs = ((first, place, reason(first, place)) for first in own for place in places)
    return found | {f"{first} {place}": why for first, place, why in pairs if why != found[place]}
