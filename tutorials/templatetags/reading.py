import re
from functools import cache
from random import Random

from django import template
from django.utils.safestring import SafeString

from games import catalog, display
from games.engine.base import AnyRules
from games.engine.diagram import Diagram
from tutorials import text

register = template.Library()
register.filter("markdown", text.html)
register.filter(text.direction)


@register.filter
def facts(line: str) -> list[str]:
    """A facts line in the parts between which it may break."""
    return re.split(r"(?<=·) ", line)


@register.filter
def showcase(rules: AnyRules) -> SafeString:
    """A game's board in the thick of play."""
    return display.draw(_midgame(rules))


@cache
def _midgame(rules: AnyRules) -> Diagram:
    if position := catalog.board(rules).showcase:
        return Diagram(rules, rules.parse(position))
    random, states = Random(7), [rules.start(len(rules.seats))]
    while actions := rules.actions(states[-1]):
        states.append(rules.apply(states[-1], random.choice(actions))[0])
    return Diagram(rules, states[len(states) // 2])
