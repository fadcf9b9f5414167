import pytest

from games import catalog


@pytest.fixture
def tiny(monkeypatch):
    """Put the tiny game in the catalog."""
    monkeypatch.setitem(catalog.GAMES, "tiny", "tests.games.tiny")
