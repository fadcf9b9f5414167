"""Copies a step or a tutorial. A copy is not published."""

from copy import copy

from django.utils.translation import gettext as _

from tutorials.authoring import drafts, store
from tutorials.models import Draft, Step, Translation, Tutorial, parts_of
from tutorials.models.tutorial import check_step_count


@store.exclusively()
def of_step(original: Step) -> Step:
    """As its form shows it, so with its draft."""
    check_step_count(original.tutorial.steps.count())
    number = store.number_of(original) + 1
    source = original.pk
    part = drafts.part_from(original, drafts.merged(original).document)
    step = part.step
    step.pk, step.key, step.title, step.published = None, "", _copy_of(step.title), False
    store.save_step(part)
    store.place(step, number)
    _copy_translations("step", {source: step.pk})
    return step


@store.exclusively()
def of_tutorial(original: Tutorial) -> Tutorial:
    tutorial, parts = copy(original), parts_of(original)
    tutorial.pk, tutorial.title, tutorial.published = None, _copy_of(original.title), False
    tutorial.slug = store.free_slug(tutorial)
    steps = {step.pk: step for step, _figures in parts}
    for step in steps.values():
        step.pk = None
    store.save_tutorial(tutorial, parts)
    for draft in Draft.objects.filter(step__in=steps):
        draft.pk, draft.step_id = None, steps[draft.step_id].pk
        draft.save()
    _copy_translations("tutorial", {original.pk: tutorial.pk})
    _copy_translations("step", {pk: step.pk for pk, step in steps.items()})
    return tutorial


def _copy_translations(kind: str, copies: dict[int, int]) -> None:
    for each in Translation.objects.filter(kind=kind, original_id__in=copies):
        each.pk, each.original_id = None, copies[each.original_id]
        each.save()


def _copy_of(title: str) -> str:
    return _("%(title)s (copy)") % {"title": title[:180]}
