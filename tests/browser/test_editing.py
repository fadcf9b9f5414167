import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.editors import add_figure, edit_step, save, sign_in
from tests.browser.players import spot

pytestmark = pytest.mark.slow


def test_an_editor_builds_reorders_publishes_and_reverts_a_tutorial_by_mouse(page, visit, own_site):
    page.goto("/admin/tutorials/tutorial/add/")
    page.get_by_label("Game:").select_option(label="Ludo")
    page.get_by_label("Title").press_sequentially("Chasing")
    save(page)
    for title in ("Run", "Hide", "Hit"):
        page.get_by_role("link", name="Add a step at the end").click()
        page.locator("#id_title").fill(title)
        page.get_by_label("Opening text").fill(f"How to {title}.")
        if title == "Hit":
            draw_capture(page)
        save(page)

    rows = page.locator(".step-row")
    rows.nth(2).locator(".handle").drag_to(rows.nth(0), steps=20, target_position={"x": 20, "y": 5})
    expect(page.locator(".step-title")).to_have_text(["Hit", "Run", "Hide"])
    rows.nth(2).get_by_role("button", name="Move up").press("Enter")
    page.locator("#id_published").check()
    save(page)

    reader = visit("/ludo/tutorial/chasing?view=all", at=own_site)
    expect(reader.locator(".step h2")).to_have_text(["Hit", "Hide", "Run"])
    captured = "red=0,0,0,18 green=0,0,0,0 turn=green"
    expect(reader.locator(".board")).to_have_attribute("data-position", captured)

    edit_step(page, "/ludo/tutorial/chasing")
    page.get_by_role("button", name="A new game").click()
    expect(page.locator("#id_figures-0-moves")).to_have_value("")
    save(page)
    reader.reload()
    expect(reader.locator(".board")).not_to_have_attribute("data-position", captured)
    page.get_by_role("link", name="Hit", exact=True).last.click()
    page.get_by_role("link", name="History").click()
    page.locator("#change-history tbody a").nth(1).click()
    page.get_by_role("button", name="Restore this version").click()
    expect(page.locator("#id_figures-0-moves")).to_have_value("r4 m14")
    reader.reload()
    expect(reader.locator(".board")).to_have_attribute("data-position", captured)


def draw_capture(page):
    row = add_figure(page)

    def click(target):
        old = row.locator(".editor-board").element_handle()
        if isinstance(target, str):
            page.mouse.click(*spot(row.locator(".board"), "ludo", target))
        else:
            target.click()
        old.wait_for_element_state("hidden")

    for color in ("Green", "Yellow"):
        click(row.get_by_role("group", name="In play").get_by_role("button", name=color))
    for place in ("red:0", "red:14", "green:0", "green:5"):
        click(place)
    click(row.get_by_role("button", name="4", exact=True))
    click(row.get_by_role("button", name="Capture Green"))
    preview = page.frame_locator(".preview iframe")
    expect(preview.get_by_role("img", name=re.compile("Captured"))).to_be_visible()


def test_typed_text_outlasts_a_refusal_a_closed_tab_and_an_expired_sign_in(page):
    edit_step(page, "/snakes-and-ladders/tutorial#step-1")
    address, text = page.url, page.get_by_label("Opening text")
    text.fill("My words")
    row = add_figure(page)
    expect(row.get_by_label("Position")).not_to_have_value("")
    row.get_by_label("Position").fill("red=16")
    expect(row.locator(".field-position")).to_contain_text("Red cannot rest on 16")
    save(page)
    expect(text).to_have_value("My words")

    page, closed = page.context.new_page(), page
    closed.close()
    page.goto(address)
    expect(page.get_by_text("Your unsaved changes")).to_be_visible()
    expect(page.locator("#id_figures-1-position")).to_have_value("red=16")
    page.locator("#id_figures-1-position").fill("red=17")
    expect(page.locator("#figures-1 .board [data-token='red 17']")).to_be_attached()

    page.context.clear_cookies(name="sessionid")
    page.get_by_label("Caption").last.fill("Signed out")
    expect(page.get_by_role("link", name="Sign in again")).to_be_in_viewport()
    save(page)
    sign_in(page)
    expect(page.locator("#id_figures-1-position")).to_have_value("red=17")
    save(page)
    page.goto(address)
    expect(page.locator(".editor-board")).to_have_count(2)
    expect(page.get_by_label("Opening text")).to_have_value("My words")
    expect(page.get_by_text("Your unsaved changes")).to_be_hidden()


