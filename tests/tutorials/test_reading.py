import re

import pytest

from tests.pages import Page
from tutorials.authoring import duplicates, store
from tutorials.models import Figure, Game, Step, Tutorial

TUTORIAL = "/snakes-and-ladders/tutorial"
PAGES = ["/", "/ludo", "/ludo/rules", "/ludo/tutorial", TUTORIAL, f"{TUTORIAL}?view=all"]


@pytest.mark.parametrize("path", [*PAGES, f"{TUTORIAL}?exercise=try_rolling-moving_2&answer=13"])
def test_reading_sets_no_cookie_and_ids_are_unique(client, path):
    response = client.get(path)
    ids = Page(response).values("id")
    assert (response.status_code, dict(response.cookies)) == (200, {})
    assert len(ids) == len(set(ids))


def test_a_tutorial_has_its_parts(client):
    page = Page(client.get(TUTORIAL))
    assert "Learn Snakes & Ladders: Tutorial 2–4 players · 10–20 min · Easy to learn" in page
    assert "Step 3 of 7" in page
    assert {"step-3", "climbing-ladders"} <= set(page.values("id"))
    assert "/snakes-and-ladders/local?position=red%3D38%20blue%3D0%20turn%3Dblue" in page.html
    assert "position=red%3D100" not in page.html


def test_ludos_rules_have_seven_titled_diagrams_and_quick_answers(client):
    page = Page(client.get("/ludo/rules"))
    assert page.text.count("Diagram: ") == len(page.values("data-position")) == 7
    assert "#quick-answers" in page.values("href")


def test_every_pictures_download_link_works(client):
    links = [link for link in Page(client.get("/ludo/rules")).values("href") if ".png?" in link]
    assert [client.get(f"{link}&size=16").status_code for link in links] == [200] * 7


@pytest.mark.parametrize("path", PAGES)
def test_a_page_that_is_unchanged_takes_one_query_or_is_not_sent(
    client, path, django_assert_num_queries
):
    etag = client.get(path)["ETag"]
    with django_assert_num_queries(1):
        assert client.get(path, headers={"If-None-Match": etag}).status_code == 304


@pytest.mark.parametrize(
    "edit",
    [
        lambda tutorial: tutorial.steps.update(title="New"),
        lambda tutorial: tutorial.steps.first().delete(),
        lambda tutorial: store.place(tutorial.steps.first(), 3),
        lambda tutorial: Figure.objects.first().delete(),
        lambda tutorial: Step(tutorial=tutorial, title="More").save(),
        lambda tutorial: Game.objects.update(facts="Quick"),
    ],
)
def test_any_edit_shows_at_once(client, snakes, edit):
    etag = client.get(TUTORIAL)["ETag"]
    edit(snakes)
    assert client.get(TUTORIAL, headers={"If-None-Match": etag}).status_code == 200


def test_seventy_steps_take_as_many_queries_as_seven(client, snakes, django_assert_num_queries):
    with django_assert_num_queries(7):
        client.get(TUTORIAL)
    for step in list(snakes.steps.all()) * 9:
        duplicates.of_step(step)
    snakes.steps.update(published=True)
    with django_assert_num_queries(7):
        assert "Step 70 of 70" in client.get(TUTORIAL).text


def test_a_draft_step_reaches_editors_only_and_has_no_number(client, editor, snakes):
    snakes.steps.filter(key="climbing-ladders").update(published=False)
    for _ in range(2):
        response = editor.get(TUTORIAL)
        assert "no-store" in response["Cache-Control"]
        assert "Draft: readers do not see this step Edit this step Climbing Ladders" in Page(
            response
        )
        assert "Step 3 of 6 Edit this step Sliding Down Snakes" in Page(response)
        page = Page(client.get(TUTORIAL))
        assert "Step 3 of 6 Sliding Down Snakes" in page
        assert ("limbing" in page.html, "Edit this step" in page) == (False, False)
    assert client.get("/snakes-and-ladders/learn/climb").url == "/snakes-and-ladders/rules"


def test_a_draft_tutorial_reaches_editors_only(client, editor, snakes):
    draft = duplicates.of_tutorial(snakes)
    path = draft.get_absolute_url()
    assert "Draft: only editors" in editor.get(path).text
    assert client.get(path).status_code == client.get(f"{path}/card.png").status_code == 404
    listings = ("/snakes-and-ladders", TUTORIAL, "/sitemap.xml")
    assert not any(path in client.get(listing).text for listing in listings)
    Tutorial.objects.update(published=True)
    assert all(path in client.get(listing).text for listing in listings)


def test_a_game_with_no_engine_has_text_and_no_play_buttons(client):
    game = Game.objects.create(name="Tafl", slug="tafl")
    tutorial = game.tutorials.create(slug="rules", title="Tafl", published=True)
    tutorial.steps.create(title="Sowing", text="Pick up a pit.")
    page = Page(client.get("/tafl/rules"))
    assert ("Pick up a pit." in page, "Pass & play" in page) == (True, False)
    assert "/tafl/rules" in Page(client.get("/")).values("href")
    assert client.get("/tafl/print").status_code == 404
    assert client.get("/tafl/local").status_code == 404


