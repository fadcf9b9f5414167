import pytest
from django.contrib.auth.models import User
from django.test import Client
from reversion.models import Version

from games import catalog
from tests.pages import Page
from tests.tutorials.editors import ADD_STEP, change_page, figure, form, save, upload, without_keys
from tests.tutorials.test_files import FILE, HEAD
from tutorials.authoring.files import loading, writing
from tutorials.models import Game, Step, Tutorial

ADMIN = "/admin/tutorials"


def titles(tutorial):
    return [step.title for step in tutorial.steps.all()]


def versions(editor, content):
    """The addresses in a history page, the latest first."""
    path = change_page(content).replace("change/", "history/")
    return [link for link in Page(editor.get(path)).values("href") if link.startswith(path)]


def recover(editor, model, name):
    page = editor.get(f"{ADMIN}/{model}/recover/")
    version = next(each for each in page.context["deleted"] if each.object_repr == name)
    return editor.post(f"{ADMIN}/{model}/recover/{version.pk}/", follow=True)


def delete(editor, content):
    editor.post(change_page(content).replace("change/", "delete/"), {"post": "yes"})


def test_a_new_tutorial_is_a_draft_and_its_address_must_be_free(editor, snakes):
    fields = {"game": snakes.game_id, "title": "Odds"}
    assert "has that address" in save(editor, f"{ADMIN}/tutorial/add/", slug="rules", **fields).text
    save(editor, f"{ADMIN}/tutorial/add/", slug="odds", **fields)
    assert not Tutorial.objects.get(slug="odds").published
    assert "has that address" in save(editor, change_page(snakes), slug="odds").text


def test_a_game_cannot_take_one_of_the_sites_own_addresses(editor):
    assert "something else" in save(editor, f"{ADMIN}/game/add/", name="F", slug="feedback").text


def test_a_tutorial_at_the_size_limit_is_reordered_but_takes_no_more_steps(editor):
    diagrams = "```diagram\nposition: red=0,0,0,0\n```\n" * 20
    steps = "".join(f"## Step {n}\n{'x' * 20_000}\n{diagrams}" for n in range(100))
    tutorial = loading.load((HEAD + steps).encode())
    save(editor, change_page(tutorial), **{f"steps-{n}-order": 100 - n for n in range(100)})
    assert titles(tutorial) == [f"Step {n}" for n in reversed(range(100))]
    page = Page(save(editor, ADD_STEP, tutorial=tutorial.pk, title="More", text="Mine"))
    assert ("at most 100 steps" in page, page.fields["text"]) == (True, "Mine")
    duplicate = f"{ADMIN}/step/{tutorial.steps.first().pk}/duplicate/"
    assert "at most 100 steps" in editor.post(duplicate, follow=True).text


def test_a_reorder_survives_a_step_being_deleted_meanwhile(editor, snakes):
    fields = form(editor, change_page(snakes)) | {"steps-0-order": 9}
    snakes.steps.get(key="rolling-moving").delete()
    told = Page(editor.post(change_page(snakes), fields))
    assert "A step was removed." in told
    assert editor.post(change_page(snakes), told.fields).status_code == 302
    assert (len(titles(snakes)), titles(snakes)[-1]) == (6, "The Board")


def test_reverting_a_step_brings_back_its_diagrams_and_touches_no_other(editor, client, snakes):
    first, second = snakes.steps.all()[:2]
    before = writing.write(snakes, stamped=False)
    save(editor, change_page(first), text="Changed", **figure(position="red=1"))
    save(editor, change_page(second), text="Kept")
    oldest = versions(editor, first)[-1]
    assert "zigzag" in editor.get(oldest).text
    assert "Changed" in client.get(snakes.get_absolute_url()).text
    editor.post(oldest)
    assert writing.write(snakes, stamped=False) == before.replace(second.text, "Kept")
    assert "Changed" not in client.get(snakes.get_absolute_url()).text
    assert len(versions(editor, first)) == 3


def test_reverting_a_reorder_keeps_the_edits_made_before_it(editor, snakes):
    save(editor, change_page(snakes.steps.first()), text="Edited")
    before = writing.write(snakes)
    save(editor, change_page(snakes), **{"steps-0-order": 9, "steps-1-DELETE": "on"})
    assert len(titles(snakes)) == 6
    editor.post(versions(editor, snakes)[1])
    assert writing.write(snakes) == before


