"""Translations as readers get them, and as editors make them in the admin and by file."""

import re
from io import StringIO

import polib
import pytest
from django.core.management import CommandError, call_command
from reversion.models import Version

from tests.pages import Page as Html
from tests.tutorials.editors import change_page, form, save, upload
from tutorials.authoring import shipped
from tutorials.authoring.files import loading, writing
from tutorials.models import Game, Page, Step, Translation, Tutorial
from tutorials.translating import memory

TEXT = "Stones stay where they are put.\n\n- **May I pass?** Yes.\n- **Who starts?** Black."
LIST = "/admin/tutorials/translation/"


@pytest.fixture
def step():
    game = Game.objects.create(name="Go", slug="go")
    lesson = game.tutorials.create(slug="rules", title="The rules of Go", published=True)
    step = lesson.steps.create(title="Stones", key="stones", text=TEXT)
    quiz = {"prompt": "Do stones move?", "options": "right: No\nwhy: They stay.\nwrong: Yes"}
    step.figures.create(kind="quiz", key="quiz-1", **quiz)
    return step


def page_of(editor, content, code="es"):
    return editor.get(f"{LIST}of/{content._meta.model_name}/{content.pk}/{code}/").url


def typed(editor, path, words):
    """The form, with the translations of these texts in their boxes."""
    entries = editor.get(path).context["adminform"].form.entries
    boxes = {name: words[each.source] for name, each in entries.items() if each.source in words}
    assert len(boxes) == len(words)
    return form(editor, path) | boxes


def translate(editor, content, words, **buttons):
    path = page_of(editor, content)
    response = editor.post(path, typed(editor, path, words) | buttons)
    assert response.status_code == 302, Html(response).text


def read(client, path="/es/go/rules"):
    return Html(client.get(path))


