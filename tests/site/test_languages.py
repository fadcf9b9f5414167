"""Each language's addresses, its catalogs, and adding one."""

import re
from collections import Counter
from copy import deepcopy

import polib
import pytest
from django.core.exceptions import ImproperlyConfigured

from boardgames import environment
from games import catalog
from tests.pages import Page as Html
from tests.visitors import Remote
from tutorials.authoring.files.faults import Fault
from tutorials.models import Game, Page
from tutorials.translating import files, interface, memory
from tutorials.translating.segments import originals

pytestmark = pytest.mark.django_db
CODES = ["es", "hi"]


@pytest.fixture(scope="module")
def texts():
    return interface.texts()


def forms(entries):
    return {interface.key(each): (each.msgstr, each.msgstr_plural) for each in entries}


@pytest.mark.parametrize("code", CODES)
def test_every_text_of_the_interface_is_translated_with_its_placeholders(texts, code):
    shipped = interface.read(interface.files(code)[0])
    assert len(texts) > 2000
    assert set(shipped) == set(texts), "Run manage.py update_catalogs, and translate what is new."
    misfits = {key: interface.misfit(texts[key], entry) for key, entry in shipped.items()}
    assert {key: mark for key, mark in misfits.items() if mark} == {}
    compiled = polib.mofile(str(interface.files(code)[0].with_suffix(".mo")))
    assert forms(compiled) == forms(shipped.values()), "Run manage.py update_catalogs again."


def test_no_text_hides_in_an_f_string_where_python_3_11_cannot_extract_it():
    sources = [(name, source) for name, source in interface.sources() if name.endswith(".py")]
    assert sources
    assert [
        name for name, source in sources if re.search(r"\{(_|\w*gettext\w*)\(['\"]", source)
    ] == []


def numbers(text):
    """Without a comma in the thousands, and without "the 1800s", which is a century in Spanish."""
    return Counter(re.findall(r"[a-h]?\d+", re.sub(r"\d\d00s|(?<=\d),(?=\d{3})", "", text)))


@pytest.mark.parametrize("code", CODES)
def test_all_that_comes_with_the_site_is_translated_and_keeps_its_numbers_and_links(code):
    entries = [each for original in originals() for each in memory.entries(original, code, {})]
    assert len(entries) > 2000
    assert [each.source for each in entries if each.made_from != each.source] == []
    for _segment, source, words, *_rest in entries:
        assert numbers(source) <= numbers(words), words
        assert re.findall(r"\]\(.*?\)", source) == re.findall(r"\]\(.*?\)", words)
    files_of = (memory.shipped_file(code, game) for game in ("", *catalog.GAMES))
    assert sum(len(polib.pofile(str(path))) for path in files_of) <= len(entries)


def test_an_address_alone_decides_the_language(client):
    client.cookies["django_language"] = "hi"
    for path, code in [
        ("/es/ludo/rules", "es"),
        ("/ludo/rules", "en-us"),
        ("/hi/ludo/rules", "hi"),
    ]:
        response = client.get(path, headers={"Accept-Language": "es"})
        assert Html(response).elements[0][1]["lang"] == response["Content-Language"] == code
        assert not response.cookies
        assert "Language" not in response["Vary"]
        assert ("data-feedback" in response.text.partition("unchecked")[2]) == (code != "en-us")


def test_every_page_leads_to_itself_in_each_language(client):
    def switches(path):
        return {a["href"] for _tag, a in Html(client.get(path)).elements if "data-language" in a}

    assert switches("/es/ludo/tutorial?view=all&private=1") == {
        f"{prefix}/ludo/tutorial?view=all" for prefix in ("", "/es", "/hi")
    }
    assert "/hi/search?q=huff" in switches("/search?q=huff")
    assert "/es/nothing/here" in switches("/hi/nothing/here")
    assert switches("/") == {"/", "/es/", "/hi/"}
    page = Html(client.get("/hi/ludo"))
    assert page.values("href", rel="alternate", hreflang="es") == ["http://testserver/es/ludo"]
    assert page.values("href", rel="canonical") == ["http://testserver/hi/ludo"]


def test_the_sitemap_lists_each_language(client):
    sitemap = client.get("/sitemap.xml").text
    for prefix in ("", "/es", "/hi"):
        assert f"<loc>http://testserver{prefix}/ludo/rules</loc>" in sitemap
    assert 'hreflang="hi" href="http://testserver/hi/ludo/rules"' in sitemap


