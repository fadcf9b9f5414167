"""Restores a backup that the release 7271281 made, with waiting drafts. See `released_drafts/`."""

import json
import re
from pathlib import Path

import pytest

from tests.pages import Page
from tests.servers import Site
from tests.visitors import Remote

RELEASED = Path(__file__).with_name("released_drafts")
FACTS = json.loads((RELEASED / "facts.json").read_text())
CLUB = "/snakes-and-ladders/tutorial/club"
OVER, WAITING = (f"/admin/tutorials/step/{pk}/" for pk in FACTS["steps"])


@pytest.fixture
def upgraded(tmp_path):
    restored = Site(tmp_path / "data", DATABASE_URL="")
    assert restored.manage("restore", str(RELEASED / "backup.zip")).returncode == 0
    with restored:
        yield restored


def test_drafts_history_counts_and_files_all_open_whole(upgraded, tmp_path):
    editor = Remote(upgraded).open("/admin/")
    editor.send(username="edith", password=FACTS["password"], next="/admin/")
    # A browser remembers a solved exercise by this.
    assert Remote(upgraded).open(CLUB).page.values("value", name="identity") == FACTS["identities"]
    counts_are_kept(editor)
    # What came with that release is English, and so has our translations.
    assert "Serpientes y escaleras" in Remote(upgraded).open("/es/").page
    assert editor.open("/admin/tutorials/translation/").status == 200
    a_draft_that_was_imported_over_is_published_as_previewed(upgraded, editor)
    unsaved_text_comes_back(editor)
    keys_survive_a_revert_and_an_old_file(upgraded, editor, tmp_path)
    assert "Traceback" not in upgraded.log.read_text()


def counts_are_kept(editor):
    page = editor.open(f"{WAITING}change/").page
    assert "3 readers have tried this: 33% right" in page
    assert "The commonest wrong answer: The snake" in page
    assert "1 reader has tried this" in page
    assert "A drafted board." in page.fields.values()


def first_step(page):
    html = page.html.split('<section class="step"')[1]
    return re.findall(r"\w+ board of|Which one|Neither|Both", Page(html).text)


def a_draft_that_was_imported_over_is_published_as_previewed(site, editor):
    expected = ["Corrected board of", "Which one", "Both"]
    assert first_step(editor.open(f"{CLUB}?drafts").page) == expected
    editor.open(f"{OVER}change/").send()
    assert first_step(Remote(site).open(CLUB).page) == expected


def unsaved_text_comes_back(editor):
    fields = editor.open(f"{WAITING}change/").send(**FACTS["unsaved"], _restore="1").page.fields
    captions = [fields[f"figures-{n}-caption"] for n in range(int(fields["figures-INITIAL_FORMS"]))]
    assert captions == ["First board of Waiting.", "Never saved.", "", "", "A drafted board."]


def keys_survive_a_revert_and_an_old_file(site, editor, folder):
    def keys():
        file = site.manage("export_tutorial", "snakes-and-ladders/club").stdout
        return re.findall(
            r"(?m)^(?:key|id): (.*)", file.partition("## Waiting")[2].partition("##")[0]
        )

    before = keys()
    assert len(before) == 1 + 4 + 3
    links = editor.open(f"{WAITING}history/").page.values("href")
    editor.open([link for link in links if re.search(r"/history/\d+/", link)][-1]).send()
    assert keys() == before
    (folder / "old.md").write_text(FACTS["exported"], "utf-8")
    assert site.manage("import_tutorial", str(folder / "old.md"), "--replace").returncode == 0
    assert keys() == before
    assert "Opening of Deleted." in Remote(site).open(CLUB).page
    assert editor.open(f"{WAITING}change/").page.fields["figures-INITIAL_FORMS"] == "5"
