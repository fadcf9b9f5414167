from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from tutorials import text
from tutorials.figures.answers import Answer
from tutorials.figures.quiz import CheckedQuiz
from tutorials.reading.figures.board import ShownBoard
from tutorials.reading.figures.question import ShownQuestion


class ShownQuiz(ShownQuestion, ShownBoard, CheckedQuiz):
    template = "tutorials/figures/quiz.html"

    def board(self) -> str:
        return self.draw(self.diagram) if self.diagram else ""

    @property
    def given(self) -> Answer | None:
        return self.options.get(self.attempt.answer) if self.attempt else None

    @property
    def whole_answer(self) -> str:
        return self.given.key if self.given else ""

    @property
    def has_reply(self) -> bool:
        return bool(self.given and self.given.why)

    def offered(self) -> list[str]:
        return list(self.options)

    def judge(self) -> str:
        return ("right" if self.given.is_right else "wrong") if self.given else ""

    def label(self, answer: str) -> str:
        return next((each.label for each in self.options.values() if each.key == answer), "")

    def explanation(self) -> str:
        if not self.given:
            return _("That is not one of the answers.")
        again = "" if self.is_right or self.gives_solution else _("Try again.")
        verdict = _("Right!") if self.is_right else _("Not quite.")
        return text.joined([verdict, self.given.why, again])

    def solutions(self) -> str:
        right = (option.label for option in self.options.values() if option.is_right)
        return SafeString(text.joined(right, " / ").removesuffix(".").removesuffix("।"))

    def worked_solution(self) -> str:
        return text.joined(option.why for option in self.options.values() if option.is_right)
