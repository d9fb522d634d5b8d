import pytest

from rulesets.core.errors import Refusal
from rulesets.core.fights import turns
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.duel import duel
from rulesets.core.fights.state import Fight, Fighter
from rulesets.core.subject import Subject
from tests.rulesets.fighting import (
    Loaded,
    arena_of,
    barred,
    copy_of,
    do,
    end,
    has,
    hits,
    lost,
    state,
    strike,
)  # fmt: skip
from tests.rulesets.gaia.builds import armed, caster, d, gaia
from tests.rulesets.helpers import wearing
from tests.rulesets.playing import gauge

DAMAGE_BY_MANA = {
    "bolt": enumerate([12, 20, 32, 45, 70, 85, 100], 1),
    "bolt_aoe": enumerate([6, 10, 16, 22, 35, 42, 50], 2),
    "self_centered_aoe": enumerate([8, 16, 24, 32], 1),
    "bolt_strafe": enumerate([30, 50, 60, 80, 90, 110, 120], 3),
}


@pytest.mark.parametrize(
    ("spell", "mana", "damage"),
    [(spell, *tier) for spell, tiers in DAMAGE_BY_MANA.items() for tier in tiers],
)
def test_every_tier_deals_its_printed_damage(spell, mana, damage):
    arena = arena_of(caster(spell), armed())
    strike(arena, d(10), d(4), weapon=f"spell_{spell}", mana=mana)
    assert (lost(arena), has(arena, "Mana", "a")) == (damage, 24 - mana)


def test_a_bolt_rolls_mind_and_2_within_its_range_and_the_casters_mana():
    arena, bolt = (
        arena_of(caster("bolt", state={"mana_spent": 22}), armed()),
        {"weapon": "spell_bolt"},
    )
    assert hits(arena, d(10), d(15), **bolt)
    assert not hits(arena, d(10), d(16), **bolt)
    assert "only 30 ft" in barred(arena, mana=2, distance=31, **bolt)
    assert "needs 3 mana" in barred(arena, mana=3, **bolt)


def test_a_spell_that_cannot_be_paid_for_has_no_odds():
    magi = gaia("battle_magi", spells=["bolt"])
    with pytest.raises(Refusal, match="needs 5 mana"):
        duel(magi, armed(), {"weapon": "bolt", "mana": "5"})


def test_a_strafe_shares_its_bolts_with_a_roll_for_each_target():
    arena = arena_of(caster("bolt_strafe"), armed(), armed())
    strike(arena, d(10) + d(11), d(4), d(4), at="bc", weapon="spell_bolt_strafe", mana=3)
    assert (lost(arena), lost(arena, "c"), has(arena, "Mana", "a")) == (20, 10, 21)


@pytest.mark.parametrize(
    ("shares", "damage"),
    [
        ({"bolts_b": 1, "bolts_c": 1, "bolts_d": 4}, [10, 10, 40]),
        ({"bolts_c": 1}, [30, 10, 20]),
        ({"bolts_b": 4, "bolts_c": None}, [40, 10, 10]),
    ],
)
def test_the_caster_says_how_many_of_six_bolts_go_to_each_target(shares, damage):
    arena = arena_of(caster("bolt_strafe"), armed(), armed(), armed())
    strike(arena, d(10) * 3, *[d(4)] * 3, at="bcd", weapon="spell_bolt_strafe", mana=5, **shares)
    assert [lost(arena, key) for key in "bcd"] == damage


@pytest.mark.parametrize("shares", [(3, None), (2, 2), (1, 1)])
def test_the_shares_of_a_strafe_must_add_up(shares):
    arena = arena_of(caster("bolt_strafe"), armed(), armed())
    how = {"bolts_b": shares[0], "bolts_c": shares[1], "weapon": "spell_bolt_strafe", "mana": 3}
    assert "exactly 3 bolts" in barred(arena, at="bc", **how)


def test_an_area_spell_bypasses_armor_and_dispel_ignores_it():
    arena = arena_of(caster("bolt_aoe"), armed("full_plate"), caster())
    arena["c"].fighter.preference = "dispel"
    strike(arena, d(10), d(10), d(10), at="bc", weapon="spell_bolt_aoe", mana=4)
    assert (has(arena, "Full Plate"), lost(arena)) == (100, 16)
    assert (lost(arena, "c"), has(arena, "Mana", "c")) == (0, 23)


def test_deflect_is_twice_mind_and_costs_mana_each_time():
    arena = arena_of(armed(), caster(state={"mana_spent": 22}))
    assert list(arena.combat.defenses(arena["b"], "unarmed")) == ["dodge", "deflect"]
    assert "misses" in strike(arena, d(16), d(10), defense="deflect")
    assert "hits" in strike(arena, d(17), d(10), defense="deflect")
    assert has(arena, "Mana") == 0
    assert list(arena.combat.defenses(arena["b"], "unarmed")) == ["dodge"]


