from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import click, refusal
from tests.rulesets.playing import after, finished, left, undone
from tests.rulesets.soar.builds import soar

MELEE = "build.bought.melee"


def advanced():
    return click(finished(gaia(bought={"melee": 1})), "raise", MELEE)


def test_a_new_choice_can_be_taken_back_as_far_as_the_floor():
    back = click(advanced(), "lower", MELEE)
    assert left(back, "points") == 23
    assert "is committed" in refusal(back, "lower", MELEE)


def test_playing_commits():
    assert "is committed" in refusal(after(advanced(), "roll.melee", [3, 3, 3]), "lower", MELEE)


def test_an_award_does_not_commit():
    assert left(click(after(advanced(), "points", amount=1), "lower", MELEE), "points") == 24


def test_committed_picks_stay():
    mage = finished(gaia("magi", spells=["bolt"]))
    assert "is committed" in refusal(mage, "drop", "build.spells", "bolt")
    assert "cannot be changed" in refusal(mage, "take", "build.class", "fighter")


def test_a_committed_row_is_neither_removed_nor_renamed():
    hero = finished(soar())
    row = hero.character.build.skills[0].id
    assert "is committed" in refusal(hero, "remove", "build.skills", row)
    assert "is committed" in refusal(hero, "write", f"build.skills.{row}.name", "Fly", "Climb")


def test_undo_lowers_the_floor_with_the_choice():
    before = finished(gaia("magi"))
    learned = click(before, "take", "build.spells", "bolt")
    back = undone(after(learned, "rest"), before, learned)
    assert back.character.committed.spells == back.character.build.spells == []


def test_undoing_a_second_copy_leaves_the_first_committed():
    build = {"skills": ["weapon_affinity"], "affinities": ["katana", "knife", "whip"]}
    before = finished(gaia(**build))
    again = click(before, "take", "build.skills", "weapon_affinity")
    assert undone(again, before, again).character.committed.skills == ["weapon_affinity"]
