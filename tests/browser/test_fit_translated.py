"""The sweep in Spanish and Hindi, each as a site's own language."""

from itertools import chain

import pytest

from games import catalog
from tests.browser import fit_states
from tests.browser.fit import sweep

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["es", "hi"])
def site(request, make_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with make_site(folder, BOARDGAMES_LANGUAGE=request.param, BOARDGAMES_RATE_LIMIT="0") as made:
        yield made


def test_the_pages_of_the_site_fit(site, visit):
    sweep(visit("/healthz"), fit_states.of_site(site))


def test_the_games_fit(site, visit):
    games = (catalog.get(slug) for slug in ("ludo", "backgammon", "chess"))
    sweep(visit("/healthz"), chain.from_iterable(fit_states.of_game(site, each) for each in games))
