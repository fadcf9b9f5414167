"""Keeps versions of all that editors edit, and brings them back.

django-reversion stores them. Its own revert restores all that was saved together, which for one
step could be a whole tutorial, so `restore` takes from a revision only what was asked for.
"""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import reversion
from django.contrib.contenttypes.models import ContentType
from django.core import serializers
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _
from reversion.models import Revision, Version

from tutorials.authoring import store
from tutorials.models import Draft, Figure, Game, Page, Part, SiteTexts, Step, Translation, Tutorial
from tutorials.models.tutorial import check_step_count

Content = Game | Page | SiteTexts | Tutorial | Step | Translation
#: How many of a step's versions are searched for its former place, or its former figures.
VERSIONS_READ = 30

for model in (Game, Page, SiteTexts, Tutorial, Step, Figure, Translation):
    reversion.register(model)


class Snapshot(NamedTuple):
    """What a version holds. For a tutorial or a step, also the tutorial and the steps."""

    subject: Content
    tutorial: Tutorial | None = None
    parts: tuple[Part, ...] = ()


def record(subject: Content, user: Any, comment: str) -> None:
    """Add the subject, with all that is in it, to its history as the database has it.

    django-reversion's own way takes several queries an object, and a tutorial can have thousands.
    """
    stored = type(subject).objects.get(pk=subject.pk)
    steps = list(stored.steps.all()) if isinstance(stored, Tutorial) else []
    named = [stored, *steps]
    figures = Figure.objects.filter(step__in=[each for each in named if isinstance(each, Step)])
    revision = Revision.objects.create(date_created=timezone.now(), user=user, comment=comment)

    def version(model: type[Model], data: dict[str, Any], name: str = "") -> Version:
        return Version(
            revision_id=revision.pk,
            object_id=str(data["pk"]),
            content_type_id=ContentType.objects.get_for_model(model).pk,
            db=revision._state.db,
            format="json",
            serialized_data=json.dumps([data]),
            object_repr=name,
        )

    versions = [
        version(type(each), data, str(each))
        for each, data in zip(named, serializers.serialize("python", named), strict=True)
    ]
    # On SQLite every game waits for this, and plain rows take a fraction of the serializer's time.
    for row in figures.values(*(field.name for field in Figure._meta.fields)):
        data = {"model": Figure._meta.label_lower, "pk": row.pop("id"), "fields": row}
        versions.append(version(Figure, data))
    Version.objects.bulk_create(versions)


def catch_up(subject: Content, user: Any) -> None:
    """Before something changes, record it if its history does not have it as it is."""
    if not (last := Version.objects.get_for_object(subject).first()):
        record(subject, None, _("As it was at first."))
    elif isinstance(subject, Tutorial) and _step_versions(subject).filter(
        revision__gt=last.revision
    ):
        record(subject, user, _("With the changes made on the steps’ own pages."))


def last_change(subject: Content) -> Revision | None:
    versions = [Version.objects.get_for_object(subject).first()]
    if isinstance(subject, Tutorial):
        versions.append(_step_versions(subject).first())
    latest = max(filter(None, versions), key=lambda version: version.pk, default=None)
    return latest.revision if latest else None


def mark(tutorial: Tutorial) -> int:
    """A number that changes whenever the tutorial or one of its steps is saved."""
    return revision.pk if (revision := last_change(tutorial)) else 0


def deleted_steps(tutorial: Tutorial) -> dict[str, int]:
    """The ids of the tutorial's deleted steps, by key."""
    steps = map(load, Version.objects.get_deleted(Step).order_by("pk"))
    return {step.key: step.pk for step in steps if step.tutorial_id == tutorial.pk}


def former_figures(step: int) -> list[Figure]:
    """The figures that the step has had lately, each as it last was."""
    revisions = Version.objects.get_for_object_reference(Step, step).values("revision")
    versions = Version.objects.get_for_model(Figure).filter(
        revision__in=revisions[:VERSIONS_READ], serialized_data__contains=f'"step": {step},'
    )
    latest = {json.loads(v.serialized_data)[0]["fields"]["key"]: v for v in versions.order_by("pk")}
    return list(map(load, latest.values()))


def last_edit(step: Step) -> Version | None:
    """Its latest version that was saved on its own page, and not with all of its tutorial."""
    whole = Version.objects.get_for_model(Tutorial).values("revision")
    versions = Version.objects.get_for_object(step).exclude(revision__in=whole)
    return versions.exclude(revision__user=None).first()


