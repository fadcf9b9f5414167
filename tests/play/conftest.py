import pytest

from tests.visitors import Visitor


@pytest.fixture
def family(db):
    return Visitor()
