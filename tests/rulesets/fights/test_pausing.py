from random import Random

import pytest

from rulesets.core.errors import Refusal
from rulesets.core.fights.attacking import Paused, resolve
from rulesets.core.fights.state import ASK, Attack, Hand
from tests.rulesets.fighting import Loaded, arena_of, attack, barred, copy_of, lost, said, strike
from tests.rulesets.gaia.builds import armed, d
from tests.rulesets.srpg.builds import srpg


def paused(arena, made, random):
    with pytest.raises(Paused):
        resolve(copy_of(arena), made, random)
    return Attack.model_validate_json(made.model_dump_json())


def asking(me, target):
    arena = arena_of(me, target)
    arena["b"].fighter.preference = ASK
    return arena


def test_a_defender_chooses_before_any_die_is_rolled():
    arena = asking(armed("katana"), armed("katana"))
    made = paused(arena, attack(arena), Loaded())
    assert (made.waits_for, made.needs) == ("b", "")
    made.defenses["b"] = "dodge"
    resolve(arena, made, Loaded(*d(10), *d(12)))
    assert (lost(arena), made.waits_for) == (17, "")


@pytest.mark.parametrize("fighter", [armed, srpg])
def test_a_defender_with_no_choice_is_still_asked_for_their_dice(fighter):
    arena = asking(fighter(), fighter())
    assert paused(arena, attack(arena), Loaded()).waits_for == "b"


def test_a_defender_with_no_choice_and_no_dice_is_not_asked():
    arena = asking(armed("katana"), armed())
    arena["b"].character.state.damage = arena["b"].values["health"].total
    assert "hits" in resolve(arena, attack(arena), Loaded(*d(10)))


@pytest.mark.parametrize(
    ("weapon", "how", "reason"),
    [("crossbow", {}, "Slow"), ("light_pistol", {"distance": 60}, "only 50 ft")],
)
def test_nobody_is_asked_about_an_impossible_attack(weapon, how, reason):
    assert reason in barred(asking(armed(weapon), armed("katana")), **how)


@pytest.mark.parametrize(
    ("preference", "verb"), [("", "blocks"), ("dodge", "dodges"), ("deflect", "blocks")]
)
def test_a_standing_preference_is_used_when_it_can_be(preference, verb):
    arena = arena_of(armed(), armed("katana"))
    arena["b"].fighter.preference = preference
    strike(arena, d(10), d(10))
    assert verb in said(arena)


def test_the_attackers_roll_is_kept_while_the_defender_types():
    arena = arena_of(armed("katana"), armed())
    made = attack(arena)
    made.hands["b"] = Hand(typing=True)
    made = paused(arena, made, Loaded(*d(10)))
    assert made.waits_for == "b"
    assert "3d6" in made.needs
    made.hands["b"].faces += d(14)
    resolve(arena, made, Loaded())
    assert lost(arena) == 17


def test_the_defenders_roll_is_kept_while_the_attacker_types_the_damage():
    arena = arena_of(srpg(), srpg())
    made = attack(arena)
    made.hands["a"] = Hand(faces=[5, 5, 5, 1], typing=True)
    made = paused(arena, made, Loaded(5, 1, 1, 1))
    assert made.waits_for == "a"
    assert "6d6" in made.needs
    made.hands["a"].faces += [5, 5, 1, 1, 1, 1]
    resolve(arena, made, Loaded())
    assert lost(arena) == 2


@pytest.mark.parametrize(("faces", "reason"), [([9, 9], "show 9"), ([1, 2, 7], "show 7")])
def test_wrong_faces_are_refused(faces, reason):
    arena = arena_of(armed(), armed())
    made = attack(arena)
    made.hands["a"] = Hand(faces=faces, typing=True)
    with pytest.raises(Refusal, match=reason):
        resolve(arena, made, Random(0))
