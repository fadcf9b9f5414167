import re
from urllib.parse import urlsplit

import pytest

from games import catalog
from tests.pages import Page as Html
from tests.tutorials.editors import change_page, save
from tutorials.models import Draft, Game, Page, Step
from tutorials.reading.search import index


def results(client, question, game=""):
    html = client.get("/search", {"q": question, "game": game}).text
    return [Html(each) for each in re.findall(r"<li data-result>.*?</li>", html, re.S)]


def places(client, question, game=""):
    return [each.values("href")[0] for each in results(client, question, game)]


JUMP = "/checkers/rules#quick-answers_must-i-jump"


def test_a_result_is_the_answer_with_its_diagram_and_its_place(client):
    first = results(client, "do you have to jump?", "checkers")[0]
    assert "Must I jump? Yes. Many families" in first
    assert "See the diagram" not in first
    assert first.values("href") == [JUMP]
    assert client.get(first.values("src")[0])["Content-Type"] == "image/svg+xml"
    assert "A choice of jumps" in first


@pytest.mark.parametrize(
    ("question", "game", "place"),
    [
        ("Is it mandatory to hop in Draughts", "", JUMP),
        ("is jumpnig compulsory in chekers", "", JUMP),
        ("must i jump in checkers", "chess", JUMP),
        ("huf", "", "/checkers/rules#quick-answers_what-is-huffing"),
        ("3 6s", "snakes-and-ladders", "_do-three-sixes-lose-the-turn"),
        ("chutes and ladders need a six to start", "", "_do-i-need-a-6-to-start"),
        ("connect4 diagonal", "", "/four-in-a-row/rules#quick-answers_do-diagonals-count"),
        ("how many beads in each hole in kalah", "", "_how-many-seeds-go-in-each-pit"),
        ("can a man jump a king", "checkers", "_can-a-man-jump-a-king"),
        ("how many checkers fit on a point", "backgammon", "_how-many-checkers-fit-on-a-point"),
        ("when can i bear off checkers", "", "_when-can-i-start-bearing-off"),
        ("is it a draw if I cannot move in chess", "checkers", "_do-i-lose-if-i-cannot-move"),
        ("can a pawn move backwards", "", "_can-a-pawn-take-straight-ahead-or-go-backward"),
        ("how do you play", "reversi", "/reversi/rules#objective-and-setup_1"),
        ("Othello", "", "/reversi/rules#objective-and-setup_1"),
    ],
)
def test_questions_are_understood_as_families_type_them(client, question, game, place):
    assert places(client, question, game)[0].endswith(place)


def test_a_game_that_is_named_narrows_the_search(client):
    assert len({place.split("/")[1] for place in places(client, "who goes first")}) > 1
    assert {place.split("/")[1] for place in places(client, "othello who starts")} == {"reversi"}


def test_a_game_whose_name_is_a_common_word_takes_over_no_question(client):
    Game.objects.create(name="Go", slug="go").tutorials.create(slug="rules", published=True)
    assert places(client, "do I go again after a capture", "ludo")[0].startswith("/ludo/")
    assert "backward" in places(client, "can a man go backwards")[0]


def test_every_passage_has_its_place_in_its_page_and_every_link_to_a_diagram_has_one(client):
    passages = index.current().ranking.passages
    assert {each.game.slug for each in passages if each.is_quick_answer} == set(catalog.GAMES)
    for tutorial in {each.tutorial for each in passages}:
        page = Html(client.get(tutorial.get_absolute_url()))
        ids, links = page.values("id"), page.values("href")
        assert len(ids) == len(set(ids))
        wanted = {each.anchor for each in passages if each.tutorial == tutorial}
        assert wanted | {link[1:] for link in links if link.startswith("#")} <= set(ids)


def test_a_quick_answer_keeps_its_address_when_another_comes_before_it(client):
    step = Step.objects.get(tutorial__game__slug="checkers", key="quick-answers")
    step.text = f"- **May I eat the pieces?** Only if they are cookies.\n{step.text}"
    step.save()
    assert places(client, "must i jump", "checkers")[0] == JUMP
    assert places(client, "cookie")[0].endswith("#quick-answers_may-i-eat-the-pieces")


