"""Asking about a rule, and having a step read aloud."""

import pytest
from playwright.sync_api import expect

VOICE = """
window.said = [];
speechSynthesis.speak = (utterance) => said.push(utterance);
speechSynthesis.cancel = () => said.splice(0);
"""


def test_answers_come_while_typing_and_lead_to_their_place(visit):
    page = visit("/")
    page.get_by_role("searchbox").press_sequentially("draughts huff")
    first = page.locator("[data-result]").first
    expect(first).to_contain_text("What is huffing?")
    expect(page.locator("#live_region")).to_contain_text("found")
    first.get_by_role("link").click()
    expect(page.locator(":target")).to_contain_text("An old rule")
    expect(page.locator(":target")).to_be_in_viewport()
    page.go_back(wait_until="commit")
    page.reload()
    expect(first).to_contain_text("What is huffing?")


def test_a_reworded_questions_address_still_leads_to_its_step(visit):
    page = visit("/checkers/rules#quick-answers_gone")
    expect(page.get_by_role("heading", name="Quick answers")).to_be_in_viewport()


def test_asking_at_the_table_leaves_the_game_alone(visit):
    page = visit("/ludo/local")
    page.locator(".start .button").click()
    version = page.locator("[name=version]")
    before, address = version.input_value(), page.url
    page.get_by_role("searchbox").press_sequentially("r u 6 roll again\n")
    with page.expect_popup() as opened:
        page.locator("[data-result] a").first.click()
    assert "/ludo/" in opened.value.url
    page.locator(".roll").click()
    expect(version).to_have_value(str(int(before) + 1))
    assert page.url == address
    expect(page.get_by_role("searchbox")).to_have_value("r u 6 roll again")


def test_a_number_in_a_question_is_no_roll(visit):
    page = visit("/backgammon/local")
    page.locator("label:has([name=dice][value=own])").click()
    page.locator(".start .button").click()
    before = page.locator("[name=version]").input_value()
    page.get_by_role("link", name="Ask about a rule").click()
    page.keyboard.type("must I play the 6 before the 3")
    expect(page.locator("[data-result]").first).to_be_visible()
    expect(page.locator("[name=version]")).to_have_value(before)


def listening(visit, path):
    page = visit("/healthz")
    page.add_init_script(VOICE)
    page.goto(path)
    return page


def said(page):
    return page.evaluate("said.map(({text}) => text).join(' ')")


def test_a_step_is_read_only_when_asked_and_no_longer_once_it_is_left(visit):
    page = listening(visit, "/checkers/tutorial#step-3")
    assert said(page) == ""
    button = page.get_by_role("button", name="Read to me")
    button.dblclick()
    assert said(page).startswith("Jumping To take a black piece")
    assert "White jumps from 22 to 15" in said(page)
    assert "Watch" not in said(page)
    expect(button).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Next", exact=True).click()
    expect(button).to_have_attribute("aria-pressed", "false")
    page.wait_for_function("() => said.length === 0")


WRITTEN = {
    "checkers": ("11-15, or 32x23x14.", "11 to 15, or 32 jumps to 23, then to 14."),
    "snakes-and-ladders": ("28→84 for 2–4.", "28 to 84 for 2 to 4."),
    "nine-mens-morris": ("g4-g1xa7.", "G4 to G1 takes A7."),
    "backgammon": ("3–1 is 8/5 6/5, or 24/18/13.", "3 and 1 is 8 to 5, 6 to 5, or 24 to 18 to 13."),
    "chess": (
        "Nf3, Bxc6+, exd5, O-O, e8=Q#. To a3 (Na3).",
        "knight to F3, bishop takes C6, check, pawn e takes D5, castles on the king’s side, "
        "E8, the pawn becomes a queen, checkmate. To A3.",
    ),
}


@pytest.mark.parametrize("slug", WRITTEN)
def test_moves_are_spoken_as_a_person_says_them(visit, slug):
    written, spoken = WRITTEN[slug]
    page = listening(visit, f"/{slug}/tutorial")
    page.locator(".lead p").first.evaluate("(p, text) => p.textContent = text", written)
    page.get_by_role("button", name="Read to me").click()
    assert spoken in " ".join(said(page).split())
