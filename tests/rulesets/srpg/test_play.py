import pytest

from rulesets.core.errors import Refusal
from tests.rulesets.helpers import (
    wearing,
)
from tests.rulesets.playing import (
    after,
    finished,
    gauge,
    in_use,
    lose,
    on,
    play,
    refused,
    result,
    told,
)
from tests.rulesets.srpg.builds import srpg


def hero(*gear, **more):
    return finished(srpg(items=wearing(*gear), **more))


def target_of_a_shot(**answers):
    archer = hero("bow")
    return told(archer, on(archer, "shoot", "Bow"), [1] * 4, **answers).text[-2:]


def test_each_die_at_or_above_the_target_is_a_success():
    assert result(hero(), "test.luck", [3, 4, 5, 6], target=5, needed=2) == "2, succeeds"
    assert result(hero(), "test.luck", [3, 4, 5, 6], target=6, needed=2) == "1, fails"


def test_ticked_abilities_add_and_remove_dice():
    odd = hero(abilities=[{"name": "Lucky", "level": 2}, {"name": "Cursed", "level": -7}])
    lucky, cursed = (each.id for each in odd.character.build.abilities)
    assert result(odd, "test.luck", [6] * 6, abilities=[lucky]) == "6, succeeds"
    assert result(odd, "test.luck", abilities=[lucky, cursed]) == "0, fails"


def test_initiative_is_a_die_and_reflexes():
    assert result(hero(), "initiative", [5]) == "9"


def test_a_second_weapon_rolls_apart_against_its_own_rating():
    parry = play(hero("sword", "shield"), "melee.defense", [3, 3, 4, 3, 3], earlier=1)
    assert [len(each.faces) for each in parry.throws] == [3, 2]
    assert parry.told.result == "3 successes"


def test_either_weapon_may_be_named_primary():
    armed = hero("sword", "axe")
    swapped = after(armed, on(armed, "equip", "Axe"), slot="primary")
    assert in_use(swapped) == {"Sword", "Axe"}
    assert result(swapped, on(swapped, "damage", "Axe"), [3] * 6, net=2) == "6 successes"
    assert refused(swapped, on(swapped, "damage", "Sword"), [3] * 6, net=2)


def test_empty_hands_fight_as_unarmed():
    assert result(hero(), "melee.attack", [4, 4, 5, 6]) == "2 successes"


@pytest.mark.parametrize(
    ("metres", "target"), [(5, 2), (6, 3), (15, 3), (30, 4), (50, 5), (51, 6), (100, 6)]
)
def test_distance_sets_the_difficulty(metres, target):
    assert target_of_a_shot(distance=metres) == f"{target}+"


def test_conditions_add_up_and_seven_needs_the_gm():
    assert target_of_a_shot(cover=1, fog=3) == "6+"
    assert target_of_a_shot(cover=1, light=1, fog=3, allowed=True) == "6+"
    with pytest.raises(Refusal, match="Difficulty 7 cannot hit"):
        target_of_a_shot(cover=1, light=1, fog=3)


def test_nothing_is_hit_beyond_its_range():
    with pytest.raises(Refusal, match="only 100 m"):
        target_of_a_shot(distance=101, allowed=True)


def test_evading_is_against_eight_less_the_difficulty():
    assert result(hero(), "evade", [4, 5, 6], difficulty=3, earlier=1) == "2 successes"


@pytest.mark.parametrize(
    ("name", "switch", "dice", "hits"),
    [
        ("Bow", "dice", 1, "1 success"),
        ("Javelin", "dice", 3, "3 successes"),
        ("Javelin", "successes", 1, "3 successes"),
    ],
)
def test_only_a_thrown_weapon_adds_half_strength(name, switch, dice, hits):
    thrower = hero(name.lower(), strength=5, rules={"thrown_strength": switch})
    assert result(thrower, on(thrower, "damage", name), [6] * dice, net=1) == hits


def test_armor_rolls_constitution_against_its_rating():
    clad = hero("mail", constitution=3)
    assert result(clad, on(clad, "soak", "Mail"), [4, 5, 6]) == "2 successes"


def test_an_awarded_characteristic_changes_what_is_derived_and_stops_at_ten():
    tough = after(
        lose(hero(), "Health", 3), "characteristic", characteristic="constitution", steps=6
    )
    assert gauge(tough, "Health") == (17, 20)
    assert "between 0 and 10" in refused(tough, "characteristic", characteristic="constitution")


def test_an_ability_is_awarded_changed_and_lost():
    sly = after(hero(), "ability", name="Stealth", level=2)
    key = f"relevel.{sly.character.build.abilities[0].id}"
    assert after(sly, key, level=-1).character.build.abilities[0].level == -1
    assert after(sly, key, level=0).character.build.abilities == []
    assert refused(sly, "ability", name="Nothing", level=0)
