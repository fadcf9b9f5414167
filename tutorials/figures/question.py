"""What exercises and quizzes share: an attempt, its outcome, and the misses before it."""

from dataclasses import replace
from typing import Self

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from tutorials.figures.base import Shown

MISSES_BEFORE_SOLUTION = 2


class ShownQuestion(Shown):
    @property
    def identity(self) -> str:
        """What it is remembered and counted by, which outlasts a reorder."""
        raise NotImplementedError

    def judge(self) -> str:
        """The attempt's outcome: "right", "wrong", "more", or nothing if it is no answer."""
        raise NotImplementedError

    def label(self, answer: str) -> str:
        """An answer in words, where its button is not beside it."""
        raise NotImplementedError

    def can_fail(self) -> bool:
        raise NotImplementedError

    def drop_stale_attempt(self) -> None:
        """Forget an answer to a question that an editor has changed since."""
        if self.attempt and self.attempt.identity not in ("", self.identity):
            self.attempt = None

    def unanswered(self) -> Self:
        return replace(self, attempt=None)

    def warnings(self) -> list[str]:
        return [] if self.can_fail() else [_("Every answer is right, so nobody can get it wrong.")]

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
    def whole_answer(self) -> str:
        """All that the reader has answered, in the form that `label` takes."""
        return self.attempt.answer if self.attempt else ""
