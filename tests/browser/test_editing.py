import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.players import spot

MAKE_EDITOR = """
from django.contrib.auth.models import Group, User
User.objects.create_user("ed", password="secret", is_staff=True).groups.set(Group.objects.all())
"""


@pytest.fixture
def own_site(new_site):
    site = new_site()
    assert site.manage("shell", "--command", MAKE_EDITOR).returncode == 0
    return site


def sign_in(page):
    page.get_by_label("Username").fill("ed")
    page.get_by_label("Password").fill("secret")
    page.get_by_role("button", name="Log in").click()


@pytest.fixture
def page(own_site, visit):
    page = visit("/admin/", at=own_site, viewport={"width": 1280, "height": 900})
    sign_in(page)
    return page


def save(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Save", exact=True).first.click()


def add_figure(page, kind="diagram"):
    page.get_by_role("button", name=f"Add a {kind}").click()
    return page.locator("#figures-group .inline-related:visible").last


def edit_step(page, address):
    page.goto(address)
    page.get_by_role("link", name="Edit this step").click()
    expect(page.locator(".editor-board").first).to_be_visible()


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

    rows = page.locator("#steps-group tr.has_original")
    rows.nth(2).locator("td.original p").drag_to(
        rows.nth(0), steps=20, target_position={"x": 20, "y": 5}
    )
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
