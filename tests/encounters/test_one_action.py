"""What Gaia's rules allow in a turn, and only between fights."""

from tests.campaigning import accepted, fresh, refusal
from tests.fighting import brawl, state
from tests.playing import act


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


def test_repair_and_rest_wait_until_the_fight_is_over(table):
    armor = next(each for each in table.hero.document["items"] if each["id"] == "armor")
    armor["wear"], table.hero.document["state"]["damage"] = 15, 10
    table.hero.save()
    bout = brawl(table)
    assert "fight is over" in refusal(act(table.ann, table.hero, "repair.armor"))
    assert "fight is over" in refusal(act(table.ann, table.hero, "rest", hours=1))
    bout.run("end_encounter")
    gold = fresh(table.hero).document["state"]["money"]
    accepted(act(table.ann, table.hero, "repair.armor"))
    accepted(act(table.ann, table.hero, "rest", hours=1))
    assert (gold - state(table.hero).money, state(table.hero).damage) == (15 - 5, 10 - 3)
