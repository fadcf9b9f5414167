import json
import re
from functools import cache
from random import Random

from django import template
from django.forms.utils import flatatt
from django.utils.safestring import SafeString

from games import catalog, display
from games.engine.base import AnyRules
from games.engine.diagram import Diagram
from tutorials import text
from tutorials.models import Figure, Game
from tutorials.reading.steps import first_diagram

register = template.Library()
register.filter("markdown", text.html)
register.filter(text.marked)


@register.filter
def script(words: str) -> SafeString:
    """The attributes of an element that holds an editor's text."""
    language = text.language(words)
    return SafeString(
        flatatt({"dir": text.direction(str(words)), "lang": language or None}).strip()
    )


@register.filter
def facts(line: str) -> list[str]:
    """A facts line in the parts between which it may break."""
    return re.split(r"(?<=·) ", line)


@register.filter
def spoken(rules: AnyRules | None) -> str:
    """For the script that reads a step aloud."""
    return json.dumps(catalog.phrases(rules or catalog.grid()).spoken(), ensure_ascii=False)


@register.filter
def showcase(rules: AnyRules) -> SafeString:
    """A game's board in the thick of play."""
    return display.draw(_midgame(rules))


@register.filter
def first_grid(game: Game) -> str:
    """For a game with no engine, the first board that its readers are shown, if there is one."""
    figures = Figure.objects.filter(
        step__tutorial__game=game, step__tutorial__published=True, step__published=True
    )
    boards = figures.exclude(position="").order_by("step__tutorial", "step", "order")
    diagram = first_diagram(None, list(boards[:1]))
    return display.draw(diagram) if diagram else ""


@cache
def _midgame(rules: AnyRules) -> Diagram:
    if position := catalog.board(rules).showcase:
        return Diagram(rules, rules.parse(position))
    random, states = Random(7), [rules.start(len(rules.seats))]
    while actions := rules.actions(states[-1]):
        states.append(rules.apply(states[-1], random.choice(actions))[0])
    return Diagram(rules, states[len(states) // 2])
