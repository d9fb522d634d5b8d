import pytest

from tests.storytelling import Story


@pytest.fixture
def story(table):
    return Story(table)