def test_near_addresses_lead_to_the_right_one(client):
    assert client.get("/es").url == "/es/"
    assert client.get("/en/ludo?x=1").url == "/ludo?x=1"
    assert client.get("/en//example.com").url == "/%2Fexample.com"
    assert client.get("/hi/ludo/").url == "/hi/ludo"


def test_what_already_had_a_languages_address_keeps_it(client):
    Page.objects.create(title="Hello", slug="hi", text="A greeting.")
    game = Game.objects.create(name="Es", slug="es")
    game.tutorials.create(slug="rules", title="The rules of Es", published=True)
    assert "A greeting." in Html(client.get("/hi"))
    assert "The rules of Es" in Html(client.get("/es/rules"))
    assert client.get("/es")["Content-Language"] == "en-us"
    assert client.get("/es/ludo")["Content-Language"] == "es"


@pytest.mark.parametrize(
    ("own", "offered", "expected"),
    [
        ("", "", ["en-us", "es", "hi"]),
        ("es_MX", "", ["es-mx", "en", "hi"]),
        ("de", "fr, en fr", ["de", "fr", "en"]),
        ("", "en", ["en-us"]),
    ],
)
def test_the_settings_name_the_languages(monkeypatch, own, offered, expected):
    monkeypatch.setenv("OWN", own)
    monkeypatch.setenv("ALL", offered)
    assert environment.languages("OWN", "ALL") == expected
    monkeypatch.setenv("ALL", "../fr")
    with pytest.raises(ImproperlyConfigured, match="ALL takes codes"):
        environment.languages("OWN", "ALL")


@pytest.mark.parametrize(
    ("words", "mark"),
    [
        ("Paso %(n)s de %(count)s", r"%\(n\)s"),
        ("%(number)s/%(count)s <b>", "<b>"),
        ("%(number)s %(count)s %", "%"),
    ],
)
def test_an_interface_file_that_would_break_a_page_is_refused(texts, monkeypatch, words, mark):
    monkeypatch.setattr(interface, "texts", lambda: texts)
    file = polib.POFile()
    file.metadata = {"Language": "es", "X-Texts": "interface"}
    file.append(polib.POEntry(msgid="Step %(number)s of %(count)s", msgstr=words))
    with pytest.raises(Fault, match=rf"Line 7: {mark} must"):
        files.load(str(file).encode())
    assert not interface.files("es")[1].exists()


def test_an_old_interface_file_undoes_no_later_work(texts, monkeypatch, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    monkeypatch.setattr(interface, "texts", lambda: deepcopy(texts))
    old = files.export_interface("es")
    files.load(old.replace('msgstr "Elige un juego"', 'msgstr "Escoge"').encode())
    assert files.load(old.encode())[0].startswith("0 texts")
    assert [each.msgstr for each in interface.read(interface.files("es")[1]).values()] == ["Escoge"]


@pytest.mark.slow
def test_an_owner_adds_a_language_and_makes_it_the_sites_own(make_site, tmp_path):
    site = make_site(tmp_path / "site", BOARDGAMES_LANGUAGE="fr", PATH="")
    assert site.manage("migrate").returncode == 0
    for arguments, source, words in [
        (["--interface"], "Pick a game", "Choisis un jeu"),
        (["checkers"], "Checkers", "Dames anglaises"),
    ]:
        file = polib.pofile(site.manage("export_translation", "fr", *arguments).stdout)
        file.find(source).msgstr = words
        file.save(str(tmp_path / "fr.po"))
        result = site.manage("import_translation", tmp_path / "fr.po")
        assert "Français" in result.stdout, result.stderr
    if not site.environment.get("DATABASE_URL"):
        site.manage("backup", tmp_path / "site.zip")
        site.environment["BOARDGAMES_DATA_DIR"] = str(tmp_path / "restored")
        assert "Restored" in site.manage("restore", tmp_path / "site.zip").stdout
    with site:
        home = Remote(site).open("/").page
        assert "Choisis un jeu" in home
        assert "Dames anglaises" in home
        assert '<bdi lang="en">Ludo</bdi>' in home.html
        assert "Pick a game" in Remote(site).open("/en/").page
        assert Remote(site).open("/fr/ludo").path == "/ludo"
