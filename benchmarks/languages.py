"""What a translated page costs, beside the English one."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean

from django.core.cache import caches

from benchmarks.handler import as_served
from benchmarks.player import Player
from benchmarks.report import Row, against
from benchmarks.timing import take_turns
from benchmarks.visitor import Visitor
from games.web import languages
from tutorials.models import Edition

LESSON, RULES = "/snakes-and-ladders/tutorial", "/checkers/rules"


def cached(prefix: str) -> float:
    return Visitor(as_served).cost([prefix + LESSON] * 20)


def after_an_edit(prefix: str) -> float:
    Edition.renew()
    return Visitor(as_served).cost([prefix + LESSON])


def drawn_anew(prefix: str) -> float:
    for cache in caches.all():
        cache.clear()
    return Visitor(as_served).cost([prefix + RULES])


def moves(prefix: str) -> float:
    player, random = Player.host(as_served, f"{prefix}/checkers/local"), Random(1)
    return mean(player.act(random.choice(player.moves)).cpu for _ in range(4))


WORK = {
    "Cached page": cached,
    "Page after an edit": after_an_edit,
    "Page with nothing cached": drawn_anew,
    "A move": moves,
}


def measure() -> Iterator[Row]:
    offered = languages.offered()
    for name, work in WORK.items():
        english, *others = take_turns(*(partial(work, each.prefix) for each in offered))
        for language, seconds in zip(offered[1:], others, strict=True):
            yield against(f"{name}: {language.english_name}", seconds, "English", english, 1.2)
