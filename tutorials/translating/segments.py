"""Cuts content into the texts that are translated one by one. No board or goal is among them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from tutorials import text
from tutorials.figures import answers
from tutorials.figures.base import split_line
from tutorials.models import Figure, Game, Page, SiteTexts, Step, Tutorial, parts_of
from tutorials.models.tutorial import MAX_STEP_LENGTH
from tutorials.models.written import own_language

Content = Game | Page | SiteTexts | Tutorial | Step
#: The fields that hold words. Each `text` is Markdown.
FIELDS = {
    Game: ("name", "facts", "summary"),
    Page: ("title", "text"),
    SiteTexts: ("name", "headline", "banner"),
    Tutorial: ("title", "summary"),
    Step: ("title", "text"),
    Figure: ("title", "prompt", "alt", "caption", "hint", "text"),
}
#: What makes a line an item of a list or a heading. It is the same in every language.
MARK = re.compile(r" *(?:[-*+]|\d+[.)]|#+) +")


class Unit(NamedTuple):
    """A paragraph, a list item, a heading or a table; or all of a text that is not Markdown."""

    #: What stands between it and the one before, with its own mark.
    before: str
    source: str


class Segment(NamedTuple):
    """One field's text, or one answer's."""

    #: Where it is, by keys that outlast any edit: `title`, `diagram-1.caption`, `quiz-1.a2.why`.
    place: str
    owner: Any
    #: The owner's field. For a quiz's answer or a reply, the rest of the place.
    name: str
    source: str

    @property
    def is_field(self) -> bool:
        return self.name in FIELDS[type(self.owner)]

    @property
    def is_markdown(self) -> bool:
        return self.name == "text"

    @property
    def units(self) -> list[Unit]:
        return _units(self.source) if self.is_markdown else [Unit("", self.source)]

    @property
    def label(self) -> str:
        if self.is_field:
            words = capfirst(self.owner._meta.get_field(self.name).verbose_name)
        elif self.name.startswith("on "):
            words = _("Reply to %(answer)s") % {"answer": self.name[3:]}
        else:
            words = _("Why") if self.name.endswith(".why") else _("Answer")
        is_figure = isinstance(self.owner, Figure)
        return (
            f"{self.owner.get_kind_display()} {self.owner.order} · {words}"
            if is_figure
            else str(words)
        )

    def clean(self, words: str) -> str:
        """A translation as it is stored. Raise `ValidationError` if it cannot be."""
        if self.is_markdown or self.name == "headline":
            words = text.tidy(text.as_meant(words))
        else:
            words = text.one_line(words)
        # A language may need more letters than the original may have.
        most = self.is_field and self.owner._meta.get_field(self.name).max_length
        limit = MAX_STEP_LENGTH if self.is_markdown else 2 * (most or 1000)
        if len(words) > limit:
            message = _("This translation can have at most %(limit)s characters.")
            raise ValidationError(message, params={"limit": limit})
        if self.is_markdown and text.find_image(words, self.source) is not None:
            raise ValidationError(text.NO_IMAGES)
        if self.is_markdown and words and _units(f"{words}\n\n.")[-1].source != ".":
            raise ValidationError(_("A block that begins with ``` needs ``` at its end too."))
        return words


@dataclass
class Original:
    """What has one translation for each language."""

    subject: Content
    figures: list[Figure] = field(default_factory=list)

    @classmethod
    def of(cls, subject: Content) -> "Original":
        return cls(subject, list(subject.figures.all()) if isinstance(subject, Step) else [])

    @property
    def kind(self) -> str:
        return str(self.subject._meta.model_name)

    @property
    def language(self) -> str:
        subject = self.subject.tutorial if isinstance(self.subject, Step) else self.subject
        return own_language() if isinstance(subject, SiteTexts) else subject.language

    @cached_property
    def name(self) -> str:
        """How a file names it: `ludo`, `ludo/rules`, `ludo/rules#winning`, `/about` or `/`."""
        match self.subject:
            case Step(tutorial=tutorial, key=key):
                return f"{tutorial.game.slug}/{tutorial.slug}#{key}"
            case Tutorial(game=game, slug=slug):
                return f"{game.slug}/{slug}"
            case Game(slug=slug):
                return slug
        return f"/{getattr(self.subject, 'slug', '')}"

    @property
    def game(self) -> str:
        """Its game's slug, if it has one."""
        return self.name.partition("/")[0]

    @cached_property
    def segments(self) -> list[Segment]:
        found = [Segment(name, self.subject, name, words) for name, words in _texts(self.subject)]
        for figure in self.figures:
            found += [Segment(f"{figure.key}.{n}", figure, n, words) for n, words in _texts(figure)]
        return [each for each in found if each.source]


def originals(game: Game | None = None) -> Iterator[Original]:
    """All that can be translated, or all of one game, in the order in which it is read."""
    if not game:
        yield from map(Original, SiteTexts.objects.all())
        yield from map(Original, Page.objects.all())
    for each in [game] if game else Game.objects.all():
        yield Original(each)
        for tutorial in each.tutorials.all():
            yield Original(tutorial)
            yield from (Original(*part) for part in parts_of(tutorial))


def _texts(owner: Content | Figure) -> Iterator[tuple[str, str]]:
    # A list of links has no need of every page's text.
    deferred = owner.get_deferred_fields()
    for name in FIELDS[type(owner)]:
        if name == "hint" and isinstance(owner, Figure):
            yield from _answers(owner)
        if name not in deferred and (words := getattr(owner, name)):
            yield name, words


def _answers(figure: Figure) -> Iterator[tuple[str, str]]:
    yield from map(split_line, filter(None, figure.replies.split("\n")))
    try:
        found = answers.keyed(answers.read(figure.keyed_options)) if figure.options else []
    except ValidationError:
        return
    for answer in found:
        yield f"{answer.key}.answer", answer.label
        yield f"{answer.key}.why", answer.why


@lru_cache(maxsize=4096)
def _units(markdown: str) -> list[Unit]:
    """So that adding a paragraph, or a Quick answer, leaves the others translated."""
    lines = text.tidy(markdown).split("\n")
    starts = {
        token.map[0]
        for token in text.BLOCKS.parse("\n".join(lines))
        if token.map and (token.level == 0 or (token.level, token.type) == (1, "list_item_open"))
    }
    edges = sorted({0, *starts, len(lines)})
    units, gap = [], ""
    for start, end in pairwise(edges):
        whole = "\n".join(lines[start:end]) + "\n"
        mark = found[0] if (found := MARK.match(whole)) else ""
        source = whole.removeprefix(mark).rstrip()
        units.append(Unit(gap + mark, source))
        gap = whole[len(mark) + len(source) :]
    return units
