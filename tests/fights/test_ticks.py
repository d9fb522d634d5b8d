"""An SRPG defender ticks abilities, once for all or for one attack."""

import pytest

from tests.campaigning import accepted, playing
from tests.fighting import Bout, brawl

pytestmark = playing("srpg")


@pytest.fixture
def bout(table):
    abilities = [
        {"id": "feet", "name": "Footwork", "level": 2},
        {"id": "eyes", "name": "Sharp eyes", "level": 3},
    ]
    for build in ("build", "committed"):
        table.hero.document[build]["abilities"] = abilities
    table.hero.save()
    return brawl(table)


def test_standing_ticks_are_used_and_carry_over(table, bout):
    ticks = {"defense_abilities": ["feet", "eyes"]}
    accepted(bout.post(table.ann, "prefer_defense", table.hero, preference="ticked", **ticks))
    bout.strike(bout.ogre, table.hero)
    assert "+ Abilities 5" in bout.read(table.ann)
    [hero] = Bout(table, [table.hero], []).fight.fighters
    assert hero.ticks["defense_abilities"] == ["feet", "eyes"]


def test_one_who_is_asked_ticks_for_that_attack(table, bout):
    bout.run("prefer_defense", table.hero, preference="ask", defense_abilities=["feet"])
    bout.strike(bout.ogre, table.hero)
    assert "Abilities for the defense Footwork +2" in bout.read(table.ann)
    assert "Footwork" not in bout.read(table.bob)
    accepted(bout.answer(table.ann, table.hero, defense="ticked", defense_abilities=["eyes"]))
    assert "+ Abilities 3" in bout.read(table.ann)
