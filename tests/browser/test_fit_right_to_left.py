"""In a right-to-left language of long words, everything fits and no game is mirrored."""

from itertools import chain
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from games import catalog
from tests.browser import fit_language, fit_states
from tests.browser.fit import sweep
from tests.games.playing import playthrough

pytestmark = pytest.mark.slow

#: Besides each game's table, the kinds of state that differ most from game to game.
STATES = {
    "ludo": ("setting_up", "online", "rolling", "the_end", "printing"),
    "backgammon": ("rolling", "studying"),
    "checkers": ("exercises",),
}
#: For each of these parts, where all that is in it lies.
DRAWN = """parts => parts.map((part) => {
    const frame = part.getBoundingClientRect();
    return [...part.querySelectorAll("text, use, circle, path, [data-place]")].map((each) => {
        const { left, width } = each.getBoundingClientRect();
        return width && Math.round((100 * (left - frame.left)) / frame.width);
    });
})"""
#: The texts in these parts that have no word of the language, and yet do not read from the left.
REORDERED = """parts => parts.flatMap((part) => {
    const found = [];
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (/\\p{Script=Hebrew}/u.test(text.data)) continue;
        const boxes = [...text.data.matchAll(/\\S/g)].map(({ index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + 1);
            return range.getBoundingClientRect();
        });
        const isBack = (at, n) => n && at.top === boxes[n - 1].top && at.left < boxes[n - 1].left;
        if (boxes.some(isBack)) found.push(text.data.trim());
    }
    return found;
})"""


@pytest.fixture(scope="module")
def site(make_site, tmp_path_factory):
    """The language is the site's own, so that the sweep's addresses lead to it."""
    folder = tmp_path_factory.mktemp("right-to-left")
    made = make_site(folder, BOARDGAMES_LANGUAGE=fit_language.CODE, BOARDGAMES_RATE_LIMIT="0")
    fit_language.install(folder)
    with made:
        yield made


def test_the_pages_of_the_site_fit(site, visit):
    page = visit("/")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#feedback_link")).to_have_text(fit_language.translation("Send feedback"))
    sweep(page, fit_states.of_site(site))


@pytest.mark.parametrize("slug", catalog.GAMES)
def test_a_game_fits(site, visit, slug):
    rules = catalog.get(slug)
    states = (getattr(fit_states, name)(site, rules) for name in STATES.get(slug, ()))
    player = fit_states.on_one_device(site, rules, fit_states.busiest_position(rules))
    sweep(visit("/healthz"), chain([fit_states.at_table("the table", player, ".felt")], *states))


def lefts(parts):
    return [part.bounding_box()["x"] for part in parts.all()]


def assert_drawn_as_from_the_left(page, selector):
    parts = page.locator(f"{selector} >> visible=true")
    drawn = parts.evaluate_all(DRAWN)
    assert any(drawn)
    assert parts.evaluate_all(REORDERED) == []
    page.evaluate("document.dir = 'ltr'")
    for part, expected in zip(drawn, parts.evaluate_all(DRAWN), strict=True):
        assert part == pytest.approx(expected, abs=1)
    page.evaluate("document.dir = 'rtl'")


@pytest.mark.parametrize("slug", catalog.GAMES)
def test_a_board_and_its_moves_are_not_mirrored(visit, slug):
    plies = playthrough(catalog.get(slug), 2, 0)[:8]
    page = visit(f"/{slug}/analysis?{urlencode({'moves': ' '.join(p.action for p in plies)})}")
    page.locator("#lines[data-pending]").wait_for(state="detached")
    assert_drawn_as_from_the_left(page, "main svg:not(.definitions)")
    page.locator(".moves").evaluate_all("lists => lists.forEach((l) => l.style.display = 'flex')")
    assert page.locator(".turns, .moves, .lines b").evaluate_all(REORDERED) == []
    for row in (".steps > a", ".turns li:nth-child(-n + 2)", ".rolls :nth-of-type(2) > .face"):
        assert lefts(page.locator(row)) == sorted(lefts(page.locator(row)))


def test_a_tap_on_the_left_of_a_board_plays_there(visit):
    page = visit("/four-in-a-row/analysis")
    board = page.locator(".view .board:has([data-place])")
    size = board.bounding_box()
    board.click(position={"x": size["width"] * 0.1, "y": size["height"] / 2})
    expect(page.locator("[name=moves]")).to_have_value("a")


def test_dice_and_graphs_are_not_mirrored(site, visit):
    player = fit_states.on_one_device(site, catalog.get("backgammon"), dice="own")
    page = visit("/healthz")
    page.context.add_cookies(player.cookies)
    page.goto(player.path)
    faces = lefts(page.locator(".faces .die"))
    assert faces == sorted(faces)
    assert_drawn_as_from_the_left(page, ".felt .board, .face")

    player = fit_states.on_one_device(site, catalog.get("four-in-a-row")).do(*"abababa")
    player.review(f"{player.path}/review")
    page.goto(player.path)
    assert_drawn_as_from_the_left(page, ".graph > svg")

    *_, end, _replay = fit_states.the_end(site, catalog.get("snakes-and-ladders"))
    page.goto(end.path)
    page.locator(".panels").scroll_into_view_if_needed()
    page.locator(".chart").wait_for()
    assert_drawn_as_from_the_left(page, ".chart > svg")
