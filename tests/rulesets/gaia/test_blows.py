import pytest

from rulesets.core.library import Homebrew, stocked
from tests.rulesets.fighting import arena_of, barred, has, hits, lost, said, strike
from tests.rulesets.gaia.builds import armed, d, gaia
from tests.rulesets.helpers import wearing


def test_keith_and_shannon_blow_by_blow():
    keith = gaia(bought={"melee": 4, "focus_damage": 2})
    shannon = gaia(bought={"block": 2}, items=wearing("broadsword", "full_plate"))
    arena = arena_of(keith, shannon)
    for plate in (75, 50, 25):
        assert strike(arena, d(15), d(11), defense="block") == "Fighter A hits Fighter B (Katana)"
        assert "15 + Body 5 + Melee 5 = 25" in said(arena)
        assert "11 + Body 5 + Block 3 = 19" in said(arena)
        assert (has(arena, "Full Plate"), has(arena, "Health")) == (plate, 100)
    strike(arena, d(16), d(13), defense="block")
    assert (has(arena, "Full Plate"), has(arena, "Health")) == (25, 75)
    assert "Full Plate is bypassed" in said(arena)


@pytest.mark.parametrize(
    ("mine", "theirs", "modifier", "hit"),
    [
        (10, 14, 0, True),
        (10, 15, 0, False),
        (3, 4, 50, False),
        (18, 17, -50, True),
        (17, 18, 50, False),
        (4, 3, -50, True),
        (18, 18, 0, True),
        (3, 3, 0, False),
    ],
)
def test_ties_and_naturals(mine, theirs, modifier, hit):
    assert hits(arena_of(armed(), armed()), d(mine), d(theirs), modifier=modifier) is hit


@pytest.mark.parametrize(
    ("item", "more", "damage"),
    [
        ("katana", {}, 17),
        ({"key": "katana", "slot": "two_hands"}, {}, 22),
        ("katana", {"skills": ["strength"], "bought": {"mind": 2}}, 27),
        ("dai_kyu", {"skills": ["strength"], "bought": {"mind": 2}}, 15),
        ("dai_kyu", {"bought": {"focus_damage": 2}}, 23),
        ("buckler", {}, 7),
    ],
)
def test_damage(item, more, damage):
    arena = arena_of(armed(item, **more), armed())
    strike(arena, d(12), d(4))
    assert lost(arena) == damage


@pytest.mark.parametrize(("overflow", "harm"), [(True, 2), (False, 0)])
def test_what_armor_cannot_absorb(overflow, harm):
    arena = arena_of(armed("katana", rules={"armor_overflow": overflow}), armed("reinforced_robes"))
    strike(arena, d(7), d(4))
    assert (has(arena, "Reinforced Robes"), lost(arena)) == (0, harm)
    assert "is destroyed" in said(arena)
    strike(arena, d(7), d(4))
    assert lost(arena) == harm + 17


@pytest.mark.parametrize("overflow", [True, False])
def test_penetrating_leaves_armor_half_rounded_down(overflow):
    arena = arena_of(
        armed("blaster_rifle", rules={"armor_overflow": overflow}), armed("full_plate")
    )
    strike(arena, d(10), d(10))
    assert (has(arena, "Full Plate"), lost(arena)) == (91, 10)


def test_blocking_needs_a_shield_or_a_parry_weapon():
    arena = arena_of(armed("knife"), armed("club"), armed("kite_shield"))
    assert [list(arena.combat.defenses(arena[key], "unarmed")) for key in "abc"] == [
        ["dodge"],
        ["block", "dodge"],
        ["block", "dodge"],
    ]
    assert not hits(arena, d(12), d(10), at="c", defense="block")
    assert hits(arena, d(13), d(10), at="c", defense="block")


def test_a_shield_is_damaged_only_as_the_target():
    arena = arena_of(armed("katana"), armed("buckler"))
    strike(arena, d(12), d(4))
    assert (has(arena, "Buckler"), lost(arena)) == (40, 17)
    strike(arena, d(12), d(4), at_shield=True)
    assert (has(arena, "Buckler"), lost(arena)) == (23, 17)
    assert "no shield" in barred(arena, by="b", at="a", at_shield=True)


def test_a_shield_stops_half_of_a_penetrating_shot():
    arena = arena_of(armed("blaster_rifle"), armed("buckler"))
    strike(arena, d(17), d(4), at_shield=True)
    assert (has(arena, "Buckler"), lost(arena)) == (31, 10)


@pytest.mark.parametrize(("deleted", "damage"), [(False, 7 + 2), (True, 7)])
def test_a_library_weapon_replaces_bare_hands(deleted, damage):
    arena = arena_of(armed(), armed())
    entry = Homebrew("weapon", "bare_hands", {"name": "Bare hands", "damage": 2}, deleted)
    arena["a"].rules = stocked(arena.game, {}, [entry])
    strike(arena, d(17), d(4))
    assert lost(arena) == damage