def _step_versions(tutorial: Tutorial) -> Any:
    steps = [str(pk) for pk in tutorial.steps.values_list("pk", flat=True)]
    return Version.objects.get_for_model(Step).filter(object_id__in=steps)


def read(version: Version) -> Snapshot:
    """Raise `ValidationError` if what the version belonged to is gone."""
    saved = {each.pk: load(each) for each in version.revision.version_set.all()}
    subject = saved[version.pk]
    inside = (each for each in saved.values() if isinstance(each, Step | Figure))
    ordered = sorted(inside, key=lambda each: (each.order, each.pk))
    parts = {each.pk: Part(each, []) for each in ordered if isinstance(each, Step)}
    for each in ordered:
        if isinstance(each, Figure):
            parts[each.step_id].figures.append(each)
    if isinstance(subject, Tutorial):
        if not Game.objects.filter(pk=subject.game_id).exists():
            raise ValidationError(_("Its game has been deleted. Recover the game first."))
        return Snapshot(subject, subject, tuple(parts.values()))
    if isinstance(subject, Step):
        if not (tutorial := Tutorial.objects.filter(pk=subject.tutorial_id).first()):
            raise ValidationError(_("Its tutorial has been deleted. Recover the tutorial first."))
        return Snapshot(subject, tutorial, (parts[subject.pk],))
    return Snapshot(subject)


def load(version: Version) -> Any:
    found = serializers.deserialize(version.format, version.serialized_data, ignorenonexistent=True)
    return next(iter(found)).object


def effects(subject: Content, parts: list[Part] | tuple[Part, ...]) -> Iterator[str]:
    """What an editor might not expect of putting this in place of what there is now."""
    coming = {part.step.pk: part.step for part in parts}
    for draft in Draft.objects.filter(step__in=list(filter(None, coming))):
        yield _("“%(name)s” keeps its unpublished draft.") % {"name": coming[draft.step_id]}
    if not (now := type(subject).objects.filter(pk=subject.pk).first()):
        return
    if getattr(now, "published", False) and not getattr(subject, "published", True):
        yield _("“%(name)s” goes offline: readers will no longer see it.") % {"name": now}
    if getattr(now, "slug", "") != getattr(subject, "slug", ""):
        yield _("Its address changes, so links to it will break.")
    for step in now.steps.all() if isinstance(now, Tutorial) else ():
        if step.pk not in coming:
            yield _("The step “%(name)s” is deleted. It can be recovered.") % {"name": step}
        elif step.published and not coming[step.pk].published:
            yield _("“%(name)s” goes offline: readers will no longer see it.") % {"name": step}


@store.exclusively()
def restore(snapshot: Snapshot, user: Any, comment: str) -> None:
    """Put a version back, but never publish what is a draft now."""
    subject, tutorial, parts = snapshot
    for each in (subject, *(part.step for part in parts)):
        if not isinstance(each, Game | SiteTexts | Translation):
            each.published &= not type(each).objects.filter(pk=each.pk, published=False).exists()
    if exists := type(subject).objects.filter(pk=subject.pk).exists():
        catch_up(subject, user)
    if isinstance(subject, Tutorial):
        subject.slug = store.free_slug(subject)
        store.save_tutorial(subject, list(parts))
    elif isinstance(subject, Step) and tutorial:
        others = tutorial.steps.exclude(pk=subject.pk)
        check_step_count(others.count())
        number = store.number_of(subject) if exists else _former_place(subject, tutorial)
        if others.filter(key=subject.key).exists():
            subject.key = ""
        store.save_step(parts[0])
        store.place(subject, number)
    else:
        subject._state.adding = not exists
        subject.full_clean()
        subject.save()
    record(subject, user, comment)


def _former_place(step: Step, tutorial: Tutorial) -> int:
    """The number that puts a deleted step after all that came before it when they last met."""
    whole = Version.objects.get_for_object(tutorial).values("revision")
    together = Version.objects.get_for_object(step).filter(revision__in=whole)[:VERSIONS_READ]
    now = list(tutorial.steps.all())
    precedes = {} if together else {each.pk: each.order < step.order for each in now}
    for version in together:
        order = load(version).order
        for other in map(load, _step_versions(tutorial).filter(revision=version.revision_id)):
            precedes.setdefault(other.pk, other.order < order)
    return max((n for n, each in enumerate(now, 2) if precedes.get(each.pk)), default=1)
