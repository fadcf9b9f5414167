import re

import pytest
from playwright.sync_api import expect

from games import catalog
from tests.browser.players import PHONE, SNAKES, spot
from tutorials import shipped
from tutorials.files import syntax
from tutorials.models import Figure

TUTORIAL = f"/{SNAKES}/tutorial"


def expect_step(page, number):
    expect(page.locator(".step:visible")).to_have_id(f"step-{number}")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_tutorial_is_read_a_step_at_a_time_and_on_one_page(visit, scripts):
    page = visit(f"{TUTORIAL}#step-3", java_script_enabled=scripts)
    requests = []
    page.on(
        "request", lambda request: request.resource_type != "other" and requests.append(request)
    )
    expect_step(page, 3)
    page.get_by_role("link", name="Next").click()
    expect_step(page, 4)
    page.get_by_role("link", name="6", exact=True).click()
    page.get_by_role("link", name="Previous").click()
    expect_step(page, 5)
    page.go_back()
    expect_step(page, 6)
    page.go_forward()
    assert (requests, page.evaluate("scrollY")) == ([], 0)
    page.reload()
    expect_step(page, 5)

    page.get_by_text("Show all steps on one page").click()
    expect(page.locator(".step:visible")).to_have_count(7)
    expect(page.locator("#step-5 h2")).to_be_in_viewport()
    page.get_by_text("Show one step at a time").click()
    expect_step(page, 5)

    for anchor, number in (("step-99", 1), ("climbing-ladders", 3), ("step-7", 7)):
        page.goto(f"{TUTORIAL}#{anchor}")
        expect_step(page, number)
    page.get_by_role("link", name="Play a game").click()
    expect(page).to_have_url(re.compile("/local$"))


def test_arrow_keys_change_step_without_moving_the_page(visit):
    page = visit(TUTORIAL, **PHONE)
    page.evaluate("scrollTo(0, 150)")
    for key, number in (("ArrowRight", 2), ("ArrowRight", 3), ("ArrowLeft", 2)):
        page.keyboard.press(key)
        expect_step(page, number)
        assert page.evaluate("scrollY") == 150
    assert page.context.cookies() == []


def test_leaving_the_one_page_view_opens_the_step_that_was_scrolled_to(visit):
    page = visit(f"{TUTORIAL}?view=all#step-2")
    page.locator("#step-6").evaluate("step => step.scrollIntoView()")
    page.get_by_text("Show one step at a time").click()
    expect_step(page, 6)


def test_a_printout_has_every_step(visit):
    page = visit(f"{TUTORIAL}#step-3")
    page.emulate_media(media="print")
    expect(page.locator(".step .figure:visible")).to_have_count(7)


def test_a_diagram_plays_its_moves_and_is_then_as_it_was(visit):
    page = visit(f"{TUTORIAL}#step-3", reduced_motion="no-preference")
    board = page.locator("#step-3 .board").first
    drawing = board.inner_html()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(board.locator("[data-token='red 0']")).to_be_attached()
    expect(board).not_to_contain_class("animating")
    assert board.inner_html() == drawing


@pytest.mark.parametrize("slug", catalog.GAMES)
def test_every_shipped_exercise_is_solved_by_touch_and_remembered(visit, slug):
    blocks = syntax.scan((shipped.CONTENT / slug / "tutorial.md").read_text("utf-8"))
    figures = [Figure(**b.values) for b in blocks if getattr(b, "name", "") == "exercise"]
    page = visit(f"/{slug}/tutorial?view=all", **PHONE)
    expect(page.locator(".exercise")).to_have_count(len(figures))
    for index, figure in enumerate(figures):
        form, exercise = page.locator(".exercise").nth(index), figure.exercise(catalog.get(slug))
        answer = exercise.solutions[-1]
        if exercise.form == "roll":
            form.locator(f"[value={answer}]").tap()
        else:
            place = (
                answer
                if exercise.form == "landing"
                else exercise.judge(answer).plies[0].trips[0].path[0]
            )
            form.locator(".board").evaluate("board => board.scrollIntoView({block: 'center'})")
            page.touchscreen.tap(*spot(form.locator(".board"), slug, place))
        expect(form).to_have_attribute("data-verdict", "right")
    expect(page.locator("#live_region")).to_contain_text("Right!")
    page.goto(f"/{slug}/tutorial#step-4")
    expect(page.locator(".exercise.is-solved")).to_have_count(len(figures))
    title = page.locator("#step-4 h2").inner_text()
    page.goto("/")
    page.get_by_role("link", name=f"Continue reading: {title}").click()
    expect_step(page, 4)
    assert page.context.cookies() == []


@pytest.mark.parametrize("scripts", [True, False])
def test_an_exercise_is_missed_twice_and_solved_by_keyboard(visit, scripts):
    page = visit(f"{TUTORIAL}#step-3", java_script_enabled=scripts)
    form = page.locator("#step-3 .exercise")
    for face, words in ((1, "landed on 26"), (2, "Solution: Roll a 3"), (3, "Up the ladder to 84")):
        form.get_by_role("button", name=f"Roll a {face}").press("Enter")
        expect(form).to_contain_text(words)
        expect_step(page, 3)
    expect(form).to_have_attribute("data-verdict", "right")
    if scripts:
        expect(form.get_by_role("button", name="Roll a 3")).to_be_focused()
