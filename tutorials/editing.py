"""Writes whole steps and tutorials, for the admin, the history and the file format."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

from django.db import transaction
from django.db.models import CharField, Value
from django.db.models.functions import Concat
from django.utils.translation import gettext as _

from tutorials.documents import ROWS, Document
from tutorials.models import Draft, Edition, Figure, Step, Tutorial
from tutorials.models.tutorial import check_step_count


class Part(NamedTuple):
    """A step with its figures, saved or not."""

    step: Step
    figures: list[Figure]


@contextmanager
def exclusively() -> Iterator[None]:
    """A transaction that waits its turn, so that two editors never deadlock or take one name.

    Every write renews the edition sooner or later. Doing it first makes its row the lock.
    """
    with transaction.atomic():
        Edition.renew()
        yield


def parts(tutorial: Tutorial, **only: str) -> list[Part]:
    found = {step.pk: Part(step, []) for step in tutorial.steps.filter(**only)}
    for figure in Figure.objects.filter(step__in=found):
        found[figure.step_id].figures.append(figure)
    return list(found.values())


@transaction.atomic
def store(tutorial: Tutorial, content: list[Part]) -> None:
    """Save a tutorial with exactly these steps."""
    tutorial.save()
    tutorial.steps.exclude(pk__in=[step.pk for step, _figures in content if step.pk]).delete()
    # Keys may pass from one step to another, and must be unique all the way.
    tutorial.steps.update(key=Concat(Value("_"), "pk", output_field=CharField()))
    for order, part in enumerate(content, start=1):
        part.step.tutorial, part.step.order = tutorial, order
    _store_steps(content)


@transaction.atomic
def store_step(part: Part) -> None:
    """Save a step with exactly these figures. Those that were its own keep their identity."""
    _store_steps([part])


def _store_steps(content: list[Part]) -> None:
    """All the figures are written together, since on SQLite every game waits for this."""
    for part in content:
        part.step.save()
    old = Figure.objects.filter(step__in=[part.step for part in content])
    owners = dict(old.values_list("pk", "step"))
    old.delete()
    new = []
    for step, figures in content:
        for order, figure in enumerate(map(copy, figures), start=1):
            if owners.get(figure.pk) == step.pk:
                del owners[figure.pk]
            else:
                figure.pk = None
            figure.step, figure.order = step, order
            figure.tidy()
            new.append(figure)
    Figure.objects.bulk_create(new)


def figures_of(document: Document) -> list[Figure]:
    """The figures that a step's document is to have, unsaved."""
    return [
        Figure(
            pk=int(row["id"]) if row["id"].isdecimal() and len(row["id"]) < 19 else None,
            **{name: row.get(name, "") for name in ("kind", "text", *Figure.FIELDS[row["kind"]])},
        )
        for row in document[ROWS]
        if row["kind"] in Figure.FIELDS and not row["DELETE"]
    ]


def as_drafted(part: Part) -> Part:
    """The step as its saved draft has it, if it has one."""
    if not (draft := Draft.objects.filter(step=part.step).first()):
        return part
    step = copy(part.step)
    step.title, step.text = draft.document["title"], draft.document["text"]
    return Part(step, figures_of(draft.document))


def number_of(step: Step) -> int:
    """The step's place in its tutorial, drafts counted."""
    return list(step.tutorial.steps.values_list("pk", flat=True)).index(step.pk) + 1


def place(step: Step, number: int | None) -> None:
    """Make a saved step the one with this number, or the last."""
    steps = list(step.tutorial.steps.exclude(pk=step.pk).only("order", "tutorial"))
    steps.insert(min(number - 1, len(steps)) if number else len(steps), step)
    for order, each in enumerate(steps, start=1):
        each.order = order
    Step.objects.bulk_update(steps, ["order"])


@exclusively()
def duplicate_step(original: Step) -> Step:
    check_step_count(original.tutorial.steps.count())
    number = number_of(original) + 1
    step = Step(
        tutorial=original.tutorial,
        title=_copy_of(original.title),
        text=original.text,
        explains=original.explains,
        published=False,
    )
    store_step(Part(step, list(original.figures.all())))
    place(step, number)
    return step


@exclusively()
def duplicate_tutorial(original: Tutorial) -> Tutorial:
    tutorial, content = copy(original), parts(original)
    tutorial.pk, tutorial.title, tutorial.published = None, _copy_of(original.title), False
    tutorial.slug = free_slug(tutorial)
    for part in content:
        part.step.pk = None
    store(tutorial, content)
    return tutorial


def free_slug(tutorial: Tutorial) -> str:
    """The tutorial's slug, or a numbered one if another tutorial of its game has that."""
    others = Tutorial.objects.filter(game=tutorial.game_id).exclude(pk=tutorial.pk)
    taken = set(others.values_list("slug", flat=True))
    slug, number = tutorial.slug, 1
    while slug in taken:
        number += 1
        slug = f"{tutorial.slug[:45]}-{number}"
    return slug


def _copy_of(title: str) -> str:
    return _("%(title)s (copy)") % {"title": title[:180]}
