"""Keeps revisions of tutorials and steps, and brings them back.

django-reversion stores them. Its own revert restores all that was saved together, which for one
step could be a whole tutorial, so `restore` takes from a revision only what was asked for.
"""

from typing import Any, NamedTuple

import reversion
from django.core import serializers
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from reversion.models import Version

from tutorials import editing
from tutorials.editing import Part
from tutorials.models import Figure, Game, Step, Tutorial
from tutorials.models.tutorial import check_step_count

reversion.register(Figure)
reversion.register(Step, follow=["figures"])
reversion.register(Tutorial, follow=["steps"])


class Snapshot(NamedTuple):
    """A tutorial, or one step of it, as a version holds it."""

    subject: Tutorial | Step
    tutorial: Tutorial
    parts: list[Part]


def record(subject: Tutorial | Step, user: Any, comment: str) -> None:
    """Add the subject, as the database has it, to its history."""
    with reversion.create_revision():
        reversion.add_to_revision(type(subject).objects.get(pk=subject.pk))
        reversion.set_user(user)
        reversion.set_comment(comment)


def catch_up(tutorial: Tutorial, user: Any) -> None:
    """Before a tutorial changes, record it if its steps have since it last was."""
    last = Version.objects.get_for_object(tutorial).first()
    steps = [str(pk) for pk in tutorial.steps.values_list("pk", flat=True)]
    changes = Version.objects.get_for_model(Step).filter(object_id__in=steps)
    if not last or changes.filter(revision__gt=last.revision).exists():
        record(tutorial, user, _("With the changes made on the steps’ own pages."))


def read(version: Version) -> Snapshot:
    """Raise `ValidationError` if what the version belonged to is gone."""
    saved = {each.pk: _load(each) for each in version.revision.version_set.all()}
    subject = saved[version.pk]
    inside = (each for each in saved.values() if not isinstance(each, Tutorial))
    ordered = sorted(inside, key=lambda each: (each.order, each.pk))
    parts = {each.pk: Part(each, []) for each in ordered if isinstance(each, Step)}
    for each in ordered:
        if isinstance(each, Figure):
            parts[each.step_id].figures.append(each)
    if isinstance(subject, Tutorial):
        if not Game.objects.filter(pk=subject.game_id).exists():
            raise ValidationError(_("Its game has been deleted. Recover the game first."))
        return Snapshot(subject, subject, list(parts.values()))
    if not (tutorial := Tutorial.objects.filter(pk=subject.tutorial_id).first()):
        raise ValidationError(_("Its tutorial has been deleted. Recover the tutorial first."))
    return Snapshot(subject, tutorial, [parts[subject.pk]])


@editing.exclusively()
def restore(snapshot: Snapshot, user: Any, comment: str) -> None:
    """Put a version back, but never publish what is a draft now."""
    subject, tutorial, parts = snapshot
    for each in (subject, *(part.step for part in parts)):
        each.published &= not type(each).objects.filter(pk=each.pk, published=False).exists()
    if isinstance(subject, Tutorial):
        if Tutorial.objects.filter(pk=subject.pk).exists():
            catch_up(subject, user)
        subject.slug = editing.free_slug(subject)
        editing.store(subject, parts)
    else:
        others = tutorial.steps.exclude(pk=subject.pk)
        check_step_count(others.count())
        exists = tutorial.steps.filter(pk=subject.pk).exists()
        number = editing.number_of(subject) if exists else subject.order
        if others.filter(key=subject.key).exists():
            subject.key = ""
        editing.store_step(parts[0])
        editing.place(subject, number)
    record(subject, user, comment)


def _load(version: Version) -> Any:
    found = serializers.deserialize(version.format, version.serialized_data, ignorenonexistent=True)
    return next(iter(found)).object
