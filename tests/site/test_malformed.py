"""Sends malformed values to every public address and form field. None may give a 500."""

from random import Random
from urllib.parse import quote

import pytest
from django.urls import URLResolver, get_resolver

from games import catalog
from tests.pages import Page
from tests.tutorials.editors import ADD_STEP, change_page, form
from tests.visitors import Visitor
from tutorials.models import Step

VALUES = [
    *(
        b"",
        b" ",
        b"\0",
        b"a\0b",
        b"\xff\xfe",
        b"\xed\xa0\x80",
        b"-1",
        b"1e9",
        b"../..",
        b"\r\nX: y",
    ),
    *(b"9" * 30, b"9" * 5000, b"x" * 70_000, b"%s%(x)s{0}", b"<svg/onload=x>", b"red=", b"r6:"),
    *(text.encode() for text in ("٣", "²", "r٦", "red=٣ blue=0", "🎲", "\u202e", "ß" * 6)),
]
QUERY = (
    "position moves show arrows marks size view exercise answer identity misses "
    "version hint code page p to taps so_far streak at move guess do side level "
    "theme after again day due q game answers message"
)
POSTED = "action seat coach computers position name next served shortcut think file"


def send(client, method, path, pairs):
    body = "&".join(f"{quote(name)}={quote(value)}" for name, value in pairs)
    if method == "GET":
        return client.get(path, QUERY_STRING=body)
    return client.post(path, body, "application/x-www-form-urlencoded")


def batter(client, method, path, good, names, per_name=None):
    """Spoil each field in turn, sometimes giving it twice, and return the statuses."""
    random, statuses = Random(f"{method} {sorted(names)}"), set()
    for name in sorted(names):
        for value in random.sample(VALUES, per_name or len(VALUES)):
            kept = [(k, v) for k, v in good.items() if k != name or random.random() < 0.3]
            pairs = [
                (k, each) for k, v in kept for each in (v if isinstance(v, list) else [v or ""])
            ]
            statuses.add(send(client, method, path, [*pairs, (name, value)]).status_code)
    return statuses


def public_views(patterns):
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield pattern.callback
        elif pattern.app_name != "admin":
            yield from public_views(pattern.url_patterns)


@pytest.fixture
def addresses(db, settings):
    settings.RATE_LIMIT = 0
    host = Visitor().start(where="online")
    room, secret = host.path, host.match.seating["red"].secret
    return [
        *("/", "/admin", "/feedback", "/healthz", "/robots.txt", "/sitemap.xml", "/favicon.ico"),
        *("/my/progress", "/my/offline", "/search", "/service-worker.js", "/manifest.webmanifest"),
        "/ludo/offline.json",
        *("/join", "/forget", "/uploads/none.webp", "/ludo", "/ludo/rules", "/ludo/learn/capture"),
        *(
            "/ludo/tutorial/tutorial",
            "/ludo/tutorial/rules/card.png",
            "/ludo/local",
            "/ludo/first-game",
            "/ludo/print",
            "/ludo/online",
        ),
        *(
            "/checkers/refusal",
            "/ludo/practice",
            "/ludo/daily",
            f"/checkers/practice/{min(catalog.puzzles(catalog.get('checkers')).bank)}",
            "/snakes-and-ladders/practice/ladder/cmVkPTA",
            "/checkers/diagram.svg",
            "/ludo/analysis",
            "/ludo/analysis/record",
            "/ludo/analysis/review",
            "/ludo/analysis/set-up",
        ),
        *(
            "/ludo/diagram.svg",
            "/ludo/diagram.png",
            "/ludo/diagram.json",
            Visitor().start().path,
            room,
        ),
        *(f"{room}/{end}" for end in ("events", "card.png", "replay/0", f"seat/{secret}")),
        *(
            f"{room}/{end}"
            for end in ("record", "review", "dice", "panels", "dismiss", f"seat/{secret}/qr.svg")
        ),
    ]


def test_the_list_of_addresses_reaches_every_public_view(addresses):
    resolver = get_resolver()
    reached = {resolver.resolve(address).func for address in addresses}
    assert reached == set(public_views(resolver.url_patterns))


@pytest.mark.slow
def test_malformed_paths_and_queries(client, addresses):
    good = {"size": "16", "exercise": "try_capturing_2", "answer": "m4"}
    for path in addresses:
        names = Random(0).sample(QUERY.split(), 1) if "card" in path else QUERY.split()
        assert max(batter(client, "GET", path, good, names, per_name=2)) < 500
        parts = path.split("/")
        for index in range(1, len(parts)):
            for value in Random(path.count("/") + index).sample(VALUES, 6):
                spoiled = "/".join([*parts[:index], quote(value), *parts[index + 1 :]])
                assert client.get(spoiled).status_code < 500


@pytest.mark.slow
def test_malformed_form_fields(client, addresses):
    games = [address for address in addresses if address.rpartition("/")[0] == "/ludo/play"]
    for path in [
        "/feedback",
        "/admin/login/",
        "/ludo/local",
        "/ludo/online",
        "/ludo/analysis",
        *games,
    ]:
        good = Page(client.get(path)).fields | {"action": "roll", "message": "Hi"}
        good.pop("csrfmiddlewaretoken", None)
        assert max(batter(client, "POST", path, good, {*good, *POSTED.split()}, per_name=5)) < 500


@pytest.mark.slow
def test_malformed_values_in_the_editors_pages(editor):
    step = Step.objects.first()
    good = form(editor, change_page(step)) | {"tutorial": str(step.tutorial_id)}
    names = [name for name in good if "__prefix__" not in name and "-1-" not in name]
    for path in (change_page(step), f"/admin/tutorials/step/{step.pk}/preview/"):
        assert max(batter(editor, "POST", path, good, names, per_name=1)) < 500
    board = {"tutorial": good["tutorial"], "kind": "diagram", "tool": "mark", "command": "tap 9 9"}
    names = [*board, "position", "moves", "arrows", "marks", "picked", "goal", "number"]
    assert batter(editor, "POST", "/admin/tutorials/step/board/", board, names, per_name=8) == {200}
    assert batter(editor, "GET", ADD_STEP, {}, ["tutorial", "after", "number"], per_name=8) == {200}
