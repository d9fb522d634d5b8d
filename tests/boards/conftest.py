import pytest

from tests.fighting import brawl


@pytest.fixture
def bout(table):
    """On a blank board, with the Ogre 4 m from the Hero, whose turn it is."""
    found = brawl(table)
    return found.on_board(B2=table.hero, B5=table.rival, F2=found.ogre)
