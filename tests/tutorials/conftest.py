import pytest

from tutorials.models import Tutorial


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def snakes():
    """The shipped tutorial of seven steps."""
    return Tutorial.objects.get(game__slug="snakes-and-ladders", slug="tutorial")
