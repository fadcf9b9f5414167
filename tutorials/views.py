from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from games import display
from games.drawing import png
from games.web import is_htmx, limited_png
from tutorials import caching, editing, pages
from tutorials.exercises import MISSES_BEFORE_SOLUTION, Attempt, ShownExercise
from tutorials.models import Figure, Game, Step, Tutorial
from tutorials.models.tutorial import MAIN_SLUGS


@require_safe
def game(request: HttpRequest, game: str) -> HttpResponse:
    def page() -> HttpResponse:
        found = get_object_or_404(Game.with_readings(), slug=game)
        return render(request, "tutorials/game.html", {"game": found, "rules": found.rules})

    return caching.shared(request, page)


@require_safe
def tutorial(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    shows_all = request.GET.get("view") == "all"
    editor, attempt = caching.is_editor(request), _attempt(request)
    if editor or attempt:
        return caching.private(_page(request, game, slug, shows_all, editor, attempt))
    return caching.shared(request, lambda: _page(request, game, slug, shows_all), str(shows_all))


def _attempt(request: HttpRequest) -> Attempt | None:
    if "answer" not in request.GET:
        return None
    counts = {str(count): count for count in range(MISSES_BEFORE_SOLUTION + 1)}
    misses = counts.get(request.GET.get("misses", ""), 0)
    return Attempt(request.GET.get("exercise", ""), request.GET["answer"], misses)


def _page(
    request: HttpRequest,
    game: str,
    slug: str,
    shows_all: bool,
    editor: bool = False,
    attempt: Attempt | None = None,
) -> HttpResponse:
    visible = Tutorial.objects.all() if editor else Tutorial.objects.filter(published=True)
    others = {each.slug: each for each in visible.filter(game__slug=game).select_related("game")}
    if not (found := others.pop(slug, None)):
        raise Http404
    parts = [part for part in editing.parts(found) if editor or part.step.published]
    rules = found.game.rules
    steps = pages.show(rules, parts, attempt)
    context: dict[str, Any] = {
        "tutorial": found,
        "game": found.game,
        "rules": rules,
        "address": found.get_absolute_url(),
        "shows_all": shows_all,
        "is_article": found.layout == Tutorial.Layout.ARTICLE,
        "editor": editor,
    }
    if is_htmx(request):
        for item in (item for step in steps if step.attempt for item in step.figures):
            if isinstance(item, ShownExercise) and item.attempt:
                return render(request, "tutorials/figures/verdict.html", context | {"item": item})
    context |= {
        "steps": steps,
        "count": sum(part.step.published for part in parts),
        "has_exercises": any(f.kind == Figure.Kind.EXERCISE for p in parts for f in p.figures),
        "others": others.values(),
    }
    return render(request, "tutorials/tutorial.html", context)


@require_safe
def learn(request: HttpRequest, game: str, event: str) -> HttpResponse:
    """Go to the step that explains an event, or else to the rules."""
    found = get_object_or_404(Game.with_readings(), slug=game)
    readings = {each.slug: each for each in getattr(found, "readings", [])}
    for slug in sorted(readings, key=lambda slug: (*MAIN_SLUGS, slug).index(slug)):
        steps = Step.objects.filter(tutorial=readings[slug], published=True).only("explains")
        for number, step in enumerate(steps, start=1):
            if event in step.events:
                return redirect(f"{readings[slug].get_absolute_url()}#step-{number}")
    return redirect(readings.get("rules", found))


@require_safe
@limited_png
@cache_control(no_cache=True)
@conditional_page
def card(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    """The picture that messengers show for a link to the tutorial."""
    found = get_object_or_404(Tutorial, game__slug=game, slug=slug, published=True)
    figures = Figure.objects.filter(step__tutorial=found, step__published=True)
    diagram = pages.first_diagram(found.game.rules, list(figures.order_by("step", "order")[:20]))
    svg = display.draw_alone(diagram) if diagram else None
    return HttpResponse(png.card(svg, found.title, settings.SITE_NAME), "image/png")


@require_safe
@cache_control(public=True, max_age=365 * 24 * 60 * 60, immutable=True)
def upload(request: HttpRequest, name: str) -> HttpResponseBase:
    response = static.serve(request, name, str(settings.MEDIA_ROOT))
    # Not every system's table of types knows WebP.
    response["Content-Type"] = "image/webp"
    return response
