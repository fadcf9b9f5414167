import os
import re
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.servers import unavailable

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
LAPTOP = {"width": 1280, "height": 720}
PATIENCE = 20_000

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
