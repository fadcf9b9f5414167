"""A picture is sent once, shows how far it has got, and outlasts an expired sign-in."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.editors import add_figure, edit_step, save, sign_in

pytestmark = pytest.mark.slow

HELD = """async () => {
    const done = (request) => new Promise((resolve) => { request.onsuccess = resolve; });
    const { target } = await done(indexedDB.open("unsent"));
    const count = target.result.transaction("pictures").objectStore("pictures").count();
    return (await done(count)).target.result;
}"""


def photo(side=600):
    content = BytesIO()
    Image.effect_noise((side, side), 60).save(content, "JPEG", quality=95)
    return {"name": "box.jpg", "mimeType": "image/jpeg", "buffer": content.getvalue()}


def choose(page, step, file):
    edit_step(page, f"/ludo/tutorial#step-{step}")
    row = add_figure(page, "picture")
    row.get_by_label("Picture:", exact=True).set_input_files(file)
    return row


def limit_uploads(page, bytes_a_second):
    session = page.context.new_cdp_session(page)
    speeds = {"downloadThroughput": -1, "uploadThroughput": bytes_a_second}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speeds})


def test_a_slow_upload_shows_progress_goes_once_and_is_waited_for(page):
    page.add_init_script("""{
        const fetch = window.fetch;
        window.fetch = (address, { body }) => {
            if ([...body.values()].some((value) => value.size)) throw new Error("Sent again");
            return fetch(address, { method: "POST", body });
        };
    }""")
    uploads = []
    page.on("request", lambda request: "/upload/" in request.url and uploads.append(request))
    limit_uploads(page, 60_000)
    row = choose(page, 1, photo())
    page.wait_for_function("() => document.querySelector('.upload-status progress').value > 0")
    row.get_by_label("Alternative text").fill("The box")
    page.get_by_label("Opening text").fill("Typed meanwhile")
    expect(page.frame_locator(".preview iframe").get_by_text("Typed meanwhile")).to_be_visible()
    expect(row.get_by_role("progressbar", name="Uploading “box.jpg”…")).to_be_visible()
    with page.expect_request(lambda request: request.is_navigation_request()) as saving:
        save(page)
    assert (len(uploads), "box.jpg" in saving.value.post_data) == (1, False)
    page.goto("/ludo/tutorial#step-1")
    expect(page.get_by_alt_text("The box")).to_be_attached()


@pytest.mark.parametrize(
    ("size", "reason"), [(9, "That file is no picture"), (20 * 2**20 + 1, "at most 20 MB")]
)
def test_a_refusal_stays_beside_the_field(page, size, reason):
    row = choose(page, 2, photo() | {"buffer": bytes(size)})
    expect(row.get_by_role("status").last).to_contain_text(reason)
    with page.expect_response("**/preview/"):
        row.get_by_label("Caption").fill("More")
    expect(row.get_by_role("status").last).to_contain_text(reason)


@pytest.mark.parametrize(("step", "side"), [(3, 600), (4, 2000)], ids=["small", "over 2.5 MB"])
def test_a_picture_chosen_after_the_sign_in_expired_comes_back(page, step, side):
    edit_step(page, f"/ludo/tutorial#step-{step}")
    row = add_figure(page, "picture")
    expect(page.frame_locator(".preview iframe").locator(".step")).to_be_visible()
    page.context.clear_cookies(name="sessionid")
    row.get_by_label("Picture:", exact=True).set_input_files(photo(side))
    expect(row).to_contain_text("“box.jpg” is not uploaded yet")
    save(page)
    sign_in(page)
    expect(page.get_by_text("“box.jpg” is uploaded.")).to_be_visible()
    page.get_by_label("Alternative text").last.fill(f"Box {step}")
    save(page)
    assert page.evaluate(HELD) == 0
    page.goto(f"/ludo/tutorial#step-{step}")
    expect(page.get_by_alt_text(f"Box {step}")).to_be_attached()


def test_a_cover_is_sent_after_signing_in_again_in_another_tab(page, editors_cookie):
    page.goto("/admin/tutorials/game/add/")
    page.get_by_label("Name:", exact=True).press_sequentially("Tafl")
    page.context.clear_cookies(name="sessionid")
    page.get_by_label("New cover").set_input_files(photo())
    expect(page.get_by_role("link", name="Sign in again")).to_be_visible()
    page.context.add_cookies([editors_cookie])
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("“box.jpg” is uploaded.")).to_be_visible()
    for label in ("Facts", "Summary"):
        page.get_by_label(label).fill("Old")
    save(page)
    page.get_by_role("link", name="Tafl").last.click()
    expect(page.locator(".field-picture img")).to_be_visible()
