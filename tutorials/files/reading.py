"""Turns a tutorial file into checked, unsaved models."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.engine.errors import excerpt
from tutorials import text
from tutorials.editing import Part
from tutorials.files import syntax
from tutorials.files.syntax import Block, Fault, Heading, Text
from tutorials.models import Figure, Game, Step, Tutorial
from tutorials.models.tutorial import MAX_FIGURES, MAX_STEP_LENGTH, check_size, check_step_count

FRONT_KEYS = ("game", "slug", "title", "summary", "layout")
STEP_KEYS = ("key", "draft", "explains")
#: The keys whose values are names rather than prose, so that capitals make no difference.
CASELESS = ("game", "layout", "key", "draft", "explains", "show", "goal")
FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def read(data: bytes) -> tuple[Tutorial, list[Part]]:
    """Raise `Fault` at the first thing that is wrong. A step with no key of its own has none."""
    items = syntax.scan(syntax.decode(data))
    tutorial = _tutorial(cast("Block", next(items)))
    parts: list[Part] = []
    for heading, body in _sections(items):
        with _at(Block(heading.line, "")):
            check_step_count(len(parts))
        parts.append(_part(tutorial.game, heading, body, {step.key for step, _figures in parts}))
    return tutorial, parts


def _sections(
    items: Iterable[Heading | Text | Block],
) -> Iterator[tuple[Heading, list[Text | Block]]]:
    heading, body = None, list[Text | Block]()
    for item in items:
        if isinstance(item, Heading):
            if heading:
                yield heading, body
            heading, body = item, []
        elif isinstance(item, Block) or item.text or not _ends_blank(body):
            body.append(item)
            if len(body) > 2 * MAX_STEP_LENGTH:
                break  # It will be refused as too long, and there may be a million lines more.
    if heading:
        yield heading, body


def _ends_blank(body: list[Text | Block]) -> bool:
    return not body or (isinstance(body[-1], Text) and not body[-1].text)


def _tutorial(block: Block) -> Tutorial:
    values = _values(block, FRONT_KEYS, required=("game", "slug", "title"))
    slug = values.pop("game")
    if not (game := Game.objects.filter(slug=slug).first()):
        games = ", ".join(Game.objects.values_list("slug", flat=True))
        message = _("There is no game “%(slug)s”. Choose from: %(slugs)s.")
        raise Fault(block.lines["game"], message % {"slug": excerpt(slug), "slugs": games})
    tutorial = Tutorial(game=game, **values)
    with _at(block):
        tutorial.clean_fields()
    return tutorial


def _part(game: Game, heading: Heading, body: list[Text | Block], keys: set[str]) -> Part:
    step, figures = Step(title=text.one_line(heading.title)), list[Figure]()
    with _at(Block(heading.line, "", lines={"title": heading.line})):
        step.clean_fields(exclude=["tutorial"])
    texts: list[list[str]] = [[]]
    for index, item in enumerate(body):
        if isinstance(item, Text):
            texts[-1].append(item.text)
        elif item.name != "step":
            figures.append(_figure(game, item))
            texts.append([])
            if len(figures) > MAX_FIGURES:
                with _at(item):
                    check_size("", [""] * len(figures))
        elif index:
            raise Fault(item.line, _("A step block belongs right under its step’s heading."))
        else:
            _describe(step, game, item, keys)
    owners: list[Step | Figure] = [step, *figures]
    for owner, lines in zip(owners, texts, strict=True):
        owner.text = text.tidy("\n".join(lines))
    with _at(Block(heading.line, "")):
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
    values = _values(block, Figure.FIELDS[block.name], required=Figure.REQUIRED[block.name])
    figure = Figure(kind=block.name, **values)
    with _at(block):
        figure.validate(game.rules)
        figure.clean_fields(exclude=["step"])
    return figure


def _values(block: Block, keys: tuple[str, ...], required: tuple[str, ...] = ()) -> dict[str, str]:
    """The block's values that are not empty."""
    for key, line in block.lines.items():
        if key not in keys:
            message = _("“%(key)s” is not a key here. Choose from: %(keys)s.")
            raise Fault(line, message % {"key": excerpt(key), "keys": ", ".join(keys)})
    for key in required:
        if not block.values.get(key):
            message = _("“%(key)s” is needed here.")
            raise Fault(block.lines.get(key, block.line), message % {"key": key})
    return {
        key: text.one_line(value.lower() if key in CASELESS else value)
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
