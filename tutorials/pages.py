"""Steps and figures as the templates show them, to readers and in the admin's preview."""

import hashlib
from dataclasses import dataclass, fields
from typing import NamedTuple
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.forms import model_to_dict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games import display
from games.engine.diagram import FIELDS, Diagram
from games.engine.errors import RuleError
from games.engine.game import AnyGame
from games.phrasing import Names
from tutorials import pictures, text
from tutorials.editing import Part
from tutorials.exercises import Attempt, ShownExercise
from tutorials.models import Figure, Step


@dataclass
class ShownDiagram:
    template = "tutorials/figures/diagram.html"

    figure: Figure
    id: str
    diagram: Diagram

    def board(self) -> str:
        return display.draw(self.diagram)

    def scene(self) -> str:
        return display.scene(self.diagram.game, self.diagram.plies, Names())

    def query(self) -> str:
        return urlencode({f: getattr(self.figure, f) for f in FIELDS if getattr(self.figure, f)})

    @cached_property
    def playable(self) -> str:
        """The position that is drawn, with a die that is still to play, if a game can start."""
        game, state, plies = self.diagram.game, self.diagram.state, self.diagram.plies
        if plies and plies[0].before is state and game.waiting_die(plies[0].after):
            state = plies[0].after
        return game.format(state) if game.can_start_from(state) else ""


@dataclass
class ShownPicture:
    template = "tutorials/figures/picture.html"

    figure: Figure
    id: str
    picture: pictures.Picture


@dataclass
class Unshowable:
    """A figure that is still being written, or whose picture has gone. Editors are told why."""

    template = "tutorials/figures/unshowable.html"

    figure: Figure
    id: str
    problem: str


Shown = ShownDiagram | ShownExercise | ShownPicture | Unshowable


class Link(NamedTuple):
    anchor: str
    #: 0 for a draft: it has no number, so that editors and readers count alike.
    number: int
    key: str


@dataclass
class ShownStep:
    game: AnyGame | None
    part: Part
    attempt: Attempt | None
    link: Link
    previous: Link | None
    next: Link | None
    #: The row of step numbers, with None where some are left out.
    row: list[Link | None]

    @property
    def step(self) -> Step:
        return self.part.step

    @cached_property
    def digest(self) -> str:
        """Changes with anything that it holds, so that an edit redraws one step and not all."""
        content = [model_to_dict(each) for each in (self.step, *self.part.figures)]
        rest = [getattr(self, field.name) for field in fields(self) if field.name != "part"]
        return hashlib.sha256(repr((content, rest)).encode()).hexdigest()

    @cached_property
    def opening(self) -> tuple[str, str]:
        return text.lead_and_rest(self.step.text)

    @cached_property
    def figures(self) -> list[Shown]:
        return [
            _show(self.game, figure, f"try_{self.step.key}_{number}", self.attempt)
            for number, figure in enumerate(self.part.figures, start=1)
        ]

    @cached_property
    def exercises(self) -> list[ShownExercise]:
        return [each for each in self.figures if isinstance(each, ShownExercise)]

    @property
    def has_exercise(self) -> bool:
        return any(figure.kind == Figure.Kind.EXERCISE for figure in self.part.figures)

    @cached_property
    def answered(self) -> ShownExercise | None:
        return next((each for each in self.exercises if each.attempt), None)

    @cached_property
    def on_stage(self) -> Shown | None:
        """The figure that has the board, where there is room for only one."""
        visible = (each for each in self.figures if not isinstance(each, Unshowable))
        return self.answered or next(visible, None)

    def unsolved(self) -> ShownExercise | None:
        return next((each for each in self.exercises if not each.is_right), None)


def show(
    game: AnyGame | None, parts: list[Part], attempt: Attempt | None = None
) -> list[ShownStep]:
    links, count = [], 0
    for step, _figures in parts:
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
        )
        for index, part in enumerate(parts)
    ]


def first_diagram(game: AnyGame | None, figures: list[Figure]) -> Diagram | None:
    """The board that stands for these figures in a thumbnail or on a card."""
    for shown in (_show(game, figure, "", None) for figure in figures):
        if isinstance(shown, ShownDiagram):
            return shown.diagram
        if isinstance(shown, ShownExercise):
            return Diagram(shown.game, shown.start.state)
    return None


def _show(game: AnyGame | None, figure: Figure, name: str, attempt: Attempt | None) -> Shown:
    if figure.kind == Figure.Kind.PICTURE:
        if picture := pictures.find(figure.file):
            return ShownPicture(figure, name, picture)
        return Unshowable(figure, name, _("Choose a picture to show here."))
    if game is None:
        return Unshowable(figure, name, _("This game has no board on the site yet."))
    try:
        if figure.kind == Figure.Kind.DIAGRAM:
            return ShownDiagram(figure, name, figure.diagram(game))
        if not figure.goal:
            return Unshowable(figure, name, _("Choose the exercise’s goal."))
        own = attempt if attempt and attempt.exercise == name else None
        return ShownExercise(figure, name, figure.exercise(game), own)
    except RuleError as error:
        return Unshowable(figure, name, display.refusal(error).messages[0])
