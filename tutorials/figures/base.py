from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Protocol

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.display import refusal
from games.engine.base import AnyRules
from games.engine.diagram import Diagram
from games.engine.errors import RuleError

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Typed(Protocol):
    """A figure's fields as an editor filled them in."""

    key: str
    position: str
    moves: str
    show: str
    arrows: str
    marks: str
    goal: str
    turns: str
    right: str
    replies: str
    hint: str
    text: str
    file: str
    wording: Mapping[str, str]

    @property
    def keyed_options(self) -> str: ...


@dataclass
class Checked:
    """A figure that has been read. Making one raises `RuleError` or `ValidationError` if it is
    not fit to be shown."""

    #: The admin's button for one more.
    adding: ClassVar["StrOrPromise"]
    #: The fields that the kind uses, as the tutorial file orders them, and those that it needs.
    fields: ClassVar[tuple[str, ...]]
    required: ClassVar[tuple[str, ...]]
    needs_engine: ClassVar[bool] = False
    #: A field that holds lines of its block in the file, and a pattern for their keys.
    listed: ClassVar[tuple[str, str] | None] = None

    figure: Typed
    rules: AnyRules | None

    def __post_init__(self) -> None:
        """Read the figure."""

    def thumbnail(self) -> Diagram | None:
        """The board that can stand for it in a list or on a card."""
        return None

    def warnings(self) -> list[str]:
        """What an editor should know of a figure that can be saved."""
        return []


class CheckedQuestion(Checked):
    """What exercises and quizzes share."""

    @property
    def identity(self) -> str:
        """It changes when an answer that was given on an older page could be misread."""
        raise NotImplementedError

    @property
    def substance(self) -> str:
        """What is being asked, in whatever words. Counts and progress last as long as this."""
        raise NotImplementedError

    def can_fail(self) -> bool:
        raise NotImplementedError

    def warnings(self) -> list[str]:
        return [] if self.can_fail() else [_("Every answer is right, so nobody can get it wrong.")]


@contextmanager
def by_field() -> Iterator[None]:
    """Turn the rules' refusal into a `ValidationError` about the field that is at fault."""
    try:
        yield
    except RuleError as error:
        raise ValidationError({error.field: refusal(error)}) from error


def split_line(line: str) -> tuple[str, str]:
    """The key and value of a `key: value` line.

    The answer in the key of a reply may have a colon of its own, and keeps its capitals.
    """
    is_reply = line.lstrip().lower().startswith("on ") and ": " in line
    key, _colon, value = line.partition(": " if is_reply else ":")
    name, *rest = key.split() or [""]
    key = " ".join([name.lower(), *rest])
    return key if key.startswith("on ") else key.lower(), value.strip()
