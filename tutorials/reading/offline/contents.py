"""Lists all that a game's pages need, by reading those pages as a visitor with no cookie would."""

import re
from collections.abc import Iterator
from copy import copy
from hashlib import sha256
from html import unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.files.storage import default_storage
from django.http import HttpRequest, QueryDict
from django.urls import resolve, reverse

from games import catalog
from games.web import languages
from tutorials.models import Game, Page, parts_of
from tutorials.reading.offline import answers
from tutorials.reading.steps import show_steps
from tutorials.translating import interface
from tutorials.translating.reader import Translator

#: What a page loads by itself. A link is left out, since `href` counts only for a `<link>`.
IN_PAGE = re.compile(r'(?:<link [^>]*?href|\s(?:src|srcset|data-scene-at))="(/[^"]+)"')
#: What a script imports, and what a style sheet refers to.
IN_FILE = re.compile(r'"(\.\.?/[^"]+)"')
#: Roughly how many bytes these take. Drawing them all to find out would take seconds.
DRAWING, EXERCISE, ANSWER = 10_000, 1000, 800


class Contents(NamedTuple):
    #: By the address of each page and file.
    sizes: dict[str, int]
    #: It changes with any of them.
    edition: str


def contents(request: HttpRequest, game: Game) -> Contents:
    """For a game from `with_readings`."""
    code, readings = languages.current().texts, getattr(game, "readings", [])
    addresses = [
        *(reverse(name) for name in ("home", "tutorials:offline")),
        *(each.get_absolute_url() for each in (game, *readings)),
        *(f"{each.get_absolute_url()}?view=all" for each in readings if not each.is_article),
        *(each.get_absolute_url() for each in Page.objects.filter(published=True)),
    ]
    # A verdict's words also depend on the game's code and on the interface's translation.
    stamps = [path.stat().st_mtime_ns for path in interface.files(code) if path.exists()]
    sizes, digest = {}, sha256(repr([game.rules and catalog.edition(game.slug), stamps]).encode())
    for address in addresses:
        page = _visit(request, address)
        sizes[address] = len(page)
        digest.update(page)
        for needed in _needs(page.decode()):
            _add(needed, sizes)
    for tutorial in readings:
        parts = [part for part in parts_of(tutorial) if part.step.published]
        steps = show_steps(game.rules, Translator().parts(parts))
        digest.update("".join(step.digest for step in steps).encode())
        for question in (each for step in steps for each in step.exercises):
            address = f"{tutorial.get_absolute_url()}?answers={question.id}"
            sizes[address] = EXERCISE + ANSWER * len(answers.attempts(question))
    digest.update(repr(sizes).encode())
    return Contents(sizes, digest.hexdigest()[:32])


def _visit(request: HttpRequest, address: str) -> bytes:
    """The page as the cache has it for everyone."""
    visit, parts = copy(request), urlsplit(address)
    visit.path = visit.path_info = parts.path
    visit.GET, visit.COOKIES = QueryDict(parts.query), {}
    unwanted = ("HTTP_ACCEPT_ENCODING", "HTTP_IF_")
    visit.META = {key: value for key, value in request.META.items() if not key.startswith(unwanted)}
    found = resolve(parts.path)
    return bytes(found.func(visit, *found.args, **found.kwargs).content)


def _needs(page: str) -> Iterator[str]:
    for value in map(unescape, IN_PAGE.findall(page)):
        # A `srcset` lists several, each with its width.
        yield from (each.split()[0] for each in value.split(", "))


def _add(address: str, sizes: dict[str, int]) -> None:
    if address in sizes:
        return
    if address.startswith(settings.MEDIA_URL):
        sizes[address] = default_storage.size(address.removeprefix(settings.MEDIA_URL))
    elif address.startswith(settings.STATIC_URL):
        name = unquote(address.removeprefix(settings.STATIC_URL))
        # A source has no hash in its name, and is served only until the files are collected.
        path = Path(finders.find(name) or staticfiles_storage.path(name))
        sizes[address] = path.stat().st_size
        for needed in (
            IN_FILE.findall(path.read_text("utf-8")) if path.suffix in (".js", ".css") else ()
        ):
            _add(urljoin(address, needed), sizes)
    else:
        sizes[address] = DRAWING if urlsplit(address).query else 0
