"""Stores a post's pictures before its form is read, so that no refusal or lock waits on them."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict

from tutorials import pictures


class Posted(NamedTuple):
    #: The post, with the name of each picture in the `file` beside its `upload`.
    data: QueryDict
    #: By the name of an `upload`: why it was refused, or what the editor should know of it.
    errors: dict[str, str]
    notes: dict[str, str]


def keep(request: HttpRequest) -> Posted:
    posted = Posted(request.POST.copy(), {}, {})
    for name in [name for name in request.FILES if name.endswith("upload")]:
        try:
            stored = pictures.store(request.FILES.getlist(name)[-1])
        except ValidationError as error:
            posted.errors[name] = error.messages[0]
        else:
            posted.data[name.removesuffix("upload") + "file"] = stored.name
            posted.notes[name] = stored.note
    return posted
