import pytest

from tests.fighting import brawl


@pytest.fixture
def bout(table):
    return brawl(table)
