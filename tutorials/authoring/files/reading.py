"""Turns a tutorial file into checked, unsaved models."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games import decoding
from games.engine.errors import excerpt
from tutorials import text
from tutorials.authoring.files import escapes, front, references, syntax
from tutorials.authoring.files.blocks import WRITTEN, Block
from tutorials.authoring.files.faults import Fault
from tutorials.figures.keys import is_key
from tutorials.models import Figure, Game, Part, Step, Tutorial
from tutorials.models.tutorial import MAX_FIGURES, MAX_STEP_LENGTH, check_size, check_step_count

#: Room for a tutorial that is at every limit, in characters of four bytes.
MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 2**20
STEP_KEYS = ("key", "draft", "explains")
#: The keys whose values are names rather than prose, so that capitals make no difference.
CASELESS = ("game", "layout", "key", "draft", "explains", "show", "goal")
FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass
class File:
    tutorial: Tutorial
    parts: list[Part]
    #: What was passed over.
    notes: list[str] = field(default_factory=list)
    #: What an export says of the tutorial as it was then. See `overwriting`.
    exported: list[str] = field(default_factory=list)
    #: How it was read, if it is not Unicode. Say so before saving it.
    doubt: str = ""
    #: The `history.mark` of the tutorial that it was matched with.
    basis: int = 0


def read(data: bytes) -> File:
    """Raise `Fault` at the first thing that is wrong. What the file gives no key has none."""
    source, doubt = _decode(data)
    # In an export, an underlined heading is one that an editor typed into a step.
    is_export = syntax.is_export(source)
    block, line, rest = front.read(source, is_export=is_export)
    ignored = [key for key in block.values if key not in front.KEYS]
    for key in ignored:
        del block.values[key], block.lines[key]
    exported = re.findall(r"\b[0-9a-f]{6}\b", block.values.pop("exported", ""))
    tutorial, parts, headings = _tutorial(block), list[Part](), list[Block]()

    for section in syntax.sections(rest, line, underlined=not is_export):
        headings.append(Block(section.line, ""))
        with _at(headings[-1]):
            check_step_count(len(parts))
        parts.append(_part(tutorial.game, section, {step.key for step, _figures in parts}))

    owners: list[Any] = [each for step, figures in parts for each in (step, *figures)]
    for owner, piece in zip(
        owners, references.resolve([each.text for each in owners]), strict=True
    ):
        owner.text = text.tidy(escapes.unescape(piece))
    for heading, (step, figures) in zip(headings, parts, strict=True):
        with _at(heading):
            check_size(step.text, [figure.text for figure in figures])
    note = _("These keys of the front matter mean nothing here, and were ignored: %(keys)s.")
    notes = [note % {"keys": ", ".join(map(excerpt, ignored[:20]))}] if ignored else []
    return File(tutorial, parts, notes, exported, doubt)


def _decode(data: bytes) -> decoding.Decoded:
    if len(data) > MAX_BYTES:
        raise Fault(None, _("A tutorial file can be at most %(n)s MB.") % {"n": MAX_MEGABYTES})
    try:
        return decoding.decode(data)
    except decoding.NotText as error:
        raise Fault(error.line, str(error)) from error


def _tutorial(block: Block) -> Tutorial:
    values = _values(block, front.KEYS, required=("game", "slug", "title"))
    slug = values.pop("game")
    if not (game := Game.objects.filter(slug=slug).first()):
        games = ", ".join(Game.objects.values_list("slug", flat=True))
        message = _("There is no game “%(slug)s”. Add it in the admin, or choose from: %(slugs)s.")
        raise Fault(block.lines["game"], message % {"slug": excerpt(slug), "slugs": games})
    language = values.pop("written-in", "").lower()
    tutorial = Tutorial(game=game, **values)
    if not re.fullmatch(r"([a-z]{2,3}(-[a-z0-9]{2,8}){0,3})?", language):
        raise Fault(
            block.lines["written-in"], _("Write a language’s code here, such as en or pt-br.")
        )
    tutorial.language = language or tutorial.language
    with _at(block):
        tutorial.clean_fields()
    return tutorial


def _part(game: Game, section: syntax.Section, keys: set[str]) -> Part:
    """The step and its figures, with their text still as the file has it."""
    step, figures = Step(title=section.title), list[Figure]()
    with _at(Block(section.line, "", lines={"title": section.line})):
        step.clean_fields(exclude=["tutorial"])
    for index, item in enumerate(section.body):
        if isinstance(item, str):
            (figures[-1] if figures else step).text = item
        elif item.name != "step":
            figures.append(_figure(game, item))
            if len(figures) > MAX_FIGURES:
                with _at(item):
                    check_size("", [""] * len(figures))
        elif index > 1 or step.text.strip():
            raise Fault(item.line, _("A step block belongs right under its step’s heading."))
        else:
            _describe(step, game, item, keys)
    # Escapes and footnotes never make text this much longer, so the rest need not be read.
    if sum(len(item) for item in section.body if isinstance(item, str)) > 3 * MAX_STEP_LENGTH:
        with _at(Block(section.line, "")):
            check_size(step.text, [figure.text for figure in figures])
    return Part(step, figures)


def _describe(step: Step, game: Game, block: Block, keys: set[str]) -> None:
    values = _values(block, STEP_KEYS)
    step.key = values.get("key", "")
    events = dict.fromkeys(values.get("explains", "").replace(",", " ").split())
    step.explains = " ".join(events)
    draft = FLAGS.get(values.get("draft", "no"))
    if draft is None:
        raise Fault(block.lines["draft"], _("“draft” must be yes or no."))
    step.published = not draft
    if step.key and step.key in keys:
        raise Fault(block.lines["key"], _("An earlier step has that key."))
    with _at(block):
        step.clean_fields(exclude=["tutorial"])
        step.clean()
        game.check_events(events)


def _figure(game: Game, block: Block) -> Figure:
    values = _values(block, (*Figure.FIELDS[block.name], "key"), Figure.REQUIRED[block.name])
    figure = Figure(kind=block.name, **{"key": ""} | values)
    if figure.key and not is_key(figure.key):
        raise Fault(block.lines["key"], _("That is not a figure’s key. Leave this line out."))
    with _at(block):
        figure.validate(game.rules)
        figure.clean_fields(exclude=["step", "key"])
    return figure


def _values(block: Block, keys: tuple[str, ...], required: tuple[str, ...] = ()) -> dict[str, str]:
    """The block's values that are not empty."""
    for key, line in block.lines.items():
        if key not in keys:
            message = _("“%(key)s” is not a key here. Choose from: %(keys)s.")
            known = ", ".join(WRITTEN.get(each, each) for each in keys)
            raise Fault(line, message % {"key": excerpt(key), "keys": known})
    for key in required:
        if not block.values.get(key):
            message = _("“%(key)s” is needed here.")
            raise Fault(block.lines.get(key, block.line), message % {"key": WRITTEN.get(key, key)})
    return {
        key: value
        if key in Figure.LISTED
        else text.one_line(value.lower() if key in CASELESS else value)
        for key, value in block.values.items()
        if value
    }


@contextmanager
def _at(block: Block) -> Iterator[None]:
    """Report a model's refusal at the line of the key that it is about."""
    try:
        yield
    except ValidationError as error:
        by_key = error.message_dict if hasattr(error, "error_dict") else {"": error.messages}
        key, messages = next(iter(by_key.items()))
        if key in block.lines:
            raise Fault(block.lines[key], f"{key}: {messages[0]}") from error
        raise Fault(block.line, messages[0]) from error
