from typing import Any

from django.utils.translation import gettext as _

from tutorials import editing, history
from tutorials.files import reading
from tutorials.files.syntax import Fault
from tutorials.models import Step, Tutorial
from tutorials.models.tutorial import new_key


class AlreadyExists(Fault):
    """The file is for a tutorial that there is, and replacing it was not asked for."""


def load(data: bytes, *, replace: bool = False, publish: bool = True, user: Any = None) -> Tutorial:
    """Save a file's tutorial, whole or not at all. Without `publish`, a new one is a draft."""
    tutorial, parts = reading.read(data)
    with editing.exclusively():
        old = Tutorial.objects.filter(game=tutorial.game, slug=tutorial.slug).first()
        if old and not replace:
            name = f"{old.game.slug}/{old.slug}"
            raise AlreadyExists(None, _("The tutorial %(name)s already exists.") % {"name": name})
        if old and not parts and old.steps.exists():
            raise Fault(None, _("This file has no steps. Begin each one with ## and its title."))
        if old:
            history.catch_up(old, user)
            tutorial.pk, tutorial.published = old.pk, old.published
        tutorial.published |= publish
        _identify([part.step for part in parts], list(old.steps.all()) if old else [])
        editing.store(tutorial, parts)
        history.record(tutorial, user, _("Imported from a file."))
    return tutorial


def _identify(steps: list[Step], old: list[Step]) -> None:
    """Give each step the identity of the old one with its key, or else its title; or a new key."""
    by_key = {step.key: step for step in old}
    for step in steps:
        if same := by_key.pop(step.key, None):
            step.pk = same.pk
    for step in steps:
        if not step.pk:
            titled = (key for key, known in by_key.items() if known.title == step.title)
            if same := by_key.pop(next(titled, step.key or new_key(step.title, set())), None):
                step.pk, step.key = same.pk, step.key or same.key
    taken = {step.key for step in steps}
    for step in steps:
        step.key = step.key or new_key(step.title, taken)
        taken.add(step.key)
