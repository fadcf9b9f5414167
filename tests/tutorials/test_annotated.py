"""Diagrams that follow on from one another are a game to step through."""

import pytest

from games import catalog
from tests.games.playing import WITH_COURSES
from tests.pages import Page
from tutorials.authoring.files import loading
from tutorials.models import Tutorial, parts_of
from tutorials.reading.steps import show_steps


def diagram(position, moves=""):
    return f"```diagram\nposition: {position}\nmoves: {moves}\ncaption: Well.\n```"


FIRST = diagram("red=- yellow=- turn=red", "d d")
SECOND = diagram("red=d1 yellow=d2 turn=red", "c")
STILL = diagram("red=c1,d1 yellow=d2 turn=yellow")


def load(*blocks, game="four-in-a-row"):
    text = "\n\n".join([f"---\ngame: {game}\nslug: one\ntitle: One\n---\n## One", *blocks])
    return loading.load(text.encode())


def places(tutorial):
    [step] = show_steps(tutorial.game.rules, parts_of(tutorial))
    return [place and tuple(place) for place in step.places]


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ([FIRST, SECOND, STILL], [(1, 3), (2, 3), (3, 3)]),
        ([STILL, FIRST, SECOND], [None, (1, 2), (2, 2)]),
        ([SECOND, FIRST], [None, None]),
        ([FIRST, "Some words.", SECOND], [None, None]),
        ([STILL, STILL], [None, None]),
    ],
)
def test_a_game_is_found_from_the_positions(blocks, expected):
    assert places(load(*blocks)) == expected


def test_a_roll_may_be_written_in_the_position():
    first = diagram("red=0,0,0,5 green=0,0,0,5 turn=red", "r2 m5")
    second = diagram("red=0,0,0,7 green=0,0,0,5 turn=green die=3", "m5")
    assert places(load(first, second, game="ludo")) == [(1, 2), (2, 2)]


def test_only_a_page_that_steps_through_a_game_loads_what_that_takes(client):
    address = load(FIRST, SECOND).get_absolute_url()
    page = Page(client.get(address))
    assert ("2 of 2" in page, "annotated.js" in page.html) == (True, True)
    for path in (f"{address}?view=all", "/snakes-and-ladders/tutorial"):
        page = Page(client.get(path))
        assert ("Forward" in page, "annotated.js" in page.html) == (False, False)


@pytest.mark.parametrize("slug", WITH_COURSES)
def test_each_strategy_course_has_one_unbroken_game(slug):
    course = Tutorial.objects.get(game__slug=slug, slug="strategy")
    [step] = (each for each in show_steps(course.game.rules, parts_of(course)) if each.has_game)
    assert {place.total for place in step.places if place} == {len(step.illustrations())}


def test_a_page_with_a_game_leaves_its_long_scenes_to_be_fetched(client):
    start = (rules := catalog.get("mancala")).start()
    first = diagram(rules.format(start), "m1")
    second = diagram(rules.format(rules.apply(start, "m1")[0]), "m2")
    page = Page(client.get(load(first, second, game="mancala").get_absolute_url()))
    assert page.values("data-scene") == []
    scenes = [client.get(address).json() for address in page.values("data-scene-at")]
    assert [beat["color"] for scene in scenes for beat in scene["beats"]] == ["south", "north"]
    assert client.get("/mancala/diagram.json?moves=m9").status_code == 400