def export(*arguments):
    call_command("export_translation", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


def load(tmp_path, content):
    (path := tmp_path / "file.po").write_bytes(
        content if type(content) is bytes else content.encode()
    )
    call_command("import_translation", path, stdout=(out := StringIO()))
    return out.getvalue()


def filled(words, *arguments):
    file = polib.pofile(export(*arguments or ("es", "go")))
    for source, translation in words.items():
        file.find(source).msgstr, file.find(source).flags = translation, []
    return str(file)


# Readers


def test_what_has_no_translation_shows_in_the_original_with_its_lang(client, editor, step):
    translate(editor, step, {"Stones": "Piedras", "**May I pass?** Yes.": "**¿Puedo pasar?** Sí."})
    html = client.get("/es/go/rules").text
    assert '<html lang="es"' in html
    assert 'dir="ltr">Piedras</h2>' in html
    assert '<li id="stones_may-i-pass"><a class="asked" href="#stones_may-i-pass">¿Puedo' in html
    assert '<li lang="en" id="stones_who-starts">' in html
    for words in ("The rules of Go", "Stones stay where", "Do stones move?", "Yes"):
        assert re.search(f'lang="en"[^<>]*>{re.escape(words)}', html)
    assert "Piedras" not in client.get("/go/rules").text + client.get("/hi/go/rules").text


def test_a_quiz_is_the_same_question_in_every_language(client, editor, step):
    translate(editor, step, {"No": "Nunca"})
    english, spanish = read(client, "/go/rules"), read(client)
    assert english.values("data-mark") == spanish.values("data-mark")
    assert english.fields["identity"] == spanish.fields["identity"]
    reply = client.get("/es/go/rules", spanish.fields | {"answer": "1"}).text
    assert 'data-verdict="right"' in reply
    assert "Nunca" in reply
    assert '<bdi lang="en">They stay.</bdi>' in reply


def test_a_corrected_diagram_is_corrected_in_every_language(client, snakes):
    figure = snakes.steps.first().figures.first()
    figure.position = "red=77 blue=1 turn=red"
    figure.save()
    assert figure.position in read(client, f"/hi{snakes.get_absolute_url()}").values(
        "data-position"
    )


def test_a_small_edit_is_noted_and_a_rewritten_text_shows_in_the_original(client, editor, step):
    words = {"Stones": "Piedras", "Stones stay where they are put.": "Las piedras no se mueven."}
    translate(editor, step, words)
    assert "/go/rules#stones" not in read(client).values("href")
    step.title = "Capturing a group"
    step.text = "A new paragraph.\n\n" + TEXT.replace("are put", "were put")
    step.save()
    page = read(client)
    assert "Las piedras no se mueven." in page
    assert "/go/rules#stones" in page.values("href")
    assert "Capturing a group" in page
    assert "Piedras" not in page
    assert ["The rules of Go › Capturing a group", "7", "2"] in [
        [" ".join(cell.replace(": Rules", "").split()) for cell in row]
        for row in Html(editor.get(LIST)).rows
    ]


@pytest.mark.parametrize("edit", ["**May I pass?** No.", "**May I pass?** Yes, 2 times."])
def test_a_small_edit_that_changes_a_rule_shows_in_the_original(client, editor, step, edit):
    translate(editor, step, {"**May I pass?** Yes.": "**¿Puedo pasar?** Sí."})
    Step.objects.filter(pk=step.pk).update(text=TEXT.replace("**May I pass?** Yes.", edit))
    assert "¿Puedo pasar?" not in read(client)
    assert polib.pofile(export("es", "go")).find(edit).fuzzy


def test_a_copy_has_the_translations_too(editor, step):
    translate(editor, step, {"No": "Nunca"})
    for content in (step, step.tutorial):
        editor.post(change_page(content).replace("change", "duplicate"))
    assert export("es", "go").count("Nunca") == 4


def test_a_tutorials_file_says_its_language_if_that_is_not_the_sites(step):
    Tutorial.objects.filter(pk=step.tutorial_id).update(language="hi")
    file = writing.write(Tutorial.objects.get(pk=step.tutorial_id))
    assert loading.load(file.replace("slug: rules", "slug: copy").encode()).language == "hi"


def test_a_link_in_a_text_stays_in_the_readers_language(client):
    text = "[a](/ludo/rules) [b](/admin/) [c](/hi/ludo) [d](//example.com/x)"
    Page.objects.create(title="Links", slug="links", text=text)
    links = set(read(client, "/es/links").values("href"))
    assert {"/es/ludo/rules", "/admin/", "/hi/ludo", "//example.com/x"} <= links


def test_the_search_finds_a_new_translation_at_once(client, editor, step):
    assert "data-result" not in client.get("/es/search?q=jirafas").text
    translate(editor, step, {"**Who starts?** Black.": "**¿Quién empieza?** La jirafa."})
    assert "/es/go/rules#stones_who-starts" in read(client, "/es/search?q=jirafas").values("href")


# The admin


def test_a_draft_is_previewed_and_kept_from_readers_and_history_brings_words_back(
    client, editor, step
):
    translate(editor, step, {"Stones": "Piedras"})
    translate(editor, step, {"Stones": "Fichas <b>"}, _draft="1")
    assert "Piedras" in read(client, "/es/go/rules?drafts")
    assert "Fichas <b>" in read(editor, "/es/go/rules?drafts")
    translate(editor, step, {})
    assert "Fichas <b>" in read(client)
    row = Translation.objects.get()
    versions = Version.objects.get_for_object(row)
    first = versions.filter(serialized_data__contains="Piedras").last()
    address = f"{LIST}{row.pk}/history/{first.pk}/"
    assert ["Stones", "Piedras"] in Html(editor.get(address)).rows
    editor.post(address)
    assert "Piedras" in read(client)


def test_a_draft_can_be_discarded(client, editor, step):
    translate(editor, step, {"Stones": "Piedras"}, _draft="1")
    editor.post(page_of(editor, step).replace("change", "discard"))
    translate(editor, step, {})
    assert "Piedras" not in read(client)


def test_the_preview_has_what_is_typed_and_saves_nothing(editor, step):
    path = page_of(editor, step)
    reply = editor.post(path.replace("change", "preview"), typed(editor, path, {"No": "Nunca"}))
    assert "Nunca" in reply.json()["html"]
    assert Translation.objects.get().words == {}


def test_a_translation_that_is_still_right_is_ticked_off(client, editor, step):
    translate(editor, step, {"Stones": "Piedras"})
    Step.objects.filter(pk=step.pk).update(title="The stones")
    path = page_of(editor, step)
    [tick] = Html(editor.get(path)).values("name", type="checkbox")
    save(editor, path)
    assert polib.pofile(export("es", "go")).find("The stones").fuzzy
    save(editor, path, **{tick: "on"})
    assert Translation.objects.get().words == {"title": {"The stones": "Piedras"}}


def test_nothing_typed_is_lost_when_the_original_or_the_translation_changes_meanwhile(editor, step):
    path = page_of(editor, step)
    mine = typed(editor, path, {"Stones": "Piedras", "No": "Nunca"})
    translate(editor, step, {"Yes": "Sí"})
    Step.objects.filter(pk=step.pk).update(title="The stones")
    again = Html(editor.post(path, mine))
    assert "saved this while you were editing" in again
    editor.post(path, again.fields)
    file = polib.pofile(export("es", "go"))
    assert [file.find(each).msgstr for each in ("Yes", "No", "The stones")] == [
        *("Sí", "Nunca", "Piedras")
    ]


def test_a_refused_translation_stays_in_its_box(editor, step):
    path = page_of(editor, step)
    page = Html(editor.post(path, typed(editor, path, {"Stones": "x" * 401})))
    assert "at most 400 characters" in page
    assert "x" * 401 in page.fields.values()
    fence = typed(editor, path, {"Stones stay where they are put.": "```\nPiedras"})
    assert "needs ``` at its end" in Html(editor.post(path, fence))


def test_a_recovered_step_has_its_translation_again(client, editor, step):
    translate(editor, step, {"Stones": "Piedras"})
    path = page_of(editor, step)
    editor.post(change_page(step).replace("change", "delete"), {"post": "yes"})
    assert editor.get(path).status_code == 302
    editor.post(f"/admin/tutorials/step/recover/{Version.objects.get_deleted(Step).get().pk}/")
    assert "Piedras" in read(client)


def test_every_kind_of_content_leads_to_its_translation(editor, step):
    site = editor.get("/admin/tutorials/sitetexts/").url
    contents = step, step.tutorial, step.tutorial.game, Page.objects.first()
    for path in (site, *map(change_page, contents)):
        [link] = Html(editor.get(path)).values("href", lang="hi")
        assert editor.get(link, follow=True).status_code == 200


# Files


def test_a_file_goes_out_and_comes_back(client, step, tmp_path):
    said = load(tmp_path, filled({"Stones": "Piedras", "Go": "Weiqi", "They stay.": "Se quedan."}))
    assert "3 texts have a new translation in Español." in said
    assert "Weiqi" in read(client, "/es/")
    assert polib.pofile(export("es")).find("They stay.").msgstr == "Se quedan."


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("Language: es", "Language: es_MX").encode(),
        lambda text: text.encode("cp1252"),
    ],
)
def test_a_file_is_read_as_people_save_it(client, step, tmp_path, saved):
    load(tmp_path, saved(filled({"Stones": "Añade más"})))
    assert "Añade más" in read(client)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('msgstr "Nunca"', 'msgstr "Nunca', "quotation marks"),
        ('msgstr "Nunca"', 'msgstr "Nun"ca"', "quotation marks"),
        ('msgstr "Nunca"', 'msgid "Nunca"', "out of place"),
        ('msgctxt "go/rules#stones quiz-1.a1.answer"', 'msgctxt "ogg title"', "names nothing"),
        ('"Language: es\\n"', '"Language: fr\\n"', "This site has: en, es, hi"),
    ],
)
def test_a_bad_file_changes_nothing_and_names_its_line(editor, step, tmp_path, good, bad, cause):
    content = filled({"Stones": "Piedras", "No": "Nunca"})
    line = content.split("\n").index(good) + 1
    with pytest.raises(CommandError, match=f"Line {line}: .*{cause}"):
        load(tmp_path, content.replace(good, bad))
    file = upload("go.po", content.replace(good, bad).encode())
    assert f"Line {line}: " in Html(editor.post(f"{LIST}import/", {"file": file}))
    assert not Translation.objects.exists()


