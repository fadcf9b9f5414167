import json

import pytest

from games.play.models import MAX_ACTIONS, Match
from tests.pages import Page
from tests.play.dice import load

SNAKES = "snakes-and-ladders"
CHOICE = "red=0,2,15,28 green=0,0,5,18 turn=red die=3"
HTMX = {"HX-Request": "true"}


@pytest.mark.parametrize("slug", [SNAKES, "ludo"])
def test_a_game_plays_to_a_win_and_its_actions_replay_to_the_same_end(family, slug):
    family.start(slug, computer_2="strong", tokens=2)
    while "rematch" not in family.page.actions:
        family.do(family.page.actions[0])
    match = family.match
    state = match.rules.parse(match.first_position)
    for action in match.actions.all():
        assert action.position == match.rules.format(state)
        state, _ = match.rules.apply(state, action.action)
    assert match.rules.format(state) == family.page.position
    assert f"{match.rules.winner(state).title()} wins!" in family.page


@pytest.mark.parametrize(
    ("slug", "position", "actions", "sentence"),
    [
        ("ludo", "", "r5", "needs a 6 to leave base"),
        ("ludo", "", "r6 r6 m1 r6", "Third six: turn lost"),
        ("ludo", "red=54,57,57,57 yellow=0,0,0,0", "r5", "needs exactly 3"),
        ("ludo", CHOICE, "m15", "Green’s token goes back to base"),
        (SNAKES, "red=97 blue=0", "r5", "needs exactly 3"),
        (SNAKES, "red=45 blue=0", "r4", "The snake takes Red down to 11"),
    ],
)
def test_the_page_says_what_happened_and_why(family, slug, position, actions, sentence):
    assert sentence in family.start(slug, position, dice="own").do(*actions.split()).page


def test_only_legal_moves_are_offered_each_with_its_words(family):
    assert family.start(position=CHOICE).page.actions == ["m2", "m15", "m28"]
    assert "Capture Green" in family.page


def test_a_forced_move_plays_itself(family):
    load(family.start(), 6).do("roll")
    assert family.page.position == "red=0,0,0,1 yellow=0,0,0,0 turn=red sixes=1"
    assert family.page.actions == ["roll"]


@pytest.mark.parametrize(
    "fields",
    [
        {"action": "r6"},
        {"action": "m0"},
        {"action": "undo"},
        {"action": "join"},
        {"action": "start"},
        {"action": "rematch"},
        {"action": ""},
        {"action": "roll", "version": "7"},
        {"action": "roll", "version": ""},
        {"action": "roll", "version": "soon"},
        {"seat": "green:strong"},
    ],
)
def test_a_stale_or_illegal_post_changes_nothing(family, fields):
    position = family.start().page.position
    assert family.send(**fields).status == 200
    assert (family.page.position, family.version, family.match.throws) == (position, 0, 0)


def test_a_repeated_post_moves_once_and_its_reply_plays_the_move(family):
    fields = load(family.start(SNAKES), 3, 4).page.fields | {"action": "roll"}
    for _ in range(2):
        reply = Page(family.client.post(family.path, fields, headers=HTMX))
        assert reply.position == "red=3 blue=0 turn=blue"
        [beat] = json.loads(reply.values("data-scene")[0])["beats"]
        assert beat["text"] == "Red rolled a 3 and landed on 3."
    assert "already moved on" in reply


def test_the_site_does_not_throw_for_players_with_their_own_dice(family):
    assert family.start(dice="own").do("roll").version == 0
    assert family.page.actions == ["r1", "r2", "r3", "r4", "r5", "r6"]


def test_undo_takes_back_a_choice_with_the_same_die_until_the_next_throw(family):
    family.start(position=CHOICE).do("m15", "undo")
    assert (family.page.position, family.version) == (CHOICE, 2)
    assert family.match.tally["red"]["capture"] == 0
    assert "undo" not in family.page.actions
    load(family.do("m2"), 1).do("roll")
    position = family.page.position
    assert "undo" not in family.page.actions
    assert family.do("undo").page.position == position


def test_undo_never_buys_a_new_roll(family):
    load(family.start(position="red=0,0,5,9 yellow=0,0,0,0"), 2, 5).do("roll", "m5", "undo", "undo")
    assert family.page.position == "red=0,0,5,9 yellow=0,0,0,0 turn=red die=2"
    assert family.match.throws == 1


def test_with_own_dice_undo_goes_back_to_the_start_even_from_a_win(family):
    positions = [family.start(position="red=50,57,57,57 yellow=0,0,0,0", dice="own").page.position]
    positions += [family.do(action).page.position for action in ("r3", "r6", "r2", "r4")]
    assert "Red wins!" in family.page
    assert [family.do("undo").page.position for _ in range(4)] == positions[-2::-1]
    assert (family.match.length, family.match.actions.count()) == (0, 0)


def test_the_tally_counts_each_players_faces(family):
    family.start(SNAKES, dice="own").do("r6", "r6", "r1", "r3")
    assert family.page.rows[1:] == [["Red", *"100002"], ["Blue", *"001000"]]


def test_the_computer_plays_its_turns_and_can_take_a_seat_but_not_the_last(family):
    family.start(players=3, computer_1="easy")
    assert family.match.mover.color != "red"
    assert family.match.length > 0
    family.send(seat="yellow:strong").send(seat="green:easy")
    seats = {color: seat.computer for color, seat in family.match.seating.items()}
    assert seats == {"red": "easy", "yellow": "strong", "green": ""}
    assert family.send(seat="red:person").match.seating["red"].computer == ""


