"""What Gaia's rules allow in a turn, and only between fights."""

from tests.campaigning import accepted, refusal
from tests.fighting import brawl


def test_aiming_takes_the_turn_so_it_adds_2_a_round(table):
    for build in ("build", "committed"):
        table.hero.document[build]["skills"] = ["aim"]
    table.hero.save()
    bout = brawl(table)
    accepted(bout.post(table.ann, "fight_move", table.hero, "aim"))
    assert bout.marked(table.ann) == [table.rival.public_id]
    assert "turn" in refusal(bout.post(table.ann, "fight_move", table.hero, "aim"))
    assert "turn" in refusal(bout.attack(table.ann, table.hero, bout.ogre))
    bout.next_round()
    accepted(bout.attack(table.ann, table.hero, bout.ogre))
    assert "+ Aim 2" in bout.read(table.ann)