def test_a_fault_late_in_a_file_undoes_what_came_before_it(step, tmp_path):
    with pytest.raises(CommandError, match=r"Line \d+: This translation can have at most"):
        load(tmp_path, filled({"Go": "Weiqi", "Stones": "x" * 401}))
    with pytest.raises(CommandError, match="cut short"):
        load(tmp_path, filled({"Go": "Weiqi"}).rpartition("msgstr")[0])
    assert not Translation.objects.exists()


def test_an_old_file_undoes_no_later_work_and_survives_a_deleted_figure(editor, step, tmp_path):
    translate(editor, step, {"Stones": "Piedras"})
    old = filled({"Go": "Weiqi", "No": "Nunca"})
    translate(editor, step, {"Stones": "Fichas"})
    step.figures.all().delete()
    said = load(tmp_path, old)
    assert "is newer than the file’s" in said
    assert "no longer on the site" in said
    file = polib.pofile(editor.get(f"{LIST}export/es/?part=go").text)
    assert (file.find("Stones").msgstr, file.find("Go").msgstr) == ("Fichas", "Weiqi")


def test_an_upgrade_brings_our_translations_and_leaves_the_editors_alone(
    client, editor, snakes, tmp_path, monkeypatch
):
    slug, (first, second, *_rest) = snakes.game.slug, snakes.steps.all()
    assert "0 texts" in load(tmp_path, old := export("es", slug))
    translate(editor, first, {first.title: "Lo nuestro"})
    newer = polib.pofile(str(shipped.CONTENT / slug / "es.po"))
    for entry in newer:
        entry.msgstr = f"Nuevo {entry.msgstr}"
    newer.save(str(tmp_path / "es.po"))
    monkeypatch.setattr(memory, "shipped_file", lambda *names: tmp_path / "es.po")
    monkeypatch.setattr(memory, "_shipped", memory._shipped.__wrapped__)
    assert "0 texts" in load(tmp_path, old)
    page = read(client, f"/es{snakes.get_absolute_url()}")
    assert "Lo nuestro" in page
    assert newer.find(second.title).msgstr in page
