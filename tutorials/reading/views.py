from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.views import static
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import conditional_page, require_http_methods, require_safe

from games import catalog, display
from games.thinking import ask
from games.web.addresses import get_rules_or_404
from games.web.limits import limited_png
from games.web.responses import is_htmx
from tutorials.authoring import drafts
from tutorials.models import Figure, Game, Step, Tutorial, parts_of
from tutorials.models.tutorial import MAIN_SLUGS
from tutorials.reading import answering, caching
from tutorials.reading.figures.base import Attempt
from tutorials.reading.figures.question import ShownQuestion
from tutorials.reading.offline import answers
from tutorials.reading.steps import ShownStep, first_diagram, show_steps
from tutorials.translating.reader import Translator, translated


@require_safe
def kit(request: HttpRequest, slug: str) -> HttpResponse:
    """A board and pieces to print."""

    def page() -> HttpResponse:
        rules, game = get_rules_or_404(slug), translated(get_object_or_404(Game, slug=slug))
        board, pieces = display.kit(rules)
        context = {"game": game, "rules": rules, "board": board, "pieces": pieces}
        note = catalog.phrases(rules).kit_note
        return render(request, "tutorials/kit.html", context | {"note": note})

    return caching.shared(request, page)


# A post only adds to a count, and a token would need a cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def tutorial(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    shows_all = request.GET.get("view") == "all"
    if "answers" in request.GET:
        return _all_verdicts(request, game, slug, request.GET["answers"])
    editor, attempt = caching.is_editor(request), answering.read_attempt(request)
    if attempt and is_htmx(request):
        return caching.private(_verdict(request, game, slug, shows_all, editor, attempt))
    if editor or attempt:
        return caching.private(_page(request, game, slug, shows_all, editor, attempt))
    return caching.shared(request, lambda: _page(request, game, slug, shows_all), str(shows_all))


def _tutorials(slug: str, editor: bool) -> dict[str, Tutorial]:
    """The game's tutorials that this visitor may read, by slug."""
    visible = Tutorial.objects.all() if editor else Tutorial.objects.filter(published=True)
    return {each.slug: each for each in visible.filter(game__slug=slug).select_related("game")}


def _steps(
    request: HttpRequest, tutorial: Tutorial, editor: bool, attempt: Attempt | None, **only: str
) -> list[ShownStep]:
    parts = [part for part in parts_of(tutorial, **only) if editor or part.step.published]
    if editor and "drafts" in request.GET:
        parts = drafts.previewed(parts)
    parts = Translator(with_drafts=editor and "drafts" in request.GET).parts(parts)
    steps = show_steps(tutorial.game.rules, parts, attempt)
    for shown in steps:
        if shown.attempt and shown.answered:
            answering.count(request, shown.step, shown.answered)
    return steps


def _answered(steps: list[ShownStep]) -> ShownQuestion | None:
    return next((shown.answered for shown in steps if shown.attempt), None)


def _verdict(
    request: HttpRequest, game: str, slug: str, shows_all: bool, editor: bool, attempt: Attempt
) -> HttpResponse:
    """The exercise alone, for a script to put in place of the one that was answered."""
    found = _tutorials(game, editor).get(slug)
    key = _step_key(attempt.exercise)
    if not found or not (item := _answered(_steps(request, found, editor, attempt, key=key))):
        return render(request, "tutorials/figures/changed.html", {"tutorial": found})
    context = {"item": item, "address": found.get_absolute_url(), "shows_all": shows_all}
    return render(request, item.template, context)


@cache_control(no_cache=True)
@conditional_page
def _all_verdicts(request: HttpRequest, game: str, slug: str, exercise: str) -> HttpResponse:
    """For a browser that saves the game."""
    if found := _tutorials(game, editor=False).get(slug):
        for step in _steps(request, found, False, None, key=_step_key(exercise)):
            for question in (each for each in step.exercises if each.id == exercise):
                packed = answers.remembered(step, question, found.get_absolute_url())
                # With the type for gzip, WebKit would not undo the middleware's own compression.
                return HttpResponse(packed, "application/octet-stream")
    raise Http404


def _step_key(exercise: str) -> str:
    return slugify(exercise).removeprefix("try_").rpartition("_")[0]


def _page(
    request: HttpRequest,
    game: str,
    slug: str,
    shows_all: bool,
    editor: bool = False,
    attempt: Attempt | None = None,
) -> HttpResponse:
    others = _tutorials(game, editor)
    if not (found := others.pop(slug, None)):
        raise Http404
    translator = Translator(with_drafts=editor and "drafts" in request.GET)
    translator.one(found.game)
    for each in (found, *others.values()):
        translator.one(each)
    steps = _steps(request, found, editor, attempt)
    context = {
        "tutorial": found,
        "game": found.game,
        "rules": found.game.rules,
        "address": found.get_absolute_url(),
        "came_from": found.get_absolute_url() + ("?view=all" if shows_all else ""),
        "shows_all": shows_all,
        "one_step": not (shows_all or found.is_article),
        "editor": editor,
        "shows_drafts": editor and "drafts" in request.GET,
        "steps": steps,
        "exercise_steps": [shown for shown in steps if shown.has_exercise],
        "has_game": any(shown.has_game for shown in steps),
        "count": sum(shown.step.published for shown in steps),
        "has_changed": attempt and not _answered(steps),
        "others": others.values(),
    }
    return render(request, "tutorials/tutorial.html", context)


@require_safe
def learn(request: HttpRequest, game: str, event: str) -> HttpResponse:
    """Go to the step that explains an event or has that key, or else to the rules."""
    found = get_object_or_404(Game.with_readings(), slug=game)
    readings = {each.slug: each for each in getattr(found, "readings", [])}
    for slug in sorted(readings, key=lambda slug: (*MAIN_SLUGS, slug).index(slug)):
        steps = Step.objects.filter(tutorial=readings[slug], published=True).only("explains", "key")
        for number, step in enumerate(steps, start=1):
            if event in (*step.events, step.key):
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
    diagram = first_diagram(found.game.rules, list(figures.order_by("step", "order")[:20]))
    svg = display.draw_alone(diagram) if diagram else None
    return HttpResponse(ask.card(svg, translated(found).title), "image/png")


@require_safe
@cache_control(public=True, max_age=365 * 24 * 60 * 60, immutable=True)
def upload(request: HttpRequest, name: str) -> HttpResponseBase:
    response = static.serve(request, name, str(settings.MEDIA_ROOT))
    # Not every system's table of types knows WebP.
    response["Content-Type"] = "image/webp"
    return response
