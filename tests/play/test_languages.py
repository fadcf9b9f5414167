"""Playing and studying in another language. These hold whatever the catalogs have translated."""

import re
from datetime import timedelta
from urllib.parse import urlencode

import pytest
from django.core import serializers
from django.utils import timezone, translation
from django.utils.translation import trans_real

from games import catalog
from games.phrasing import side_name, turn_headline
from games.play.models import Action, Match, Review, Seat
from games.web import languages, wording
from tests.play.coaching import BLUNDERS
from tests.play.dice import load
from tests.visitors import Visitor

pytestmark = pytest.mark.django_db

#: Yellow must block in column d.
BLOCK = "red=a1,b1,c1 yellow=a2,b2 turn=yellow"
ADDRESS = re.compile(r"(?:http://testserver)?(/[\w-]*)(?:[/?#]\S*)?")
#: What Spanish makes of 0.5.
DECIMAL_COMMA = re.compile(r"-?\d+,\d+")


@pytest.fixture
def marked(monkeypatch):
    """Put a mark before each message in Spanish, to show where its words end up."""
    spanish = trans_real.translation("es")
    gettext = spanish.gettext
    monkeypatch.setattr(spanish, "gettext", lambda message: _mark(message, gettext(message)))


def _mark(message, translated):
    # Django looks for its separator to tell that a message with a context has no translation.
    return translated if "\x04" in message else f"¡¡{translated}"


def check(visitor):
    """The page leads only to Spanish addresses, and no number in its markup is localized."""
    assert visitor.status == 200
    assert visitor.path.startswith("/es/")
    values = [
        (name, value)
        for _tag, attributes in visitor.page.elements
        # A link to another language says so.
        if "hreflang" not in attributes
        for name, value in attributes.items()
    ]
    found = {found[1]: found[0] for _name, value in values if (found := ADDRESS.fullmatch(value))}
    assert found.pop("/es")
    assert [each for first, each in found.items() if first[1:] not in languages.UNPREFIXED] == []
    assert [pair for pair in values if DECIMAL_COMMA.fullmatch(pair[1])] == []
    return visitor


def room():
    return Visitor().start("es/ludo", where="online", players=2)


def seat_link(visitor):
    return visitor.page.values("value", id="seat_address")[0]


@pytest.mark.parametrize("slug", catalog.GAMES)
def test_each_games_pages_keep_their_language(slug):
    player = Visitor()
    for page in ("local", "computer", "online", "analysis/set-up", "practice", "first-game"):
        check(player.open(f"/es/{slug}/{page}"))
    game = check(player.send()).path
    for page in ("", "/replay/0"):
        check(player.open(game + page))


def test_a_finished_game_its_review_and_its_rematch_keep_their_language():
    player = check(Visitor().start("es/four-in-a-row", BLOCK).do("g", "d"))
    game = player.path
    check(player.open(f"{game}/review"))
    assert check(player.review(f"{game}/review")).page.values("data-moment")
    check(player.press(show="answer"))
    check(player.open(f"/es/four-in-a-row/analysis?{urlencode({'position': BLOCK})}"))
    assert check(player.open(game).do("rematch")).path != game


def test_each_player_of_an_online_game_has_their_own_language():
    host = check(room())
    plain = host.path.removeprefix("/es")
    guest = Visitor().open(f"/hi{plain}").send(action="join")
    check(host.reload())
    assert host.page.values("data-events") == [f"/es{plain}/events"]
    assert guest.page.values("data-events") == [f"/hi{plain}/events"]
    assert seat_link(guest).startswith(f"http://testserver/hi{plain}/seat/")
    check(Visitor().open(f"/es{plain}/dice"))


@pytest.mark.parametrize("prefix", ["", "/es", "/hi"])
def test_a_code_or_a_link_of_any_language_finds_its_room_in_the_readers(prefix):
    host = room()
    plain, link = host.path.removeprefix("/es"), seat_link(host)

    def find(typed):
        return Visitor().open(f"{prefix}/join?{urlencode({'code': typed})}").path

    assert find(host.match.code) == find(f"http://testserver{host.path}") == prefix + plain
    assert find(link) == prefix + link.removeprefix("http://testserver/es")


def test_a_seats_link_and_the_way_home_keep_their_language():
    other = check(Visitor().open(seat_link(room())))
    check(other.send())
    token = {"csrfmiddlewaretoken": other.page.fields["csrfmiddlewaretoken"]}
    assert other.open("/es/forget", token).path == "/es/"
    check(other.open("/es/feedback?sent=1"))


@pytest.mark.usefixtures("marked")
def test_nothing_that_is_stored_holds_a_languages_words():
    position, moves, _words = BLUNDERS["four-in-a-row"]
    learner = Visitor().open("/es/four-in-a-row/first-game").send()
    Action.objects.all().delete()
    Match.objects.update(position=position, length=0)
    assert learner.reload().do(*moves).match.question
    player = Visitor().start("es/four-in-a-row", BLOCK).do("g", "d")
    assert "¡¡" in player.review(f"{player.path}/review").page
    Visitor().join(room())

    for model in (Match, Seat, Action, Review):
        assert model.objects.exists()
        assert "¡¡" not in serializers.serialize("json", model.objects.all())


@pytest.mark.usefixtures("marked")
def test_a_cached_chart_is_not_shown_in_another_language():
    player = Visitor().start("es/snakes-and-ladders", "red=97 blue=1 turn=red")
    load(player, 3)
    assert "¡¡" in check(player.do("roll")).page
    english = player.open(player.path.removeprefix("/es")).page
    assert "chance went from" in english
    assert "¡¡" not in english


@pytest.mark.usefixtures("marked")
def test_a_record_is_the_same_in_every_language_and_its_sides_are_named_in_the_readers(client):
    game = Visitor().start("four-in-a-row", name_1="Ana").do("d").path
    record = client.get(f"/es{game}/record").text
    assert record == client.get(f"{game}/record").text
    address = client.post("/es/four-in-a-row/analysis", {"record": record})["Location"]
    assert "name_yellow=Yellow" in address
    with translation.override("es"):
        headline = turn_headline(side_name("yellow"))
    assert headline in check(Visitor().open(address)).page


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(-5, "now"), (61, "a minute ago"), (7300, "2 hours ago"), (3 * 86400, "3 days ago")],
)
def test_an_unfinished_game_says_how_long_ago_it_was_played(seconds, words):
    assert wording.ago(timezone.now() - timedelta(seconds=seconds)) == words


def test_a_large_number_is_grouped_as_its_reader_would():
    assert wording.grouped(20_000) == "20,000"
    with translation.override("es"):
        assert "," not in wording.grouped(20_000)
