import pytest

from tests.visitors import Visitor

pytestmark = pytest.mark.django_db


def test_a_review_shows_the_blunder_praises_the_other_and_leads_back_into_the_position():
    family = Visitor().start("four-in-a-row", "red=a1,b1,c1 yellow=a2,b2 turn=yellow", name_1="Ana")
    game = family.path
    assert family.open(f"{game}/review").path == game

    page = family.do("g", "d").open(f"{game}/review").page
    assert "Ana Well played!" in page
    assert "That let Ana win" in page
    assert "It stops a win on the next turn." in page

    [again] = [href for href in page.values("href") if "position=" in href]
    family.open(again).send()
    assert family.page.position == "red=a1,b1,c1 yellow=a2,b2 turn=yellow"
    assert "d" in family.page.actions


def test_a_position_is_tried_again_under_its_house_rules():
    family = Visitor().open("/ludo/computer?position=red=0,5+yellow=0,0&with_tokens=2").send()
    assert family.match.rules.tokens == 2


def test_a_game_without_choices_has_no_review():
    family = Visitor().start("snakes-and-ladders", "red=97 blue=0", dice="own").do("r3")
    assert "Review" not in family.page
