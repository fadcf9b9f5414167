import re
from functools import cache
from random import Random

from django import template
from django.utils.safestring import SafeString

from games import display
from games.engine.diagram import Diagram
from games.engine.game import AnyGame
from tutorials import text

register = template.Library()
register.filter("markdown", text.html)
register.filter(text.direction)


@register.filter
def facts(line: str) -> list[str]:
    """A facts line in the parts between which it may break."""
    return re.split(r"(?<=·) ", line)


@register.filter
def showcase(rules: AnyGame) -> SafeString:
    """A game's board in the thick of play."""
    return display.draw(_midgame(rules))


@cache
def _midgame(rules: AnyGame) -> Diagram:
    random, states = Random(7), [rules.start(len(rules.seats))]
    while actions := rules.actions(states[-1]):
        states.append(rules.apply(states[-1], random.choice(actions))[0])
    return Diagram(rules, states[len(states) // 2])