def test_a_hint_names_a_move_and_its_reason_and_changes_nothing(family):
    family.start(position=CHOICE).open(f"{family.path}?hint")
    assert "Hint: choice 3. It sends Green back to base." in family.page
    assert family.version == 0


def test_the_coach_explains_a_thing_once_and_can_be_turned_off(family):
    family.start(SNAKES, dice="own")
    assert "Red 51% to win Blue 49% to win" in family.page
    assert f"/{SNAKES}/learn/climb" in family.do("r2").page.values("href")
    assert "See the lesson" not in family.do("r2").page
    family.send(coach="off").do("r6")
    assert "See the lesson" not in family.page
    assert "Red Square 44 Blue Square 38" in family.page
    assert "Every 6 earns one more roll" in family.send(coach="on").page


def test_the_end_has_figures_a_chart_a_replay_and_one_rematch(family):
    family.start(SNAKES, "red=98 blue=94", name_2="Bo", dice="own").do("r1", "r6")
    game = family.path
    assert "Bo wins!" in family.page
    assert family.page.rows[:3] == [
        ["Player", "Rolls", "Sixes", "Ladders", "Snakes"],
        ["Red", "1", "0", "0", "1"],
        ["Bo", "1", "1", "0", "0"],
    ]
    assert "The biggest swing: Bo rolled a 6 and landed on 100." in family.page
    replayed = [family.open(f"{game}/replay/{n}").page.position for n in range(3)]
    assert replayed == ["red=98 blue=94 turn=red", "red=80 blue=94 turn=blue", "red=80 blue=100"]
    assert family.open(f"{game}/replay/3").status == 404
    stale = family.client.get(f"{game}/replay/3", headers={"HX-Request": "true"})
    assert stale.url == f"{game}/replay/2"

    fields = family.open(game).page.fields | {"action": "rematch"}
    assert family.open(game, fields).path == family.open(game, fields).path != game
    assert (family.match.seating["blue"].name, family.match.own_dice) == ("Bo", True)


def test_a_game_ends_at_the_limit_of_actions(family):
    family.start(SNAKES, dice="own")
    Match.objects.update(length=MAX_ACTIONS - 1)
    assert family.do("r1").page.position == "red=1 blue=0 turn=blue"
    assert "at most 20,000 actions" in family.do("r1").page


def test_a_move_takes_few_queries(family, django_assert_max_num_queries):
    fields = family.start().page.fields | {"action": "roll"}
    with django_assert_max_num_queries(7):
        family.client.post(family.path, fields, headers=HTMX)


def test_a_game_is_kept_from_caches_search_engines_and_other_sites(family):
    headers = family.client.get(family.start().path).headers
    assert "no-store" in headers["Cache-Control"]
    assert (headers["X-Robots-Tag"], headers["Referrer-Policy"]) == ("noindex", "same-origin")
    assert family.open(family.path.replace("ludo", SNAKES)).status == 404


def test_a_move_is_not_taken_back_once_its_seat_has_gone_to_the_computer(family):
    family.start(position=f"{CHOICE} yellow=0,0,0,0").do("m15").send(seat="red:strong")
    assert "undo" not in family.page.actions
    assert "nothing to take back" in family.do("undo").page


def test_undo_says_whose_move_it_took_back_and_shows_no_earlier_roll(family):
    family.start(SNAKES, dice="own").do("r5", "r3", "undo")
    assert "Blue’s move was taken back: “Blue rolled a 3 and landed on 3.”" in family.page
    assert 'class="die"' not in family.page.html
    assert "taken back" not in family.do("r4").page


def test_the_text_under_the_board_has_ones_own_move_and_every_capture(family):
    position = "red=0,0,0,14 green=0,0,0,30 yellow=0,0,0,38 blue=0,0,0,0"
    family.start(position=position, computer_2="easy", computer_3="easy", computer_4="easy")
    load(family, 1, 2, 3, 2).do("roll")
    assert (
        "Red rolled a 1. Red moved 1 square. Green rolled a 2. Yellow rolled a 3. Yellow moved 3 "
        "squares. Captured! Red’s token goes back to base. Land on an opponent"
    ) in family.page
    assert "Blue rolled a 2." in family.page


def test_a_position_with_a_die_says_so_and_a_diagram_passes_its_die_on(family):
    assert "Red has a 3 to play." in family.start(position=CHOICE).page
    links = family.open("/ludo/rules").page.values("href")
    assert any(link.endswith("green%3D0%2C0%2C0%2C6%20turn%3Dred%20die%3D4") for link in links)


def test_a_rematch_draws_again_who_starts_and_returns_a_lent_seat(family):
    family.start(SNAKES, players=3, first="lot", computer_3="strong").send(seat="blue:strong")
    starters = set()
    while len(starters) < 3 and Match.objects.count() < 60:
        Match.objects.filter(pk=family.match.pk).update(stage="over")
        starters.add(family.do("rematch").match.first_position)
    assert len(starters) == 3
    assert [seat.computer for seat in family.match.seating.values()] == ["", "", "strong"]


def test_the_replays_slider_works_without_scripts(family):
    game = family.start(SNAKES, dice="own").do("r3", "r5").path
    assert family.open(f"{game}/replay/0?to=9").path == f"{game}/replay/2"
