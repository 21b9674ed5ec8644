import pytest

from tests.club.leagues.society import Society


@pytest.fixture
def society(world):
    return Society(world)
