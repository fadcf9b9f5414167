"""Passages as the results show them."""

from contextlib import suppress

from django.core.exceptions import ValidationError

from tutorials.reading.figures.base import Shown
from tutorials.reading.search.passages import Passage
from tutorials.reading.steps import show_figure


def illustrated(passages: list[Passage]) -> list[tuple[Passage, Shown | None]]:
    """Each with its diagram, unless an earlier one has shown that."""
    diagrams: dict[Passage, Shown] = {}
    for passage in passages:
        if passage.figure and all(each.figure is not passage.figure for each in diagrams):
            # As an image, a board needs none of the page's own, and the words do not wait for it.
            with suppress(ValidationError):
                diagrams[passage] = show_figure(passage.game.rules, passage.figure, is_inline=False)
    return [(passage, diagrams.get(passage)) for passage in passages]
