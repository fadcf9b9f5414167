from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.engine.base import AnyRules
from games.engine.diagram import Diagram

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from tutorials.models import Figure


class Attempt(NamedTuple):
    #: The id of the exercise in its page.
    exercise: str
    answer: str
    #: The wrong answers before this one.
    misses: int
    #: The exercise's `identity` as the page had it, if the page said.
    identity: str = ""
    #: The actions that were played before this answer, where an exercise takes several.
    so_far: str = ""
    #: Whether the reader has had a verdict on it before.
    is_repeat: bool = False


@dataclass
class Shown:
    """A figure as its template shows it. Making one raises `RuleError` or `ValidationError` if
    the figure cannot be shown."""

    template: ClassVar[str]
    #: The admin's button for one more.
    adding: ClassVar["StrOrPromise"]
    #: The fields that the kind uses, as the tutorial file orders them, and those that it needs.
    fields: ClassVar[tuple[str, ...]]
    required: ClassVar[tuple[str, ...]]
    needs_board: ClassVar[bool] = True
    #: A field that holds lines of its block in the file, and a pattern for their keys.
    listed: ClassVar[tuple[str, str] | None] = None

    figure: "Figure"
    rules: AnyRules | None
    id: str = ""
    attempt: Attempt | None = None

    def __post_init__(self) -> None:
        """Read the figure."""

    def engine(self) -> AnyRules:
        if self.rules is None:
            message = _("This game has no board on the site yet, so it can only have pictures.")
            raise ValidationError({"kind": message})
        return self.rules

    def thumbnail(self) -> Diagram | None:
        """The board that can stand for it in a list or on a card."""
        return None

    def warnings(self) -> list[str]:
        """What an editor should know of a figure that can be saved."""
        return []


def split_line(line: str) -> tuple[str, str]:
    """The key and value of a `key: value` line. The key of a reply may have a colon of its own."""
    is_reply = line.lstrip().lower().startswith("on ") and ": " in line
    key, _colon, value = line.partition(": " if is_reply else ":")
    return " ".join(key.lower().split()), value.strip()