def test_a_picture_shows_in_the_preview_and_then_to_readers(page):
    edit_step(page, "/ludo/tutorial#step-1")
    row, photo = add_figure(page, "picture"), BytesIO()
    Image.effect_noise((3000, 2000), 60).save(photo, "JPEG", quality=95)
    upload = {"name": "box.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    row.get_by_label("Picture:", exact=True).set_input_files(upload)
    row.get_by_label("Alternative text").fill("The box")
    expect(page.frame_locator(".preview iframe").get_by_alt_text("The box")).to_be_attached()
    row.get_by_role("button", name="Move up").click()
    save(page)
    page.goto("/ludo/tutorial#step-1")
    expect(page.locator("#step-1 .figure").first.get_by_alt_text("The box")).to_be_visible()


@pytest.fixture
def tutorial(page):
    """The admin's address of a new copy of the Snakes & Ladders tutorial."""
    page.get_by_role("link", name="Learn Snakes & Ladders: Tutorial", exact=True).first.click()
    page.locator(".object-tools").get_by_role("button", name="Duplicate").click()
    expect(page.get_by_text("This is the copy")).to_be_visible()
    return page.url


def tab(page, address, link=""):
    other = page.context.new_page()
    other.goto(address)
    if link:
        other.get_by_role("link", name=link, exact=True).click()
        other.wait_for_load_state()
    return other


def titles(page):
    return page.locator(".step-title")


@pytest.mark.parametrize("link", ["The Board", "Add a step at the end"])
def test_the_text_of_a_closed_tab_outlasts_a_save_in_another(page, tutorial, link):
    closed, saved = tab(page, tutorial, link), tab(page, tutorial, link)
    closed.get_by_label("Opening text").fill("From the closed tab")
    saved.locator("#id_title").fill(link.removeprefix("Add a step at "))
    saved.get_by_label("Opening text").fill("From the saved tab")
    closed.close()
    save(saved)
    expect(saved.get_by_text("text that was never saved")).to_have_count(1)
    saved.get_by_role("link", name="Open its page").click()
    if link == "The Board":
        # It would cover newer text, so it waits to be asked for.
        restore = saved.get_by_role("button", name="Put it in the form")
        expect(restore).to_be_visible()
        expect(saved.get_by_label("Opening text")).to_have_value("From the saved tab")
        restore.click()
    expect(saved.get_by_label("Opening text")).to_have_value("From the closed tab")


def test_a_draft_follows_its_step_and_its_figures_whatever_the_route(page, tutorial):
    step = titles(page).nth(1).get_attribute("href")
    closed = tab(page, f"{step}?_changelist_filters=published__exact%3D1")
    closed.get_by_label("Opening text").fill("Mine")
    closed.locator("#id_figures-0-DELETE").check()
    colleague = tab(page, step)
    add_figure(colleague).get_by_label("Caption").fill("Theirs")
    expect(colleague.locator("#id_figures-2-position")).to_have_value("red=13 blue=3 turn=blue")
    colleague.locator("#figures-2").get_by_role("button", name="Move up").click()
    closed.close()
    save(colleague)

    page.goto(step)
    expect(page.get_by_label("Opening text")).to_have_value("Mine")
    expect(page.get_by_text("Diagram “Theirs” was added.")).to_be_visible()
    page.reload()
    expect(page.locator("#id_figures-0-DELETE")).to_be_checked()
    save(page)
    page.goto(step)
    expect(page.locator(".row-name")).to_have_text(["Diagram", "Exercise"])
    expect(page.locator("#id_figures-0-caption")).to_have_value("Theirs")


def test_a_tutorials_unsaved_order_and_ticks_come_back_and_meet_a_colleagues_work(page, tutorial):
    page.locator(".step-row").nth(1).get_by_role("button", name="Move up").click()
    page.locator(".step-row").nth(2).get_by_label("Published").uncheck()
    colleague = tab(page, tutorial)
    colleague.locator("#id_title").fill("Their title")
    save(colleague)
    page.reload()
    expect(page.get_by_text("Your unsaved changes")).to_be_visible()
    expect(page.locator("#id_title")).to_have_value("Their title")
    expect(page.locator(".step-row").nth(2).get_by_label("Published")).not_to_be_checked()

    colleague.goto(tutorial)
    colleague.get_by_role("link", name="Add a step after").nth(3).click()
    colleague.locator("#id_title").fill("Theirs")
    save(colleague)
    save(page)
    expect(page.get_by_text("The step “Theirs” was added.")).to_be_visible()
    save(page)
    page.goto(tutorial)
    expected = [
        "Rolling & Moving",
        "The Board",
        "Climbing Ladders",
        "Sliding Down Snakes",
        "Theirs",
    ]
    assert titles(page).all_inner_texts()[:5] == expected


def test_two_editors_of_one_game_keep_each_others_work(page):
    address = "/admin/tutorials/game/2/change/"
    first, second = tab(page, address), tab(page, address)
    first.get_by_label("Summary").fill("First")
    second.get_by_label("Facts line").fill("Second")
    save(first)
    save(second)
    expect(second.get_by_text("ed saved this while you were editing")).to_be_visible()
    save(second)
    page.goto("/ludo")
    expect(page.locator(".game")).to_contain_text(re.compile(r"Second\s+First"))


def test_steps_are_added_in_order_once_each_and_recovered_in_place(page, tutorial):
    before = titles(page).all_inner_texts()
    page.get_by_role("link", name="Add a step after").first.click()
    for title in ("Second", "Third"):
        page.locator("#id_title").fill(title)
        with page.expect_navigation():
            page.get_by_role("button", name="Save and add another").click()
    page.locator("#id_title").fill("Fourth")
    # The first click's post has arrived by the time of the second.
    page.evaluate("""async () => {
        const body = new FormData(step_form, step_form._save);
        await fetch(location.href, {method: "POST", body});
    }""")
    save(page)
    expected = [before[0], "Second", "Third", "Fourth", *before[1:]]
    expect(titles(page)).to_have_text(expected)

    for title in ("Second", "Fourth"):
        page.get_by_role("link", name=title, exact=True).last.click()
        page.get_by_role("link", name="Delete").click()
        page.get_by_role("button", name="Yes").click()
    page.get_by_role("link", name="Recover a deleted step").click()
    page.get_by_role("link", name="Fourth").click()
    page.get_by_role("button", name="Restore this version").click()
    page.goto(tutorial)
    expect(titles(page)).to_have_text([title for title in expected if title != "Second"])


def test_the_buttons_write_markdown(page, tutorial):
    page.get_by_role("link", name="Add a step at the end").click()
    page.get_by_label("Opening text").fill("Six")
    page.keyboard.press("ControlOrMeta+a")
    page.get_by_role("button", name="Bold").first.click()
    page.keyboard.press("ControlOrMeta+End")
    page.get_by_role("button", name="Table").first.click()
    preview = page.frame_locator(".preview iframe")
    expect(preview.locator("strong")).to_have_text("Six")
    expect(preview.get_by_role("table")).to_be_visible()


@pytest.mark.parametrize(
    ("button", "selection", "expected"),
    [
        ("Bold", [3, 8], "One **two**\nthree"),
        ("List", [0, 7], "- One two\n\nthree"),
        ("Table", [7, 7], "One two\n\n| Heading | Heading |\n| --- | --- |\n|  |  |\n\nthree"),
    ],
)
def test_a_button_leaves_the_words_around_it_alone(page, button, selection, expected):
    page.goto("/admin/tutorials/step/add/")
    box = page.get_by_label("Opening text")
    box.fill("One two\nthree")
    box.evaluate("(box, range) => box.setSelectionRange(...range)", selection)
    page.get_by_role("button", name=button, exact=True).first.click()
    expect(box).to_have_value(expected)


def test_enter_does_not_publish_a_draft(page, tutorial):
    titles(page).first.click()
    page.locator("#id_title").fill("Half done")
    with page.expect_navigation():
        page.get_by_role("button", name="Save as a draft").click()
    with page.expect_navigation():
        page.locator("#id_title").press("Enter")
    expect(page.get_by_text("The draft is saved")).to_be_visible()
    page.goto(tutorial)
    expect(titles(page).first).to_have_text("The Board")


def test_back_after_a_refusal_shows_the_step(page, tutorial):
    titles(page).first.click()
    page.get_by_label("Opening text").fill("![An image](a.png)")
    save(page)
    page.get_by_label("Opening text").fill("No image")
    save(page)
    page.go_back()
    expect(page.get_by_label("Opening text")).to_have_value("No image")


def test_a_double_click_duplicates_once(page, tutorial):
    count = titles(page).count()
    # The first click's post has arrived, but its page has not.
    page.route("**/duplicate/", lambda route: (route.fetch(), route.fulfill(status=204)))
    page.locator(".step-row").first.get_by_role("button", name="Duplicate").dblclick(delay=200)
    page.wait_for_timeout(1000)
    page.goto(tutorial)
    expect(titles(page)).to_have_count(count + 1)