def test_a_deleted_step_is_recovered_whole_and_in_its_place(editor, snakes):
    before = writing.write(snakes)
    delete(editor, snakes.steps.get(key="climbing-ladders"))
    assert len(titles(snakes)) == 6
    recover(editor, "step", "Climbing Ladders")
    assert writing.write(snakes) == before


def test_a_deleted_tutorial_is_recovered_with_its_latest_steps(editor, snakes):
    save(editor, change_page(snakes.steps.first()), text="Edited")
    before = writing.write(snakes)
    action = {"action": "delete_selected", "_selected_action": snakes.pk, "post": "yes"}
    editor.post(f"{ADMIN}/tutorial/", action)
    assert "Recover the tutorial first" in recover(editor, "step", "Climbing Ladders").text
    recover(editor, "tutorial", snakes.title)
    assert writing.write(Tutorial.objects.get(pk=snakes.pk)) == before


def test_what_is_recovered_makes_way_for_what_took_its_name(editor, snakes):
    delete(editor, snakes.steps.get(key="climbing-ladders"))
    snakes.steps.create(title="Climbing ladders", order=9)
    recover(editor, "step", "Climbing Ladders")
    assert snakes.steps.all()[2].key == "climbing-ladders-2"
    delete(editor, snakes)
    snakes.game.tutorials.create(slug="tutorial", title="Another")
    recover(editor, "tutorial", snakes.title)
    assert Tutorial.objects.get(pk=snakes.pk).slug == "tutorial-2"


def test_a_duplicate_tutorial_is_a_whole_draft(editor, snakes):
    editor.post(f"{ADMIN}/tutorial/{snakes.pk}/duplicate/")
    copy = Tutorial.objects.last()
    assert (copy.published, copy.slug) == (False, "tutorial-2")
    assert writing.write(copy).partition("## ")[2] == writing.write(snakes).partition("## ")[2]


def test_import_and_export_in_the_admin(editor):
    def send(text, **fields):
        return editor.post(
            f"{ADMIN}/tutorial/import/", {"file": upload("s.md", text.encode()), **fields}
        )

    assert "Line 19: moves:" in send(FILE.replace("m5", "m6")).text
    assert send(FILE).status_code == 302
    tutorial = Tutorial.objects.get(slug="stars", published=False)
    assert "Nothing has been imported yet" in send(FILE).text
    asked = Page(send(FILE.partition("## Your go")[0], replace="on"))
    assert "The step “Your go” is deleted." in asked
    assert editor.post(f"{ADMIN}/tutorial/import/", asked.fields).status_code == 302
    assert titles(tutorial) == ["Café stop"]
    asked = Page(send(FILE, replace="on"))
    assert "“Your go” has been deleted, and comes back." in asked
    assert editor.post(f"{ADMIN}/tutorial/import/", asked.fields).status_code == 302
    exported = editor.get(f"{ADMIN}/tutorial/{tutorial.pk}/export/").text
    assert without_keys(exported) == without_keys(FILE)


def test_replace_names_the_drafts_that_it_would_publish(editor):
    tutorial = loading.load(FILE.encode(), publish=False)
    tutorial.steps.update(published=False)
    fields = {"file": upload("s.md", FILE.encode()), "replace": "on", "publish": "on"}
    asked = Page(editor.post(f"{ADMIN}/tutorial/import/", fields))
    for name in (tutorial, "Your go"):
        assert f"“{name}” is a draft now, and readers will see it." in asked


def test_a_step_deleted_by_its_tick_is_named_and_its_last_version_names_its_tutorial(
    editor, snakes
):
    step = snakes.steps.first()
    saved = save(editor, change_page(snakes), **{"steps-0-DELETE": "on"})
    assert f"The step “{step}” is deleted." in Page(editor.get(saved.url))
    version = Version.objects.get_for_object(step).first()
    page = Page(editor.get(f"{ADMIN}/step/recover/{version.pk}/"))
    assert "This has been deleted." in page
    assert f"Tutorial {snakes}" in page


def test_editors_manage_content_and_feedback_and_nothing_else(editor):
    models = {
        m["object_name"] for app in editor.get("/admin/").context["app_list"] for m in app["models"]
    }
    assert models == {"Game", "Tutorial", "Step", "Page", "SiteTexts", "Translation", "Feedback"}
    assert editor.get("/admin/auth/user/").status_code == 403


