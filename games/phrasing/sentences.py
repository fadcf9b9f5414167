"""What several games' sentences are made with."""

from collections.abc import Iterable
from functools import reduce
from typing import Self

from django.utils.translation import gettext as _


class Reason(str):
    """Why the coach would play a move, made from a whole sentence such as "It wins the game."

    Only the sentence is translated. The string itself is the English clause, "wins the game",
    because programs read the phrases' `reasons` in that form.
    """

    template: str
    params: dict[str, str]

    def __new__(cls, template: str, **params: str) -> Self:
        made = super().__new__(cls, template.removeprefix("It ").removesuffix(".") % params)
        made.template, made.params = template, params
        return made

    @property
    def sentence(self) -> str:
        return _(self.template) % self.params


def listed(items: Iterable[object]) -> str:
    # Translators: adds one more item to a list of names, places, numbers or moves. Use no "and".
    return joined(_("%(earlier)s, %(next)s"), items)


def joined(pattern: str, items: Iterable[object]) -> str:
    """The items in a row, where the pattern puts the `next` one after the `earlier` ones."""
    first, *rest = [*map(str, items)] or [""]
    return reduce(lambda earlier, item: pattern % {"earlier": earlier, "next": item}, rest, first)
