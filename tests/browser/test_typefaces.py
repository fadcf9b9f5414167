"""Devanagari's typeface is loaded by the pages in that script, and by no other."""

import pytest
import uharfbuzz
from django.contrib.staticfiles import finders

from boardgames import storage

#: Writes the word in a heading and in plain text, and lists the fonts that the page then has.
LOADED = """async () => {
    for (const each of document.querySelectorAll("h1, footer")) each.append("हिन्दी");
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    return [...document.fonts].filter((f) => f.status === "loaded").map((f) => f.family).join();
}"""


@pytest.mark.parametrize(("path", "faces"), [("/", 0), ("/es/", 0), ("/hi/", 2)])
def test_only_a_hindi_page_loads_it(visit, path, faces):
    assert visit(path).evaluate(LOADED).count("Script") == faces


def letters(name):
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(finders.find(name))).unicodes


def test_the_typefaces_have_their_languages_letters():
    assert set(map(ord, "áéíóúüñÁÉÍÓÚÜÑ¿¡«»")) <= set(letters("fonts/FredokaOne-Regular.ttf"))
    assert set(map(ord, "साँपसीढ़ीऑ।")) <= set(letters(storage.SUBSET)) <= set(storage.LETTERS)
