from typing import Any

from django.utils.translation import gettext as _

from tutorials.authoring import history, matching, store
from tutorials.authoring.files import reading
from tutorials.authoring.files.faults import Fault
from tutorials.authoring.files.reading import File
from tutorials.models import Tutorial, parts_of
from tutorials.models.written import own_language


class AlreadyExists(Fault):
    """The file is for a tutorial that there is, and replacing it was not asked for."""


def load(data: bytes, *, replace: bool = False, publish: bool = True, user: Any = None) -> Tutorial:
    """Save a file's tutorial, whole or not at all. Without `publish`, a new one is a draft."""
    return save(prepare(data, publish=publish), replace=replace, user=user)


def prepare(data: bytes, *, publish: bool = True) -> File:
    """Read a file. All that is in it gets the identity of what it would replace."""
    file = reading.read(data)
    tutorial, stored, deleted = file.tutorial, [], {}
    if old := _at_address(tutorial):
        file.basis = history.mark(old)
        if (stored := parts_of(old)) and not file.parts:
            raise Fault(None, _("This file has no steps. Begin each one with ## and its title."))
        tutorial.pk, tutorial.published = old.pk, old.published
        # A file says its language only where that is not the site's own.
        if tutorial.language == own_language():
            tutorial.language = old.language
        deleted = history.deleted_steps(old)
    tutorial.published |= publish
    matching.steps([part.step for part in file.parts], [part.step for part in stored])
    figures_before = {step.pk: figures for step, figures in stored}
    for part in file.parts:
        # A step that has been deleted comes back with its history, its draft and its counts.
        part.step.pk = part.step.pk or deleted.get(part.step.key)
        matching.figures(part, figures_before.get(part.step.pk, []))
    return file


@store.exclusively()
def save(file: File, *, replace: bool, user: Any = None, comment: str = "") -> Tutorial:
    tutorial = file.tutorial
    if old := _at_address(tutorial):
        if not replace or old.pk != tutorial.pk:
            name = f"{old.game.slug}/{old.slug}"
            raise AlreadyExists(None, _("The tutorial %(name)s already exists.") % {"name": name})
        if history.mark(old) != file.basis:
            raise Fault(None, _("Someone has just changed that tutorial. Import the file again."))
        history.catch_up(old, user)
    store.save_tutorial(tutorial, file.parts)
    history.record(tutorial, user, comment or _("Imported from a file."))
    return tutorial


def _at_address(tutorial: Tutorial) -> Tutorial | None:
    return Tutorial.objects.filter(game=tutorial.game, slug=tutorial.slug).first()