@pytest.mark.parametrize(
    "text",
    [
        "- **Zebra?**",
        "- **Zebra?** [x](#nowhere)\n- **Zebra?** Twice.",
        "- **[Zebra](/about)?** A link in it.",
        "-\n- zebra",
        "- **¿?** Zebra.",
        "> A zebra in a quote.",
        "### A zebra in a heading",
        "| Animal |\n|---|\n| Zebra |",
        "```\nzebra\n```",
    ],
)
def test_any_shape_of_text_is_found(client, snakes, text):
    snakes.steps.create(title="New", text=text)
    [address, *_others] = places(client, "zebra")
    assert urlsplit(address).fragment in Html(client.get(address)).values("id")


def test_new_text_is_found_at_once_and_a_draft_never(client, editor, snakes):
    assert results(client, "zebra") == []
    step = snakes.steps.create(title="Stripes", text="A zebra runs twice.", published=False)
    live = snakes.steps.first()
    Draft.objects.create(step=live, base={}, document={"text": "A zebra walks."})
    assert results(editor, "zebra") == []
    step.published = True
    step.save()
    assert ["runs twice" in each for each in results(client, "zebras")] == [True]
    snakes.published = False
    snakes.save()
    assert results(editor, "zebra") == []


def test_an_editor_adds_names_and_words(client, editor):
    question = "how many gumdrops in each pit in sungka"
    assert "_how-many-seeds-go" not in "".join(places(client, "gumdrops sungka"))
    game = Game.objects.get(slug="mancala")
    save(editor, change_page(game), other_names="Sungka", other_words="seed = Gumdrop; candy\n\n")
    assert places(client, question)[0].endswith("_how-many-seeds-go-in-each-pit")
    assert all(each.startswith("/mancala/") for each in places(client, "sungka who starts"))


def test_with_no_answer_it_offers_the_rules_and_a_way_to_ask(client):
    page = Html(client.get("/search", {"q": "price of bananas", "game": "ludo"}))
    assert "We have no answer" in page
    assert page.values("data-result") == []
    assert "/ludo/rules" in page.values("href")
    [asking] = (link for link in page.values("href") if "message=" in link)
    fields = Html(client.get(asking)).fields
    assert (fields["message"], fields["page"]) == ("price of bananas", "/ludo")


def test_it_says_when_it_is_not_sure(client):
    assert "We may have no answer" in Html(client.get("/search", {"q": "banana bread"}))
    assert "no answer" not in Html(client.get("/search", {"q": "what is huffing"}))


@pytest.mark.parametrize(
    "question", ["", "?!", "the", '"><script>jump</script>', "jump " * 60, "x" * 100_000, "ß" * 300]
)
def test_any_question_gets_a_page_and_stays_text(client, question):
    response = client.get("/search", {"q": question, "game": question})
    assert response.status_code == 200
    assert Html(response).fields["q"] == question.strip()
    assert "<script>" not in response.text
    assert ("up to 300 characters" in response.text) == (len(question) > 300)


def test_a_search_writes_nothing_and_is_not_kept(client, django_assert_max_num_queries):
    client.get("/search", {"q": "jump"})
    with django_assert_max_num_queries(4) as asked:
        response = client.get("/search", {"q": "huffing"})
    assert all(query["sql"].startswith("SELECT") for query in asked.captured_queries)
    assert "no-store" in response["Cache-Control"]
    assert not response.cookies


def test_an_editors_page_or_game_at_that_address_keeps_it(client, editor):
    page = Page.objects.create(title="Lost", slug="search", text="Lost pieces.")
    assert "Lost pieces." in Html(client.get("/search"))
    assert places(client, "must i jump in checkers")[0] == JUMP
    page.delete()
    game = Game.objects.create(name="Seek", slug="search")
    assert save(editor, change_page(game), name="Hide").status_code == 302


def test_the_box_is_on_the_home_page_a_games_pages_and_the_table(client, family):
    paths = ["/ludo", "/ludo/rules", "/ludo/tutorial", "/ludo/local", "/ludo/analysis"]
    for html in (*(client.get(path).text for path in paths), family.start("ludo").page.html):
        assert Html(html).values("value", name="game") == ["ludo"]
    assert Html(client.get("/")).values("name", type="search") == ["q"]
