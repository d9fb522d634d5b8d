import pytest

from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import (
    wearing,
)
from tests.rulesets.playing import (
    after,
    finished,
    on,
    refused,
    result,
    told,
)


def keith():
    return finished(gaia(bought={"melee": 4, "focus_damage": 2}))


def shooter(weapon, **build):
    return finished(gaia("ranged", items=wearing(weapon), **build))


def test_the_games_own_attack():
    blow = told(keith(), "attack.weapon", [5, 5, 5], against=19)
    assert blow.result == "25, hits"
    assert blow.text.endswith("A hit deals 25")


@pytest.mark.parametrize(
    ("key", "faces", "against", "expected"),
    [
        ("attack.weapon", [3, 3, 4], 20, "20, misses"),
        ("roll.block", [3, 3, 4], 16, "16, succeeds"),
        ("roll.block", [3, 3, 4], 17, "16, fails"),
        ("attack.weapon", [1, 1, 1], 0, "13, misses"),
        ("roll.dodge", [6, 6, 6], 99, "19, succeeds"),
        ("roll.initiative", [1, 2, 3], None, "9"),
    ],
)
def test_ties_defend_and_naturals_decide(key, faces, against, expected):
    assert result(keith(), key, faces, against=against) == expected


def test_blocking_needs_something_to_block_with():
    assert "needs a shield" in refused(after(keith(), "unequip.weapon"), "roll.block", [3, 3, 3])


@pytest.mark.parametrize(
    ("skills", "answers", "change"),
    [
        ([], {"modifier": -2}, -2),
        ([], {"called_shot": True}, -3),
        ([], {"moving": True}, -4),
        (["steady_hand"], {"moving": True}, -1),
        (["aim"], {"aim": 2}, 4),
    ],
)
def test_the_circumstances_of_a_shot(skills, answers, change):
    sniper = shooter("sniper_rifle", skills=skills)
    rolled = result(sniper, on(sniper, "attack", "Sniper Rifle"), [3, 3, 4], **answers)
    assert rolled == str(10 + 5 + 1 + 2 + change)


def test_aiming_is_static():
    sniper = shooter("sniper_rifle", skills=["aim"])
    key = on(sniper, "attack", "Sniper Rifle")
    assert "static" in refused(sniper, key, [3, 3, 3], aim=1, moving=True)


def test_a_shotgun_fires_six_times_and_is_reloaded():
    hunter = shooter("shotgun")
    attack, fire, reload = (on(hunter, each, "Shotgun") for each in ("attack", "fire", "reload"))
    assert "needs no reloading" in refused(hunter, reload)
    for _ in range(3):
        hunter = after(after(hunter, fire), attack, [3, 3, 3])
    assert "reload it first" in refused(hunter, attack, [3, 3, 3])
    assert told(after(hunter, reload), fire).price == "1 shot, 5 left"


def test_both_barrels_deal_thirty():
    hunter = shooter("double_barreled_shotgun", bought={"body": 1})
    key = on(hunter, "attack", "Double-barreled Shotgun")
    assert told(hunter, key, [3, 3, 3], both_barrels=True).text.endswith("deals 35")


def test_thrown_weapons_use_up_their_stock():
    ninja = shooter({"key": "shuriken", "quantity": 2})
    fire = on(ninja, "fire", "Shuriken")
    for _ in range(8):
        ninja = after(ninja, fire)
    assert "none left" in refused(ninja, fire)
    assert refused(ninja, on(ninja, "reload", "Shuriken"))
    assert told(ninja, on(ninja, "drop", "Shuriken")).text == "Dropped Shuriken"
