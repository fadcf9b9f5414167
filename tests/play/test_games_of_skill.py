"""What the table adds for games without luck: a computer that thinks, resigning and draws."""

from random import Random

import pytest

from games import catalog
from games.play.models import Action
from tests.pages import Page
from tests.visitors import Visitor

JUMP = "black=1,6 white=10,19,32 turn=black"
pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}
ENDINGS = ["draw", "resign"]


def moves(visitor):
    return [action for action in visitor.page.actions if action not in (*ENDINGS, "undo")]


def online(position=""):
    host = Visitor().start("checkers", position, where="online", name="Ana")
    return host, Visitor().join(host, "Bo")


@pytest.mark.parametrize("slug", [slug for slug in catalog.GAMES if not catalog.get(slug).is_race])
def test_a_game_against_the_computer_needs_no_script(slug):
    player, random = Visitor().start(slug, where="computer", computer_2="easy"), Random(slug)
    for _ in range(6):
        if "rematch" not in moves(player):
            player.do(random.choice(moves(player)))
            assert not player.match.awaits_computer
    assert player.match.actions.filter(source=Action.Source.SITE).exists()
    assert Visitor().open(f"{player.path}/replay/3").status == 200


def test_with_scripts_the_persons_move_is_answered_before_the_computer_thinks():
    player = Visitor().start("checkers", where="computer")

    def post(**fields):
        fields = player.page.fields | fields
        return Page(player.client.post(player.path, fields, headers=HTMX, follow=True))

    player.page = post(action="11-15")
    assert "The computer is thinking" in player.page
    assert moves(player) == []
    assert "not your turn" in post(action="22-18")
    assert "White moved" in post(think="on")
    assert post(think="on").position.endswith("turn=black")
    assert player.match.length == 2


def test_the_computer_opens_and_the_person_sees_the_board_from_their_own_side():
    def height_of_square_1(page):
        return float(page.values("y", **{"data-place": "1"})[0])

    white = Visitor().start("checkers", computer_1="easy")
    assert white.page.position.endswith("turn=white")
    black = Visitor().start("checkers", computer_2="easy")
    assert height_of_square_1(white.page) < height_of_square_1(black.page)


def test_a_person_makes_even_a_forced_move_and_undo_takes_back_the_whole_turn():
    family = Visitor().start("checkers", JUMP)
    assert moves(family) == ["6x15"]
    assert moves(family.do("6x15")) == ["15x24"]
    assert family.do("15x24", "undo").page.position == JUMP
    assert family.send(shortcut="6x15 15x24").page.position == "black=1,24 white=32 turn=white"
    assert "cannot be played" in family.send(shortcut="32-28 1-5").page


def test_a_hint_names_the_whole_move_and_its_reason():
    family = Visitor().start("checkers", "black=1,6 white=10,19 turn=black")
    assert (
        "Hint: 6 to 15, then 15 to 24. It wins the game." in family.open(f"{family.path}?hint").page
    )


def test_either_player_can_resign_online_and_a_spectator_cannot():
    ana, bo = online()
    assert "cannot resign" in Visitor().open(ana.path).do("resign").page
    assert "Ana wins!" in bo.do("resign").page
    assert "Bo resigned." in ana.reload().page
    assert ana.page.actions == ["rematch"]
    assert "The game is over" in ana.do("11-15").page


def test_a_draw_is_offered_and_then_accepted_or_declined_by_moving():
    ana, bo = online()
    assert "already offered" in bo.do("draw", "draw").page
    assert "Bo offers a draw." in ana.reload().page
    assert "offers a draw" not in ana.do("11-15").page
    ana.do("draw")
    assert "The players agreed to a draw." in bo.reload().do("draw").page
    assert "It’s a draw" in ana.reload().page


def test_the_computer_takes_a_draw_only_when_it_is_behind():
    assert "rather play on" in Visitor().start("checkers", where="computer").do("draw").page
    ahead = Visitor().start("checkers", "black=1,2,3 white=32", where="computer")
    assert "agreed to a draw" in ahead.do("draw").page


def test_on_one_device_a_resignation_can_be_taken_back_and_a_race_has_none():
    family = Visitor().start("checkers").do("11-15", "resign")
    assert "Black wins!" in family.page
    assert "22-18" in moves(family.do("undo"))
    assert "cannot resign" in Visitor().start("ludo").do("resign").page


@pytest.mark.parametrize(("first", "second"), [("11-15", "resign"), ("draw", "draw")])
def test_on_one_device_an_old_page_cannot_end_the_game(first, second):
    family = Visitor().start("checkers")
    other_tab = Visitor().open(family.path)
    family.do(first)
    assert "already moved on" in other_tab.do(second).page
    assert family.match.mover


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        ({"taps": "1"}, 200, "You must jump."),
        ({"taps": "6 14", "must_jump": "False"}, 200, "Move one square along a diagonal."),
        ({"taps": "99"}, 400, "not on the board"),
        ({"taps": "1", "position": "black=40"}, 400, "not on the board"),
    ],
)
def test_the_site_says_why_a_tap_is_refused(client, query, status, words):
    response = client.get("/checkers/refusal", {"position": JUMP} | query)
    assert response.status_code == status
    assert words in response.text
