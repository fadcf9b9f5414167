"""What exercises and quizzes share: an attempt, its outcome, and the misses before it."""

import hashlib
from dataclasses import dataclass, replace
from typing import Self

from django.utils.functional import cached_property
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from tutorials.figures.base import CheckedQuestion
from tutorials.reading.figures.base import Shown

MISSES_BEFORE_SOLUTION = 2


@dataclass
class ShownQuestion(Shown, CheckedQuestion):
    #: Its number and how many there are, in a step that has several questions.
    numbering: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        # An answer to a question that an editor has changed since is forgotten.
        if self.attempt and self.attempt.identity not in ("", self.identity):
            self.attempt = None

    @property
    def mark(self) -> str:
        """What a browser remembers it by, within its step."""
        return f"{self.figure.key} {hashlib.sha256(self.substance.encode()).hexdigest()[:8]}"

    def offered(self) -> list[str]:
        """Every answer that the page can send now."""
        raise NotImplementedError

    def judge(self) -> str:
        """The attempt's outcome: "right", "wrong", "more", or nothing if it is no answer."""
        raise NotImplementedError

    def label(self, answer: str) -> str:
        """A `whole_answer` in words, where its button is not beside it."""
        raise NotImplementedError

    def solutions(self) -> str:
        """Every right answer, in a few words."""
        raise NotImplementedError

    def solution(self) -> str:
        return SafeString(
            _("Solution: %(answers)s.") % {"answers": conditional_escape(self.solutions())}
        )

    @property
    def has_reply(self) -> bool:
        """Whether the editor has written something about the answer that was given."""
        raise NotImplementedError

    def unanswered(self) -> Self:
        return replace(self, attempt=None)

    @cached_property
    def outcome(self) -> str:
        return self.judge() if self.attempt else ""

    @property
    def is_right(self) -> bool:
        return self.outcome == "right"

    @property
    def is_settled(self) -> bool:
        """Whether the reader has had a last verdict, now or before."""
        return self.outcome in ("right", "wrong") or bool(self.attempt and self.attempt.is_repeat)

    @property
    def misses(self) -> int:
        earlier = self.attempt.misses if self.attempt else 0
        return min(earlier + (self.outcome == "wrong"), MISSES_BEFORE_SOLUTION)

    @property
    def gives_solution(self) -> bool:
        return self.misses >= MISSES_BEFORE_SOLUTION and not self.is_right

    @property
    def gives_hint(self) -> bool:
        """A miss that the editor has no reply to gets their hint, until it gets the solution."""
        is_due = self.outcome == "wrong" and not self.gives_solution
        return bool(is_due and self.figure.hint and not self.has_reply)

    @property
    def whole_answer(self) -> str:
        """All that the reader has answered, as it is counted."""
        return self.attempt.answer if self.attempt else ""
