import re

import pytest
from playwright.sync_api import expect

from tests.browser.learners import stored


def switch(page, name):
    page.locator(".languages summary").click()
    page.locator(".languages").get_by_role("link", name=name).click()


def test_a_switch_keeps_the_place_and_the_progress(visit):
    page = visit("/checkers/tutorial#step-3")
    switch(page, "हिन्दी")
    expect(page).to_have_url(re.compile("/hi/checkers/tutorial#step-3$"))
    page.locator(".pager:visible [rel=next]").click()
    expect(page.locator(".step:visible")).to_have_id("step-4")
    [(name, progress)] = stored(page).items()
    assert (name, len(progress["read"])) == ("progress /checkers/tutorial", 2)
    page.goto("/es/")
    expect(page.locator("#resume")).to_have_attribute("href", re.compile("^/es/checkers/tutorial#"))
    expect(page.locator("#resume span")).to_have_text("Damas")


def test_without_scripts_each_step_has_its_own_switch(visit):
    page = visit("/es/checkers/tutorial#step-3", java_script_enabled=False)
    page.locator(".step:visible").get_by_role("link", name="English").click()
    expect(page.locator(".step:visible h2")).to_have_text("Jumping")


def test_a_quick_answer_has_one_address_in_every_language(visit):
    page = visit("/checkers/rules#quick-answers_must-i-jump")
    page.locator(".tongues a[lang=es]").evaluate("link => link.click()")
    expect(page.locator(":target")).to_contain_text("¿")
    expect(page.locator(":target")).to_have_id("quick-answers_must-i-jump")


@pytest.mark.slow
def test_a_translation_is_previewed_while_it_is_typed_and_outlasts_a_reload(page):
    page.goto("/admin/tutorials/step/1/change/")
    page.get_by_role("link", name="Español").click()
    page.get_by_label("Title").fill("Mi tablero")
    heading = page.frame_locator("iframe").get_by_role("heading", name="Mi tablero")
    expect(heading).to_be_visible()
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("Mi tablero")
    expect(heading).to_be_visible()
    page.get_by_role("button", name="Save", exact=True).click()
    page.goto("/es/snakes-and-ladders/tutorial")
    expect(page.get_by_role("heading", name="Mi tablero")).to_be_visible()
