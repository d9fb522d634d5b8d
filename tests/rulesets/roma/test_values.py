import pytest

from tests.rulesets.helpers import on_sheet, totals, wearing
from tests.rulesets.roma.builds import roma


@pytest.mark.parametrize(
    ("weak_below", "shifts"), [(5, [-2, -1, 0, 0, 1, 2, 3]), (6, [-3, -2, -1, 0, 1, 2, 3])]
)
def test_damage_shift_from_strength_three_to_nine(weak_below, shifts):
    heroes = [roma(strength=n, rules={"weak_below": weak_below}) for n in range(3, 10)]
    assert [hero.values["damage_shift"].total for hero in heroes] == shifts


@pytest.mark.parametrize(
    ("dexterity", "items", "points"),
    [
        (6, [], 7),
        (9, [], 13),
        (4, [], 3),
        (9, ["leather"], 12),
        (9, ["mail"], 9),
        (9, ["segmented_plate"], 7),
        (9, ["shield", "mail"], 7),
        (6, ["shield", "leather"], 5),
        (3, ["shield"], 1),
    ],
)
def test_action_points(dexterity, items, points):
    assert totals(roma(dexterity=dexterity, items=wearing(*items)), "action_points") == (points,)


@pytest.mark.parametrize(
    ("constitution", "items", "block", "usual", "half_sum"),
    [
        (6, ["leather"], 0, 4, 4),
        (7, [], 0, 4, 4),
        (6, ["mail"], 3, 5, 4),
        (7, ["shield"], 1, 4, 4),
        (6, ["segmented_plate", "shield"], 3, 8, 6),
    ],
)
def test_defense_is_rounded_up_once(constitution, items, block, usual, half_sum):
    choices = {"constitution": constitution, "items": wearing(*items), "ranks": {"block": block}}
    assert totals(roma(**choices), "defense") == (usual,)
    assert totals(roma(**choices, rules={"defense": "half_sum"}), "defense") == (half_sum,)


@pytest.mark.parametrize(
    ("perception", "dexterity", "chance"),
    [(6, 6, 60), (7, 6, 75), (8, 6, 90), (6, 7, 45), (6, 8, 30)],
)
def test_the_games_chances_to_hit(perception, dexterity, chance):
    attack = on_sheet(roma(perception=perception), "Unarmed chance")
    assert attack + on_sheet(roma(dexterity=dexterity), "To be hit") == chance


def test_a_rank_is_worth_five():
    hero = roma(ranks={"sword": 2, "dodge": 1}, items=wearing("gladius"))
    assert (on_sheet(hero, "Gladius chance"), on_sheet(hero, "To be hit")) == (70, -5)


@pytest.mark.parametrize(("wounds", "strength"), [(0, 6), (1, 6), (2, 5), (3, 4)])
def test_wounds_lower_stats(wounds, strength):
    assert totals(roma(state={"wounds": wounds}), "strength") == (strength,)


def test_nothing_takes_a_stat_below_one():
    hero = roma(state={"injuries": [{"stat": "strength", "penalty": 9}]})
    assert totals(hero, "strength", "dexterity") == (1, 6)
