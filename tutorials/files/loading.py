from typing import Any
from unicodedata import normalize

from django.utils.text import slugify
from django.utils.translation import gettext as _

from tutorials import editing, history
from tutorials.files import reading
from tutorials.files.faults import Fault
from tutorials.files.reading import File
from tutorials.models import Step, Tutorial
from tutorials.models.tutorial import new_key


class AlreadyExists(Fault):
    """The file is for a tutorial that there is, and replacing it was not asked for."""


def load(data: bytes, *, replace: bool = False, publish: bool = True, user: Any = None) -> Tutorial:
    """Save a file's tutorial, whole or not at all. Without `publish`, a new one is a draft."""
    return save(prepare(data, publish=publish), replace=replace, user=user)


def prepare(data: bytes, *, publish: bool = True) -> File:
    """Read a file. Its tutorial and steps get the identities of any that they would replace."""
    file = reading.read(data)
    tutorial, parts = file.tutorial, file.parts
    if old := _at_address(tutorial):
        if not parts and old.steps.exists():
            raise Fault(None, _("This file has no steps. Begin each one with ## and its title."))
        tutorial.pk, tutorial.published = old.pk, old.published
    tutorial.published |= publish
    _identify([part.step for part in parts], list(old.steps.all()) if old else [])
    return file


@editing.exclusively()
def save(file: File, *, replace: bool, user: Any = None, comment: str = "") -> Tutorial:
    tutorial = file.tutorial
    if old := _at_address(tutorial):
        if not replace or old.pk != tutorial.pk:
            name = f"{old.game.slug}/{old.slug}"
            raise AlreadyExists(None, _("The tutorial %(name)s already exists.") % {"name": name})
        history.catch_up(old, user)
    editing.store(tutorial, file.parts)
    history.record(tutorial, user, comment or _("Imported from a file."))
    return tutorial


def _at_address(tutorial: Tutorial) -> Tutorial | None:
    return Tutorial.objects.filter(game=tutorial.game, slug=tutorial.slug).first()


def _identify(steps: list[Step], old: list[Step]) -> None:
    """Give each step the identity of the old one with its key, or else its title; or a new key."""
    unmatched = list(old)
    for is_same in (_has_its_key, _has_its_title, _would_have_its_key):
        for step in (step for step in steps if not step.pk):
            if same := next((each for each in unmatched if is_same(step, each)), None):
                unmatched.remove(same)
                step.pk, step.key = same.pk, step.key or same.key
    taken = {step.key for step in (*steps, *old)}
    for step in steps:
        step.key = step.key or new_key(step.title, taken)
        taken.add(step.key)


def _has_its_key(step: Step, old: Step) -> bool:
    return step.key == old.key


def _has_its_title(step: Step, old: Step) -> bool:
    return normalize("NFC", step.title) == normalize("NFC", old.title)


def _would_have_its_key(step: Step, old: Step) -> bool:
    """A key says nothing of a title in another script, since it leaves those letters out."""
    is_latin = len(slugify(step.title)) == len(slugify(step.title, allow_unicode=True)) > 0
    return is_latin and not step.key and new_key(step.title, set()) == old.key