def test_markup_and_script_links_in_text_stay_harmless(client, snakes):
    text = "<script>x</script> [a](javascript:x) ![b](http://elsewhere.test/b.png) **bold**"
    snakes.steps.update(title="<i>T</i>", text=text)
    Figure.objects.update(caption="<u>", prompt="<u>", hint="<u>")
    html = client.get(TUTORIAL).text
    assert "<strong>bold</strong>" in html
    assert not any(s in html for s in ("<script>x", '="javascript:', 'src="http', "<i>", "<u>"))


def test_an_event_leads_to_the_step_that_explains_it(client, snakes):
    assert client.get("/snakes-and-ladders/learn/climb").url == f"{TUTORIAL}#step-3"
    store.place(snakes.steps.get(key="climbing-ladders"), 6)
    assert client.get("/snakes-and-ladders/learn/climb").url == f"{TUTORIAL}#step-6"
    assert client.get("/ludo/learn/dancing").url == "/ludo/rules"


def answer(client, exercise, value, misses=0):
    query = {"exercise": f"try_{exercise}_2", "answer": value, "misses": misses}
    return Page(client.get(TUTORIAL, query, headers={"HX-Request": "true"}))


def test_every_answer_that_meets_the_goal_is_right(client):
    verdicts = [answer(client, "winning-tips", f"r{n}").values("data-verdict") for n in range(1, 7)]
    assert verdicts == [["wrong"], ["right"], ["wrong"], ["wrong"], ["wrong"], ["right"]]


def test_a_wrong_answer_is_explained_and_the_second_brings_the_solution(client):
    first = answer(client, "reaching-square-100", "r3")
    assert "from 96 to 99. That is a snake’s head, so down to 80. Try again." in first
    assert first.position == "red=96 blue=80 turn=red"
    assert "Solution" not in first
    second = answer(client, "reaching-square-100", "r1", first.fields["misses"])
    assert "Solution: Roll a 4." in second


def test_a_landing_exercise_does_not_give_its_answer_away(client):
    page = answer(client, "sliding-down-snakes", "nowhere")
    assert ("not one of the answers" in page, page.values("data-verdict")) == (True, [])
    assert "25" not in page.values("aria-label")[0]
    assert 'class="arrow"' not in page.html


def test_a_wrong_landing_is_played_out_only_at_the_second_miss(client):
    first = answer(client, "sliding-down-snakes", "46")
    assert "Not square 46." in first
    assert first.values("data-scene") == [""]
    assert "25" not in first.values("aria-label")[0]
    second = answer(client, "sliding-down-snakes", "45", first.fields["misses"])
    assert "so down to 25. Solution: square 25." in second


def test_a_landing_of_two_moves_rings_the_piece_where_it_stands(client):
    label = answer(client, "rolling-a-six", "nowhere").values("aria-label")[0]
    assert label.endswith("Blue to play. Highlighted: square 11.")


def test_ludos_answers_and_verdicts_name_no_square_by_number(client):
    def ask(key, value):
        query = {"exercise": f"try_{key}_2", "answer": value}
        return Page(client.get("/ludo/tutorial", query, headers={"HX-Request": "true"}))

    assert "1 Move the back token 2 Move the second token 3 Move the front" in ask(
        "capturing", "m4"
    )
    assert "Not 1 square before Green’s start." in ask("moving-around-the-board", "red:13")
    assert "start square. That square is a star" in ask("safe-squares", "r6")
    assert not re.search(r"(?<!stretch )square \d", Page(client.get("/ludo/tutorial")).text)


@pytest.mark.parametrize(
    "edit",
    [
        lambda step: Step.objects.filter(pk=step.pk).update(published=False),
        lambda step: step.figures.filter(kind="exercise").update(position="red=0"),
        lambda step: step.figures.first().delete(),
        lambda step: Tutorial.objects.update(published=False),
    ],
)
def test_an_answer_to_an_exercise_that_has_changed_says_so(client, snakes, edit):
    query = answer(client, "climbing-ladders", "r1").fields | {"answer": "r2"}
    edit(snakes.steps.get(key="climbing-ladders"))
    reply = Page(client.get(TUTORIAL, query, headers={"HX-Request": "true"}))
    assert reply.text.strip().startswith("This step has changed")
    whole = client.get(TUTORIAL, query)
    assert whole.status_code == 404 or "That step has changed" in whole.text


def test_each_diagram_downloads_under_its_own_name(client):
    pages = [Page(client.get(f"/ludo/{slug}")) for slug in ("rules", "tutorial")]
    names = [name for page in pages for name in page.values("download")]
    assert len(set(names)) == len(names) == 15


@pytest.mark.parametrize(
    ("text", "direction"),
    [
        ("ارمِ النرد في لعبة Ludo ثم تحرك 6 خانات.", "rtl"),
        ("Ludo הוא משחק לוח", "rtl"),
        ("[القواعد](/ludo/rules/and/more/latin/words)", "rtl"),
        ("שלום means hello here", "ltr"),
    ],
)
def test_text_runs_the_way_of_most_of_its_words(client, snakes, text, direction):
    snakes.steps.update(text=f"{text}\n\n- {text}")
    html = client.get(TUTORIAL).text
    assert f'<div class="prose lead"><p dir="{direction}" id=' in html
    assert f'<ul dir="{direction}">' in html
