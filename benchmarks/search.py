"""How often the search finds an answer, and how its time grows with the content."""

import csv
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, quantiles
from urllib.parse import urlencode

from benchmarks.handler import as_served
from benchmarks.report import Row, against, ms
from benchmarks.visitor import Visitor
from tutorials.authoring import store
from tutorials.models import Game, Part, Tutorial, parts_of
from tutorials.reading.search import index
from tutorials.reading.search.words import split

#: The ranking and the words were fitted to the second file, and never to the first.
HELD_OUT, FITTED = "search_questions.tsv", "search_fitting.tsv"
TIMES_THE_CONTENT = 10


def questions(name: str) -> list[list[str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def answered(name: str, first: int) -> int:
    """For how many questions an answer is among so many results."""
    count = 0
    for game, page, question, phrases in questions(name):
        wanted = [" ".join(split(each)) for each in phrases.split(" | ") if each]
        found = index.current().search(question, game if page == "page" else "").passages[:first]
        texts = [" ".join(split(f"{p.heading} {p.words}")) for p in found if p.game.slug == game]
        count += any(phrase in text for phrase in wanted for text in texts)
    return count


def times() -> tuple[float, list[float]]:
    """The first search after an edit, and then each question's whole page."""
    reader = Visitor(as_served)
    first = reader.get("/search?q=jump").cpu
    addresses = [
        f"/search?{urlencode({'q': question, 'game': game if page == 'page' else ''})}"
        for game, page, question, _phrases in questions(HELD_OUT)
    ]
    return first, [min(reader.get(address).cpu for _ in range(3)) for address in addresses]


def copy(game: Game, number: int) -> Iterator[Tutorial]:
    """More tutorials in the same game are the hard case, since naming it rules none of them out."""
    for tutorial in game.tutorials.exclude(slug__startswith="copy-"):
        parts = [Part(step, figures) for step, figures in parts_of(tutorial)]
        for each in (tutorial, *(each for step, figures in parts for each in (step, *figures))):
            each.pk = None
        tutorial.slug = f"copy-{number}-{tutorial.slug}"
        store.save_tutorial(tutorial, parts)
        yield tutorial


def measure() -> Iterator[Row]:
    first, usual = times()
    found, best = answered(HELD_OUT, 3), answered(HELD_OUT, 1)
    ours = f"{found} of {len(questions(HELD_OUT))}; first for {best}"
    yield Row("Search: the answer is among three", ours, target="≥ 90", met=found >= 90)
    yield Row("The same, fitted questions", f"{answered(FITTED, 3)} of {len(questions(FITTED))}")
    slow = quantiles(usual, n=20)[-1]
    ours = f"{ms(mean(usual))}, 95% {ms(slow)}"
    yield Row("A search", ours, target="≤ 30 ms", met=slow <= 0.03)
    yield Row("The first search of a worker", ms(first))
    copies = [
        each.pk
        for game in Game.objects.all()
        for number in range(1, TIMES_THE_CONTENT)
        for each in copy(game, number)
    ]
    first, large = times()
    Tutorial.objects.filter(pk__in=copies).delete()
    yield against("A search, ten times the content", mean(large), "once", mean(usual), 3)
    yield Row("Its first search after an edit", ms(first))