@pytest.mark.parametrize("is_staff", [True, False])
def test_every_extra_admin_address_checks_permissions(snakes, is_staff):
    client = Client()
    client.force_login(User.objects.create_user("other", is_staff=is_staff))
    step = snakes.steps.first()
    paths = ["tutorial/import/", f"tutorial/{snakes.pk}/export/", "step/board/", "step/preview/"]
    paths += [f"step/{step.pk}/preview/", "step/upload/"]
    for name, content in (("tutorial", snakes), ("step", step)):
        version = Version.objects.get_for_object(content).first().pk
        paths += [
            f"{name}/{content.pk}/{end}/" for end in ("duplicate", "history", f"history/{version}")
        ]
        paths += [f"{name}/recover/", f"{name}/recover/{version}/"]
    for path in paths:
        response = client.post(f"{ADMIN}/{path}")
        assert response.status_code == 403 if is_staff else "/admin/login/" in response.url
    assert Game.objects.count() == len(catalog.GAMES)
    assert not Step.objects.filter(published=False)


def test_failed_sign_ins_lock_that_name_at_that_address_only(editor):
    User.objects.create_user("other", password="a long password", is_staff=True)

    def sign_in(name, password="a long password", address="127.0.0.2"):
        data = {"username": name, "password": password}
        return Client().post("/admin/login/", data, REMOTE_ADDR=address)

    for _ in range(5):
        sign_in("editor", "wrong")
    assert "Too many tries" in sign_in("editor").text
    assert sign_in("other").status_code == sign_in("editor", address="127.0.0.3").status_code == 302


def test_an_old_page_undoes_nothing_that_another_editor_did(editor, snakes):
    fields = form(editor, change_page(snakes)) | {"title": "Mine"}
    save(editor, change_page(snakes.steps.first()), published=[], number=3)
    save(editor, change_page(snakes), summary="Theirs", published=[])
    editor.post(change_page(snakes), Page(editor.post(change_page(snakes), fields)).fields)
    snakes.refresh_from_db()
    assert (snakes.title, snakes.summary, snakes.published) == ("Mine", "Theirs", False)
    assert snakes.steps.all()[2] == snakes.steps.get(published=False)


def test_restoring_never_publishes_a_draft(editor, snakes):
    step = snakes.steps.first()
    save(editor, change_page(step), published=[])
    for content in (step, snakes):
        editor.post(versions(editor, content)[-1])
        assert not snakes.steps.first().published


@pytest.mark.parametrize(
    ("deleted", "recovered"),
    [((2, 5), (5, 2)), ((2, 3), (2, 3)), ((3, 2), (3, 2)), ((1, 7), (7, 1))],
)
def test_recovered_steps_find_their_places(editor, snakes, deleted, recovered):
    before, steps = titles(snakes), [None, *snakes.steps.all()]
    for number in deleted:
        delete(editor, steps[number])
    assert f"{steps[deleted[0]]} {snakes}" in Page(editor.get(f"{ADMIN}/step/recover/"))
    for number in recovered:
        recover(editor, "step", steps[number].title)
        assert titles(snakes) == [title for title in before if title in titles(snakes)]
    assert titles(snakes) == before


def test_a_version_names_its_effects_first(editor, snakes):
    save(editor, change_page(snakes), published=[])
    save(editor, ADD_STEP, tutorial=snakes.pk, title="Later")
    save(editor, change_page(snakes), published="on")
    page = Page(editor.get(versions(editor, snakes)[-2]))
    assert f"“{snakes}” goes offline" in page
    assert "The step “Later” is deleted." in page


def test_a_shipped_games_first_text_can_be_restored(editor, snakes):
    game = snakes.game
    save(editor, change_page(game), summary="Ours")
    editor.post(versions(editor, game)[-1])
    assert Game.objects.get(pk=game.pk).summary == game.summary


def test_a_new_game_can_be_viewed_and_a_duplicate_after_signing_in_asks_again(editor, snakes):
    Game.objects.create(name="Go", slug="go")
    assert "Only editors can see this game" in editor.get("/go").text
    assert (
        "Press Duplicate again"
        in editor.get(f"{ADMIN}/tutorial/{snakes.pk}/duplicate/", follow=True).text
    )


def test_the_first_page_leads_with_tutorials_and_tells_rules_from_their_game(editor):
    assert "Ludo: Rules" in Page(editor.get("/admin/")).text.partition("Feedback")[0]
