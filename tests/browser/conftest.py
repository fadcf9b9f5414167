import os
import re
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.editors import sign_in
from tests.servers import Site, new_database, unavailable

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
LAPTOP = {"width": 1280, "height": 720}
PATIENCE = 20_000
MAKE_EDITOR = """
from django.contrib.auth.models import Group, User
User.objects.create_user("ed", password="secret", is_staff=True).groups.set(Group.objects.all())
"""

expect.set_options(timeout=PATIENCE)


# Not for the whole session: Django refuses queries while Playwright's event loop is running.
@pytest.fixture(scope="module")
def browser():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        try:
            # Real browsers have the back/forward cache on.
            launched = playwright.chromium.launch(
                executable_path=path,
                args=FLAGS,
                ignore_default_args=["--disable-back-forward-cache"],
            )
        except Error as error:
            unavailable(f"No browser: install Chromium, or set CHROMIUM. {error.message[:100]}")
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, site):
    """Opens a page in a browser of its own. The test fails on any error in its console."""
    contexts, errors = [], []

    def visit(path, *, at=site, flaky=False, **options):
        defaults = {"viewport": LAPTOP, "reduced_motion": "reduce"}
        context = browser.new_context(base_url=at.url, **(defaults | options))
        context.set_default_timeout(PATIENCE)
        contexts.append(context)

        def note(message):
            # Where the test itself cuts the connection, the failed requests are expected.
            expected = flaky and re.search("Failed to load|htmx:|Response Status", message.text)
            if message.type == "error" and not expected:
                errors.append(message.text)

        context.on("console", note)
        context.on("weberror", lambda error: errors.append(error.error))
        page = context.new_page()
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="module")
def own_site(site, tmp_path_factory):
    """One for the module. Each test keeps to steps or a tutorial of its own."""
    folder = tmp_path_factory.mktemp("editing")
    site.lend_static_files(folder)
    site.lend_database(folder)
    with Site(folder, **new_database()) as own:
        assert own.manage("shell", "--command", MAKE_EDITOR).returncode == 0
        yield own


@pytest.fixture
def page(own_site, visit):
    """The admin of the module's own site, with an editor signed in."""
    page = visit("/admin/", at=own_site, viewport={"width": 1280, "height": 900})
    sign_in(page)
    return page
