import pytest

from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import (
    on_sheet,
    totals,
)
from tests.rulesets.playing import (
    after,
    finished,
    gauge,
    lose,
    play,
    refused,
    result,
    told,
)


def mage(*spells, **state):
    """Mind 10, 130 Health and 20 mana."""
    bought = {"mind": 5, "mana": 3, "health": 4}
    return finished(gaia("magi", bought=bought, spells=spells, awards={"points": 50}, state=state))


def tiers(spell, least, wording, *columns):
    rows = zip(*columns, strict=True)
    return [(spell, mana, wording.format(*row)) for mana, row in enumerate(rows, least)]


RANGES = (20, 30, 40, 45, 55, 65, 70)
ROLLED = [
    *tiers("bolt", 1, "damage {} · +2 to hit · range {} ft", (12, 20, 32, 45, 70, 85, 100), RANGES),
    *tiers(
        "bolt_aoe",
        2,
        "damage {} · radius {} ft · range {} ft",
        (6, 10, 16, 22, 35, 42, 50),
        range(8, 21, 2),
        RANGES,
    ),
    *tiers(
        "bolt_strafe",
        3,
        "{} bolts · damage 10 · range {} ft",
        (3, 5, 6, 8, 9, 11, 12),
        (10, 20, 25, 30, 35, 40, 50),
    ),
    *tiers("self_centered_aoe", 1, "damage {} · radius {} ft", (8, 16, 24, 32), (4, 8, 12, 16)),
]
UNROLLED = [
    ("create_manipulate", 0, "Cast Create/Manipulate"),
    *tiers("telekinesis", 0, "up to {} lb", (99, 199, 299, 499, 749, "1,000")),
    *tiers("flight", 1, "Mind × {} mph for {} hour", (4, 10, 30, 70), (1, 2, 4, 8)),
    ("element_form", 3, "60 minutes"),
    ("telekinetic_mending", 4, "heals 40"),
]


@pytest.mark.parametrize(("spell", "mana", "effect"), ROLLED)
def test_an_attack_spell_rolls_mind_and_its_own_bonus(spell, mana, effect):
    cast = play(mage(spell), f"cast.{spell}", [3, 4, 5], mana=mana)
    assert effect in cast.told.text
    assert cast.told.result == ("24" if spell == "bolt" else "22")
    assert gauge(cast.subject, "Mana") == (20 - mana, 20)


@pytest.mark.parametrize(("spell", "mana", "effect"), UNROLLED)
def test_other_spells_cost_their_tier(spell, mana, effect):
    caster = mage("flight", "element_form", "telekinetic_mending")
    cast = play(caster, f"cast.{spell}", mana=mana)
    assert effect in cast.told.text
    assert (cast.told.price, gauge(cast.subject, "Mana")[0]) == (f"{mana} mana", 20 - mana)


@pytest.mark.parametrize(("spell", "total"), [("deflect", 29), ("dispel", 19)])
def test_a_defense_costs_one_mana_and_wins_a_tie(spell, total):
    cast = play(mage(), f"cast.{spell}", [3, 3, 3], against=total)
    assert (cast.told.result, gauge(cast.subject, "Mana")[0]) == (f"{total}, succeeds", 19)


def test_a_strafe_rolls_once_a_target_and_has_only_so_many_bolts():
    caster = mage("bolt_strafe")
    assert result(caster, "cast.bolt_strafe", [2, 2, 2, 4, 4, 4], mana=3, targets=2) == "16 · 22"
    assert "only 3 bolts" in refused(caster, "cast.bolt_strafe", [2] * 12, mana=3, targets=4)


def test_teleportation_costs_two_a_person():
    assert told(mage("teleportation"), "cast.teleportation", people=3).price == "6 mana"


def test_mending_oneself_stops_at_full_health():
    hurt = mage("telekinetic_mending", damage=25)
    for mana, health in ((2, 125), (3, 130)):
        mended = after(hurt, "cast.telekinetic_mending", mana=mana, on_myself=True)
        assert gauge(mended, "Health") == (health, 130)


