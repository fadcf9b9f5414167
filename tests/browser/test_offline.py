import signal

import pytest
from playwright.sync_api import expect

from tests.servers import eventually

ADD = """
from tutorials.models import Tutorial
lesson = Tutorial.objects.get(game__slug="checkers", slug="tutorial")
step = lesson.steps.create(title="Two jumps", key="two", text="As it was.", order=99)
step.figures.create(
    kind="exercise", prompt="Take two.", goal="chosen", right="27x18+18x9", hint="Look left.",
    position="black=1,14,23,24 white=27,30 turn=white",
)
"""
EDIT = """
from tutorials.models import Step
Step.objects.filter(key="two").update(text="As it is now.")
"""
LESSON = "/checkers/tutorial#two"
SAVED = """async () => (await Promise.all((await caches.keys()).map(
    async (name) => (await (await caches.open(name)).keys()).map(({url}) => new URL(url).pathname)
))).flat()"""


def run(site, code):
    result = site.manage("shell", "--no-imports", "--command", code)
    assert result.returncode == 0, result.stderr


def save(page):
    button = page.locator("[data-offline]")
    expect(button).to_contain_text("MB")
    button.dblclick()
    expect(button).to_have_attribute("data-offline", "saved", timeout=90_000)


def spot(form, place):
    return form.locator(f'.spots [data-place="{place}"]')


def answer(page):
    """The words after each of: a tap that is refused, two misses, and the two right jumps."""
    page.get_by_role("link", name="Try it").click()
    form, words = page.locator(".exercise:visible"), []
    spot(form, "30").click()
    spot(form, "26").click()
    words.append(form.locator(".refused").inner_text())
    for number, (start, end, verdict) in enumerate(
        [(27, 20, "wrong"), (27, 20, "wrong"), (27, 18, "more"), (18, 9, "right")]
    ):
        form.evaluate("form => form.dataset.old = ''")
        # The same taps again at once would be a double tap.
        page.wait_for_timeout(600 * (number == 1))
        for place in (start, end)[verdict == "right" :]:
            spot(form, str(place)).click()
        expect(form).not_to_have_attribute("data-old", "")
        expect(form).to_have_attribute("data-verdict", verdict)
        words.append(form.locator(".verdict").inner_text())
    return words


@pytest.mark.slow
def test_a_saved_game_is_read_and_answered_with_no_server_and_then_shows_an_edit(new_site, visit):
    site = new_site()
    run(site, ADD)
    page = visit(LESSON, at=site, flaky=True)
    online = answer(page)
    assert len(set(online)) == 5
    page.goto("/checkers/local")
    page.locator(".start .button").click()
    page.wait_for_url("**/play/**")
    match = page.url
    page.goto("/checkers")
    save(page)
    page.goto(match)
    site.kill()

    page.goto("/")
    expect(page.locator("[data-copy]")).to_be_visible()
    expect(page.locator(".unfinished")).to_have_count(0)
    page.goto(LESSON)
    expect(page.get_by_text("As it was.")).to_be_visible()
    assert answer(page) == online
    for address in (match, "/admin/", "/ludo/rules", "/search?q=jump"):
        page.goto(address)
        expect(page.get_by_role("heading", name="This page needs the network")).to_be_visible()
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("link", name="Must I jump?")).to_be_visible()
    assert not [path for path in page.evaluate(SAVED) if "/play/" in path or "admin" in path]

    run(site, EDIT)
    site.start()
    before = page.evaluate("caches.keys()")
    page.goto(LESSON)
    expect(page.get_by_text("As it is now.")).to_be_visible()
    expect(page.locator("[data-copy]")).to_have_count(0)
    eventually(lambda: not set(before) & set(page.evaluate("caches.keys()")))
    site.kill()
    page.reload()
    expect(page.get_by_text("As it is now.")).to_be_visible()

    page.goto("/my/offline")
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("Nothing is saved yet.")).to_be_visible()
    assert page.evaluate(SAVED) == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


@pytest.mark.slow
def test_a_site_that_hangs_gives_way_to_the_copy(new_site, visit):
    site = new_site()
    page = visit("/ludo", at=site, flaky=True)
    save(page)
    site.process.send_signal(signal.SIGSTOP)
    page.goto("/ludo/rules")
    expect(page.locator("[data-copy]")).to_be_visible()
    page.goto("/ludo/local", timeout=40_000)
    expect(page.get_by_role("heading", name="This page needs the network")).to_be_visible()


@pytest.mark.slow
def test_a_save_that_fails_says_so_and_keeps_nothing(new_site, visit):
    site = new_site()
    page = visit("/chess", at=site, flaky=True)
    button = page.locator("[data-offline]")
    button.click()
    page.wait_for_function("() => document.querySelector('.take-along progress').value > 0")
    site.kill()
    expect(page.locator("[data-when=failed]")).to_be_visible()
    assert page.evaluate(SAVED) == []


def test_a_browser_that_cannot_save_has_no_button(visit):
    page = visit("/healthz")
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto("/ludo")
    expect(page.locator("[data-offline]")).to_have_count(0)
