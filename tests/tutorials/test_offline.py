import gzip
import json
from io import BytesIO

import pytest
from PIL import Image

from tests.pages import Page
from tests.tutorials.editors import upload
from tutorials import pictures
from tutorials.models import Game, Step, Tutorial

HTMX = {"HX-Request": "true"}


def listed(client, slug):
    return client.get(f"/{slug}/offline.json").json()


def content(response):
    assert response.status_code == 200
    return response.getvalue()


def test_the_list_has_all_that_a_games_pages_need_and_its_size_is_about_right(client):
    listing = listed(client, "checkers")
    files = listing["files"]
    assert {"/", "/my/offline", "/checkers", "/checkers/rules", "/privacy"} <= set(files)
    assert {"/checkers/tutorial/strategy?view=all", "/static/js/board/hand.js"} <= set(files)
    assert "/static/fonts/FredokaOne-Regular.ttf" in files
    assert not [each for each in files if "admin" in each or "/play/" in each]
    megabytes = sum(len(content(client.get(each))) for each in files) / 2**20
    assert float(listing["size"].split()[1]) == pytest.approx(megabytes, rel=0.2)


def test_an_editors_pages_and_pictures_are_listed_but_no_draft(editor):
    file = BytesIO()
    Image.new("RGB", (2000, 1000)).save(file, "PNG")
    name = pictures.store(upload("stones.png", file.getvalue())).name
    game = Game.objects.create(name="Go", slug="go")
    lesson = game.tutorials.create(slug="eyes", title="Eyes", published=True)
    lesson.steps.create(title="Two").figures.create(kind="picture", file=name, alt="Stones")
    hidden = lesson.steps.create(title="Secret", published=False)
    hidden.figures.create(kind="quiz", prompt="Alive?", options="right: Yes\nwrong: No")
    game.tutorials.create(slug="ko", title="Ko")
    files = listed(editor, "go")["files"]
    assert len([each for each in files if each.startswith("/uploads/")]) == 2
    own = [each for each in files if each.startswith("/go/")]
    assert own == ["/go/tutorial/eyes", "/go/tutorial/eyes?view=all"]
    assert editor.get("/go/tutorial/eyes?answers=try_secret_1").status_code == 404


def test_only_an_edit_to_what_is_saved_gives_the_list_a_new_edition(client, snakes):
    before = listed(client, "snakes-and-ladders")["edition"]
    Step.objects.filter(tutorial__game__slug="ludo").update(text="Another game’s.")
    assert listed(client, "snakes-and-ladders")["edition"] == before
    snakes.steps.update(text="New.")
    assert listed(client, "snakes-and-ladders")["edition"] != before


def saved_replies(client, slug):
    for address in (each for each in listed(client, slug)["files"] if "?answers=" in each):
        path, _mark, exercise = address.partition("?answers=")
        yield path, exercise, json.loads(gzip.decompress(content(client.get(address))))


@pytest.mark.parametrize(
    "slug",
    ["checkers", *(pytest.param(each, marks=pytest.mark.slow) for each in ("backgammon", "ludo"))],
)
def test_every_saved_reply_is_the_sites_own_and_leads_only_to_saved_ones(client, slug):
    verdicts = set()
    for path, exercise, saved in saved_replies(client, slug):
        for so_far, replies in saved["replies"].items():
            for number, (answer, by_misses) in enumerate(replies.items()):
                misses = number % 3
                reply = by_misses[min(misses, len(by_misses) - 1)]
                query = {"exercise": exercise, "answer": answer, "so_far": so_far, "misses": misses}
                assert reply == client.get(path, query, headers=HTMX).text
                page = Page(reply)
                verdicts |= set(page.values("data-verdict"))
                offered = set(page.values("value", name="answer"))
                assert offered <= set(saved["replies"][page.fields.get("so_far", "")])
    assert {"right", "wrong"} <= verdicts


def test_the_reason_for_a_refused_tap_is_saved_too(client):
    rules = Tutorial.objects.get(game__slug="checkers", slug="rules")
    position = "black=1,14 white=18,30 turn=white"
    step = rules.steps.create(title="Jump")
    step.figures.create(kind="exercise", prompt="Go.", position=position, goal="capture")
    saved = json.loads(gzip.decompress(client.get("/checkers/rules?answers=try_jump_1").content))
    for taps in ("30", "30 26", "1", "18 15"):
        reasons = saved["refusals"][""]
        online = client.get("/checkers/refusal", {"position": position, "taps": taps}).text
        assert reasons.get(taps, reasons[taps.split()[-1]]) == online


def test_the_saved_replies_have_a_type_that_webkit_unpacks(client):
    address = next(each for each in listed(client, "ludo")["files"] if "?answers=" in each)
    assert client.get(address)["Content-Type"] == "application/octet-stream"


def test_the_site_can_be_installed(client):
    [address] = Page(client.get("/ludo")).values("href", rel="manifest")
    manifest = json.loads(client.get(address).content)
    assert (manifest["name"], manifest["start_url"]) == ("Board Games", "/")
    sizes = {
        icon["sizes"]: Image.open(BytesIO(content(client.get(icon["src"])))).size
        for icon in manifest["icons"]
    }
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
