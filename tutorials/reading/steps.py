"""Steps and figures as the templates show them, to readers and in the admin's preview."""

import hashlib
from dataclasses import dataclass, fields
from itertools import dropwhile
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.forms import model_to_dict
from django.utils.functional import cached_property
from django.utils.translation import get_language

from games.engine.base import AnyRules
from games.engine.diagram import Diagram
from tutorials import text
from tutorials.figures.base import by_field
from tutorials.models import Figure, Part, Step
from tutorials.reading import annotated
from tutorials.reading.figures import SHOWN
from tutorials.reading.figures.base import Attempt, Shown
from tutorials.reading.figures.picture import ShownPicture
from tutorials.reading.figures.question import ShownQuestion
from tutorials.reading.figures.quiz import ShownQuiz
from tutorials.reading.prose import Prose

#: Once a page has drawn this many moves, arrows, highlights and pieces on grids, its further
#: boards are images. The limits allow two hundred times as many, which would not fit in memory.
MAX_DRAWN = 5000


@dataclass
class Unshowable:
    """A figure that is still being written, or whose picture has gone. Editors are told why."""

    template = "tutorials/figures/unshowable.html"

    figure: Figure
    problem: str


class Link(NamedTuple):
    anchor: str
    #: 0 for a draft: it has no number, so that editors and readers count alike.
    number: int
    key: str


@dataclass
class ShownStep:
    game: AnyRules | None
    part: Part
    attempt: Attempt | None
    link: Link
    previous: Link | None
    next: Link | None
    #: The row of step numbers, with None where some are left out.
    row: list[Link | None]
    draws_inline: bool

    @property
    def step(self) -> Step:
        return self.part.step

    @cached_property
    def digest(self) -> str:
        """Changes with anything that it holds, so that an edit redraws one step and not all."""
        figures = [(f.key, f.kind, f.values(), f.text, f.wording) for f in self.part.figures]
        translation = (
            get_language(),
            self.step.is_outdated,
            list(map(text.original, self.part.texts)),
        )
        content = model_to_dict(self.step), figures, translation
        rest = [getattr(self, field.name) for field in fields(self) if field.name != "part"]
        return hashlib.sha256(repr((content, rest)).encode()).hexdigest()

    @cached_property
    def prose(self) -> Prose:
        return Prose(self.step.key, self.part.texts)

    @cached_property
    def opening(self) -> tuple[str, str]:
        return text.lead_and_rest(self.prose.pieces[0])

    @cached_property
    def figures(self) -> list[Shown | Unshowable]:
        shown = [
            _show(
                self.game, figure, f"try_{self.step.key}_{number}", self.attempt, self.draws_inline
            )
            for number, figure in enumerate(self.part.figures, start=1)
        ]
        questions = [each for each in shown if isinstance(each, ShownQuestion)]
        if len(questions) > 1:
            for number, question in enumerate(questions, start=1):
                question.numbering = number, len(questions)
        return shown

    @cached_property
    def places(self) -> list[annotated.Place | None]:
        return annotated.places(self.figures)

    def exhibits(self) -> list[tuple[Shown | Unshowable, annotated.Place | None, str]]:
        """Each figure, with its place in an annotated game and the text that follows it."""
        following = map(text.render, self.prose.pieces[1:])
        return list(zip(self.figures, self.places, following, strict=True))

    @property
    def has_game(self) -> bool:
        return any(self.places)

    @cached_property
    def exercises(self) -> list[ShownQuestion]:
        return [each for each in self.figures if isinstance(each, ShownQuestion)]

    def illustrations(self) -> list[Shown]:
        """The diagrams and pictures, whose number decides how a handout lays the step out."""
        return [each for each in self.figures if not isinstance(each, ShownQuestion | Unshowable)]

    @property
    def has_exercise(self) -> bool:
        return any(issubclass(SHOWN[figure.kind], ShownQuestion) for figure in self.part.figures)

    @cached_property
    def answered(self) -> ShownQuestion | None:
        return next((each for each in self.exercises if each.attempt), None)

    @cached_property
    def on_stage(self) -> Shown | None:
        """The figure that has the board, where there is room for only one."""
        visible = (each for each in self.figures if not isinstance(each, Unshowable))
        return next(filter(_takes_stage, filter(None, [self.answered, *visible])), None)

    def unsolved(self) -> ShownQuestion | None:
        """The question to go on with. The page knows of no answer but the one just given."""
        onward = dropwhile(lambda each: self.answered and not each.attempt, self.exercises)
        return next((each for each in onward if not each.is_right), None)


def _takes_stage(shown: Shown) -> bool:
    """A quiz with no board, and a picture that is too long for a screen, stay in the text."""
    if isinstance(shown, ShownPicture):
        return bool(shown.picture and shown.picture.shape != "long")
    return not isinstance(shown, ShownQuiz) or shown.diagram is not None


def show_steps(
    game: AnyRules | None, parts: list[Part], attempt: Attempt | None = None
) -> list[ShownStep]:
    links, count, drawn = [], 0, [0]
    for step, figures in parts:
        drawn.append(drawn[-1] + sum(_drawn(game, figure) for figure in figures))
        count += step.published
        anchor = f"step-{count}" if step.published else f"draft_{step.key}"
        links.append(Link(anchor, count if step.published else 0, step.key))
    paginator, neighbors = Paginator(links, 1), [None, *links, None]
    return [
        ShownStep(
            game,
            part,
            attempt if attempt and attempt.exercise.startswith(f"try_{part.step.key}_") else None,
            links[index],
            neighbors[index],
            neighbors[index + 2],
            [
                links[page - 1] if isinstance(page, int) else None
                for page in paginator.get_elided_page_range(index + 1, on_each_side=3, on_ends=1)
            ],
            drawn[index] < MAX_DRAWN,
        )
        for index, part in enumerate(parts)
    ]


def _drawn(game: AnyRules | None, figure: Figure) -> int:
    # Only a grid can hold hundreds of pieces.
    pieces = "" if game else figure.position
    return len(f"{pieces} {figure.moves} {figure.arrows} {figure.marks}".replace(",", " ").split())


def first_diagram(game: AnyRules | None, figures: list[Figure]) -> Diagram | None:
    """The board that stands for these figures in a thumbnail or on a card."""
    every = (_show(game, figure, "", None) for figure in figures)
    return next(filter(None, (each.thumbnail() for each in every if isinstance(each, Shown))), None)


def show_figure(
    game: AnyRules | None,
    figure: Figure,
    name: str = "",
    attempt: Attempt | None = None,
    is_inline: bool = True,
) -> Shown:
    """Raise a `ValidationError`, by field, unless it can be shown."""
    own = attempt if attempt and attempt.exercise == name else None
    with by_field():
        return SHOWN[figure.kind](figure, game, name, own, is_inline)


def _show(
    game: AnyRules | None,
    figure: Figure,
    name: str,
    attempt: Attempt | None,
    is_inline: bool = True,
) -> Shown | Unshowable:
    try:
        return show_figure(game, figure, name, attempt, is_inline)
    except ValidationError as error:
        return Unshowable(figure, error.messages[0])
