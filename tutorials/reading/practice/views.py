from contextlib import suppress
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import catalog
from games.engine.base import AnyRules
from games.engine.practice import STREAK_A_LEVEL
from games.puzzles import choosing
from games.puzzles.bank import LEVELS
from games.web.addresses import get_rules_or_404, with_query
from games.web.responses import is_htmx
from tutorials.models import Game
from tutorials.reading import answering
from tutorials.reading.figures.base import Attempt
from tutorials.reading.practice import drills
from tutorials.reading.practice.hints import MOVE
from tutorials.reading.practice.puzzle import ShownPuzzle
from tutorials.translating.reader import translated

#: Without scripts, so many right answers in a row lead up a level.
RISE = 3


@require_safe
@never_cache
def new(request: HttpRequest, slug: str) -> HttpResponse:
    rules, query = get_rules_or_404(slug), request.GET
    again, streak = query.get("again", "")[:400], _number(request, "streak")
    name = again if _exists(rules, again) else _choose(request, rules)
    if not name:
        raise Http404
    # Only the browser knows its learner's level, so a page whose level was a guess asks it.
    is_guess = not query.keys() & {"level", "streak", "theme"}
    is_choice = query.keys() == {"level"}
    fields = {"streak": streak, "theme": query.get("theme"), "due": again}
    fields |= {"guess": int(is_guess), "chosen": int(is_choice)}
    return redirect(with_query(_address(rules, name), {k: v for k, v in fields.items() if v}))


@require_safe
def show(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    day = None
    with suppress(ValueError):
        day = date.fromisoformat(request.GET.get("day", ""))
    return _page(request, get_rules_or_404(slug), name, day)


@require_safe
@never_cache
def daily(request: HttpRequest, slug: str) -> HttpResponse:
    rules, day = get_rules_or_404(slug), timezone.localdate()
    puzzles = catalog.puzzles(rules)
    name = (
        choosing.of_day(puzzles.bank, day).id
        if puzzles and puzzles.bank
        else drills.of_day(rules, day)
    )
    return _page(request, rules, name or "", day)


def _choose(request: HttpRequest, rules: AnyRules) -> str | None:
    streak, theme = _number(request, "streak"), request.GET.get("theme", "")
    level = min(_number(request, "level"), LEVELS[-1])
    if not ((puzzles := catalog.puzzles(rules)) and puzzles.bank):
        return drills.find(rules, streak, level, theme)
    level, after = level or 1 + streak // STREAK_A_LEVEL, request.GET.get("after", "")
    themed = choosing.of_theme(puzzles.bank, theme, level, after)
    return (themed or choosing.of_level(puzzles.bank, level, after)).id


def _exists(rules: AnyRules, name: str) -> bool:
    puzzles = catalog.puzzles(rules)
    return bool((puzzles and name in puzzles.bank) or drills.read(rules, name))


def _page(request: HttpRequest, rules: AnyRules, name: str, day: date | None) -> HttpResponse:
    context = _drill(request, rules, name) if "/" in name else _puzzle(request, rules, name)
    item, earlier = context["item"], _number(request, "streak")
    carried = {"streak": earlier, "theme": context.get("theme"), "day": day}
    # Without scripts, the streak and the level travel in the links.
    streak = 0 if item.misses else earlier + item.is_right
    onward: dict[str, object] = {"streak": streak}
    if carried["theme"]:
        onward |= {"theme": carried["theme"], "after": name}
    elif "drill" not in context:
        rise = -1 if item.misses else item.is_right and not streak % RISE
        onward |= {"level": max(context["level"] + rise, LEVELS[0]), "after": name}
    context |= {
        "rules": rules,
        "address": _address(rules, name),
        "carried": QueryDict(urlencode({key: value for key, value in carried.items() if value})),
        "next": with_query(reverse("tutorials:practice", args=[rules.slug]), onward),
    }
    if "answer" in request.GET and is_htmx(request):
        return render(request, item.template, context)
    game = translated(get_object_or_404(Game, slug=rules.slug))
    page = {"game": game, "name": name, "day": day, "streak": streak, "levels": LEVELS}
    return render(request, "tutorials/practice/page.html", context | page)


def _puzzle(request: HttpRequest, rules: AnyRules, name: str) -> dict[str, Any]:
    puzzles = catalog.puzzles(rules)
    if not (puzzles and (puzzle := puzzles.bank.get(name))):
        raise Http404
    attempt = answering.read_attempt(request) or Attempt("", "", 0)
    return {
        "item": ShownPuzzle(puzzles, puzzle, attempt, min(_number(request, "hint"), MOVE)),
        "level": puzzle.level,
        "themes": puzzles.themes,
        "theme": puzzle.theme if request.GET.get("theme") == puzzle.theme else "",
    }


def _drill(request: HttpRequest, rules: AnyRules, name: str) -> dict[str, Any]:
    if not (found := drills.read(rules, name, answering.read_attempt(request))):
        raise Http404
    drill, item = found
    level = drills.level_of(catalog.coach(rules).drills, drill)
    return {"item": item, "level": level, "drill": drill}


def _address(rules: AnyRules, name: str) -> str:
    return reverse("tutorials:puzzle", args=[rules.slug, name])


def _number(request: HttpRequest, name: str) -> int:
    typed = request.GET.get(name, "")[:6]
    return int(typed) if typed.isdecimal() else 0
