import shutil

import pytest
from django.contrib.auth.models import Group, User
from django.core.cache import caches
from django.test import Client

from games import catalog
from tests.servers import Site, new_database


@pytest.fixture
def tiny(monkeypatch):
    """Put the tiny game in the catalog."""
    monkeypatch.setitem(catalog.GAMES, "tiny", "tests.games.tiny")


@pytest.fixture(autouse=True)
def _empty_caches():
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def editor(db):
    """A browser signed in as a member of Editors."""
    user = User.objects.create_user("editor", password="a long password", is_staff=True)
    user.groups.add(Group.objects.get(name="Editors"))
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A real server, for tests that leave its content as it is."""
    site = Site(tmp_path_factory.mktemp("site"), **new_database(), BOARDGAMES_RATE_LIMIT="0")
    site.manage("migrate").check_returncode()
    for database in site.folder.glob("db.sqlite3"):
        shutil.copy(database, site.folder / "untouched.sqlite3")
    with site:
        yield site


@pytest.fixture
def new_site(site, tmp_path):
    """Makes real servers with an empty database, which end with the test."""
    made = []

    def make(*arguments, **environment):
        folder = tmp_path / f"site-{len(made)}"
        site.lend_static_files(folder)
        site.lend_database(folder)
        made.append(Site(folder, *arguments, **(new_database() | environment)))
        return made[-1].start()

    yield make
    for each in made:
        each.kill()


@pytest.fixture
def frozen_minute(monkeypatch):
    """Keep a test of a rate limit from straddling two minutes."""
    monkeypatch.setattr("games.web.limits.time", lambda: 0)