def test_force_armor_is_used_up_first_and_never_halved_or_bypassed():
    arena = arena_of(armed("blaster_rifle"), caster("force_armor", items=["reinforced_robes"]))
    do(arena, "cast.force_armor", by="b", mana=1)
    strike(arena, d(17), d(4))
    assert (has(arena, "Force Armor"), lost(arena)) == (11, 0)
    strike(arena, d(12), d(4))
    assert (has(arena, "Reinforced Robes"), lost(arena)) == (11, 4)


def test_the_heaviest_force_armor_hinders_and_silences():
    arena = arena_of(caster("force_armor", "bolt"), armed())
    do(arena, "cast.force_armor", mana=3)
    assert arena.combat.defenses(arena["a"], "unarmed") == {"dodge": "Dodge +3"}
    assert "No spell" in barred(arena, weapon="spell_bolt")


def test_a_created_weapon_with_embument_lasts_until_the_fight_ends():
    arena = arena_of(caster("weapon_creation", "embument"), armed())
    do(arena, "cast.weapon_creation", mana=3)
    do(arena, "cast.embument", mana=2)
    assert not hits(arena, d(10), d(16))
    strike(arena, d(10), d(15))
    end(arena)
    assert lost(arena) == 15 + 3 + 15
    assert not any(mana for _, mana in state(arena, "a").effects)


def test_mending_heals_10_a_mana():
    arena = arena_of(caster("telekinetic_mending"), armed(state={"damage": 25}))
    do(arena, "mend", who="b", mana=2)
    assert (lost(arena), has(arena, "Mana", "a")) == (5, 22)


@pytest.mark.parametrize("base", ["per_body", "flat"])
def test_the_golem_fights_keeps_its_wounds_and_is_dismissed(base):
    arena = arena_of(caster("golem", rules={"base_health": base}), armed())
    turns.next_round(arena, Loaded(*d(10), *d(10)))
    do(arena, "cast.golem")
    assert arena.fight.order == [["a"], ["a-golem"], ["b"]]
    strike(arena, d(10), d(4), by="a-golem")
    strike(arena, d(10), d(4), by="b", at=["a-golem"])
    arena = copy_of(arena)
    assert (lost(arena), has(arena, "Health", "a-golem")) == (36, 160 - 7)
    do(arena, "dismiss.golem")
    assert (arena.fight.order, has(arena, "Mana", "a")) == ([["a"], ["b"]], 23)


def after_a_fight_with_a_golem(harm):
    arena = arena_of(caster("golem"), armed())
    do(arena, "cast.golem")
    strike(arena, d(10), d(4), by="b", at=["a-golem"], harm=harm)
    end(arena)
    return Subject(arena.game, arena.rules, arena["a"].character)


def test_a_golem_brings_its_wounds_to_the_next_fight_and_a_new_one_has_none():
    mage = after_a_fight_with_a_golem(harm=50)
    assert gauge(mage, "Golem") == (110, 160)
    fight = Fight(fighters=[Fighter(id="a", side="a")])
    arena = Arena.of(mage.game, mage.rules, fight, {"a": mage.character})
    assert has(arena, "Health", "a-golem") == 110
    do(arena, "dismiss.golem")
    do(arena, "cast.golem")
    assert has(arena, "Health", "a-golem") == 160


def test_a_fallen_golem_is_gone_and_returns_no_mana():
    mage = after_a_fight_with_a_golem(harm=160)
    assert (mage.character.state.effects.golem, gauge(mage, "Mana")) == (None, (24 - 7, 24))
    assert mage.audit.status == "legal"


@pytest.mark.parametrize(
    ("items", "skills", "paired"),
    [
        (["knife"], ["ambidexterity"], True),
        (["knife"], [], False),
        (["hunting_rifle"], ["ambidexterity"], False),
        (["knife", "kite_shield"], ["ambidexterity"], False),
    ],
)
def test_a_created_weapon_pairs_only_with_ambidexterity_and_a_free_hand(items, skills, paired):
    mage = gaia(
        "battle_magi",
        bought={"body": 1},
        spells=["weapon_creation"],
        skills=["double_attack", *skills],
        items=wearing(*items),
    )
    arena = arena_of(mage, armed())
    do(arena, "cast.weapon_creation", mana=1)
    for weapon in ("1", "created"):
        offered = [each.key for each in arena.combat.options(arena["a"], weapon)]
        assert ("both_weapons" in offered) is paired