def test_a_spell_must_be_known_and_paid_for():
    assert refused(mage(), "cast.bolt", [3, 3, 3], mana=1)
    assert "you have 2" in refused(mage("bolt", mana_spent=18), "cast.bolt", [3, 3, 3], mana=3)


@pytest.mark.parametrize(("mana", "extra"), [(1, 5), (2, 15), (3, 30)])
def test_embument_lasts_until_dismissed(mana, extra):
    embued = after(mage("embument"), "cast.embument", mana=mana)
    assert on_sheet(embued, "Wooden Staff damage") == 4 + 3 + extra
    assert on_sheet(after(embued, "dismiss.embument"), "Wooden Staff damage") == 4 + 3


@pytest.mark.parametrize(
    ("mana", "damage", "bonus"), [(1, 5, 2), (2, 10, 4), (3, 15, 6), (4, 20, 8)]
)
def test_a_created_weapon_is_a_melee_weapon(mana, damage, bonus):
    armed = after(mage("weapon_creation"), "cast.weapon_creation", mana=mana)
    assert on_sheet(armed, "Created weapon damage") == 3 + damage
    assert result(armed, "attack.created", [3, 3, 3]) == str(9 + 3 + bonus)


@pytest.mark.parametrize(("mana", "points", "penalty"), [(1, 30, 0), (2, 60, 0), (3, 90, -4)])
def test_force_armor(mana, points, penalty):
    suited = after(mage("force_armor"), "cast.force_armor", mana=mana)
    assert gauge(suited, "Force Armor") == (points, points)
    assert totals(suited, "dodge", "block") == (10 + penalty, 3 + penalty)


def test_heavy_force_armor_silences_until_it_is_used_up():
    suited = after(mage("force_armor"), "cast.force_armor", mana=2)
    assert "No spell can be cast" in refused(suited, "cast.telekinesis", mana=0)
    bare = lose(suited, "Force Armor", 60)
    assert "dismiss.force_armor" in repr(suited.sheet)
    assert "dismiss.force_armor" not in repr(bare.sheet)
    assert gauge(after(bare, "cast.force_armor", mana=1), "Force Armor") == (30, 30)


def test_a_dismissed_golem_returns_six_mana_once():
    served = after(mage("golem"), "cast.golem")
    assert gauge(served, "Mana")[0] == 13
    assert "already here" in refused(served, "cast.golem")
    alone = after(served, "dismiss.golem")
    assert gauge(alone, "Mana")[0] == 19
    assert refused(alone, "dismiss.golem")


@pytest.mark.parametrize(
    ("hours", "bloodstone", "health", "mana"),
    [(2, False, 106, 4), (2, True, 106, 12), (24, True, 130, 20)],
)
def test_rest(hours, bloodstone, health, mana):
    rested = after(mage(damage=30, mana_spent=18), "rest", hours=hours, bloodstone=bloodstone)
    assert (gauge(rested, "Health")[0], gauge(rested, "Mana")[0]) == (health, mana)


def test_a_golem_at_no_health_is_gone_and_returns_nothing():
    alone = lose(after(mage("golem"), "cast.golem"), "Golem", 160)
    assert refused(alone, "dismiss.golem")
    assert (alone.afflictions, gauge(alone, "Mana")[0]) == ([], 13)
    assert gauge(after(alone, "cast.golem"), "Golem") == (160, 160)


@pytest.mark.parametrize(("spell", "mana", "hours"), [("flight", 3, 4), ("element_form", 7, 3)])
def test_short_rests_add_up_against_a_spell_and_a_recast_starts_afresh(spell, mana, hours):
    caster = after(after(mage(spell), f"cast.{spell}", mana=mana), "rest", hours=1)
    caster = after(caster, f"cast.{spell}", mana=mana)
    for _ in range(hours):
        assert caster.afflictions
        caster = after(caster, "rest", hours=1)
    assert not caster.afflictions
