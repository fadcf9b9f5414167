"""What can be found: every published paragraph and caption, with its place and its diagram."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import get_language

from tutorials import text
from tutorials.models import Figure, Game, Part, Step, Tutorial
from tutorials.reading.prose import Paragraph, Prose
from tutorials.translating.reader import Translator

#: A paragraph of more characters than this is cut between its sentences.
LONGEST = 280


@dataclass(frozen=True, eq=False)
class Passage:
    step: Step
    anchor: str
    words: str
    #: What a Quick answer or a caption stands under.
    heading: str = ""
    figure: Figure | None = None
    is_caption: bool = False

    @property
    def tutorial(self) -> Tutorial:
        return self.step.tutorial

    @property
    def game(self) -> Game:
        return self.tutorial.game

    @property
    def is_quick_answer(self) -> bool:
        return bool(self.heading) and not self.is_caption

    @property
    def authority(self) -> float:
        """Rules settle more than advice on playing well, and a caption speaks of one board."""
        place = {"rules": 1.0, "strategy": 0.7}.get(self.tutorial.slug, 0.9)
        return place * (0.8 if self.is_caption else 1)

    @property
    def address(self) -> str:
        return f"{self.tutorial.get_absolute_url()}#{self.anchor}"


def published(games: list[Game]) -> Iterator[Passage]:
    """Of games from `with_readings`. Questions are left out, since they would give answers away."""
    tutorials = {each.pk: each for game in games for each in getattr(game, "readings", [])}
    figures = defaultdict(list)
    for figure in Figure.objects.filter(step__tutorial__in=tutorials):
        figures[figure.step_id].append(figure)
    steps = Step.objects.filter(tutorial__in=tutorials, published=True)
    translator = Translator()
    anchors = {
        (step.tutorial_id, f"{step.key}_{figure.key}"): figure
        for step in steps
        for figure in figures[step.pk]
        if figure.kind == Figure.Kind.DIAGRAM
    }
    for step in steps:
        step.tutorial = tutorials[step.tutorial_id]
        yield from _of_step(translator.parts([Part(step, figures[step.pk])])[0], anchors)


def _of_step(part: Part, anchors: dict[tuple[int, str], Figure]) -> Iterator[Passage]:
    step, figures = part
    diagrams = [each if each.kind == Figure.Kind.DIAGRAM else None for each in figures]
    # A lesson's step has one idea, which its first diagram shows. An article's has several.
    usual = None if step.tutorial.is_article else next(filter(None, diagrams), None)
    paragraphs = _paragraphs(
        step.key, part.texts, tuple(map(text.original, part.texts)), get_language()
    )
    last = {each.piece: each for each in paragraphs}
    for each in paragraphs:
        following = [*diagrams, None][each.piece] if each is last[each.piece] else None
        if each.question:
            figure = anchors.get((step.tutorial_id, each.points_to), following)
            answer, question = (
                text.in_language(w, each.language) for w in (each.words, each.question)
            )
            yield Passage(step, each.anchor, answer, question, figure)
            continue
        for words in _cut(each.words):
            yield Passage(
                step, each.anchor, text.in_language(words, each.language), figure=following or usual
            )
    for figure, diagram in zip(figures, diagrams, strict=True):
        if words := figure.caption or figure.title:
            anchor = f"{step.key}_{figure.key}"
            yield Passage(step, anchor, words, figure.title, diagram, is_caption=True)
    if not paragraphs:
        yield Passage(step, step.key, step.title, figure=usual)


@lru_cache(maxsize=4096)
def _paragraphs(key: str, texts: tuple[str, ...], *rest_of_key: object) -> list[Paragraph]:
    """Remembered, so that after an edit only the changed step is read again."""
    return list(Prose(key, texts).paragraphs.values())


def _cut(words: str) -> list[str]:
    runs: list[str] = []
    for sentence in filter(None, re.split(r"(?<=[.!।])\s+", words)):
        if runs and len(runs[-1]) + len(sentence) < LONGEST:
            runs[-1] += f" {sentence}"
        else:
            runs.append(sentence)
    return runs
