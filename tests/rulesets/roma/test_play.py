import pytest

from tests.rulesets.helpers import (
    codes,
    on_sheet,
    totals,
    wearing,
)
from tests.rulesets.playing import (
    after,
    finished,
    gauge,
    in_use,
    left,
    lose,
    on,
    refused,
    result,
    told,
)
from tests.rulesets.roma.builds import STATS, roma


def gladiator(*gear, **more):
    return finished(roma(items=wearing(*gear), **more))


def at(subject, stage):
    return after(subject, "track.state.wounds", stage=stage)


@pytest.mark.parametrize(("stage", "score"), [(0, 6), (1, 6), (2, 5), (3, 4)])
def test_wounds_lower_every_stat(stage, score):
    assert totals(at(gladiator(), stage), *STATS) == (score,) * 6


def test_wounds_apply_at_once_to_defense_chance_and_damage_but_not_to_budgets():
    hurt = at(gladiator("gladius", intelligence=8), 3)
    assert totals(hurt, "defense", "damage_shift") == (2, -1)
    assert (on_sheet(hurt, "Gladius chance"), left(hurt, "noncombat")) == (30, 60)


@pytest.mark.parametrize("first_round", [True, False])
def test_wounds_lower_action_points_from_the_next_round(first_round):
    fresh = gladiator() if first_round else after(gladiator(), "new_round")
    hurt = at(lose(fresh, "Action points", 3), 2)
    assert gauge(hurt, "Action points") == (4, 7)
    assert gauge(after(hurt, "new_round"), "Action points") == (5, 5)


def test_a_file_that_arrives_wounded_has_the_lower_action_points():
    assert gauge(gladiator(state={"wounds": 2}), "Action points") == (5, 5)


@pytest.mark.parametrize(("damage", "stage"), [(4, 0), (5, 1), (6, 1), (7, 2), (13, 5), (99, 5)])
def test_the_games_own_wounds(damage, stage):
    assert after(gladiator("leather"), "hit", amount=damage).character.state.wounds == stage


def test_steps_add_up():
    twice = after(after(gladiator("leather"), "hit", amount=5), "hit", amount=7)
    assert twice.character.state.wounds == 3


def test_an_injury_lowers_a_stat_but_never_below_one_until_it_heals():
    lame = after(gladiator(), "injury", name="Hamstrung", stat="dexterity", penalty=9)
    assert totals(lame, "dexterity", "strength", "action_points") == (1, 6, 1)
    [injury] = lame.character.state.injuries
    assert totals(after(lame, f"mend.{injury.id}"), "dexterity") == (6,)


@pytest.mark.parametrize(
    ("perception", "dexterity", "chance"),
    [(6, 6, 60), (7, 6, 75), (8, 6, 90), (6, 7, 45), (6, 8, 30)],
)
def test_an_attack_must_roll_under_its_chance(perception, dexterity, chance):
    fighter = gladiator(perception=perception)
    for face, verdict in ((chance - 1, "hits"), (chance, "misses")):
        assert (
            result(fighter, "attack.unarmed", [face], dexterity=dexterity) == f"{face}, {verdict}"
        )


def test_ranks_dodge_and_a_modifier_count_before_the_bounds():
    fighter = gladiator(ranks={"unarmed": 3}, perception=9)
    assert "under 95 (94%)" in told(fighter, "attack.unarmed", [1], dodge=2, modifier=-15).text
    assert result(fighter, "attack.unarmed", [100]) == "100, misses"


def test_attacks_cost_action_points():
    twice = after(after(gladiator(), "attack.unarmed", [50]), "attack.unarmed", [50])
    assert gauge(twice, "Action points") == (1, 7)
    assert "takes 3 action points" in refused(twice, "attack.unarmed", [50])


def test_a_fighter_who_spends_nothing_else_may_always_attack_once():
    slow = gladiator("warhammer", dexterity=5, charisma=7)
    key = on(slow, "attack", "Warhammer")
    assert "you have 0" in refused(after(slow, key, [50]), key, [50])


@pytest.mark.parametrize(
    ("strength", "faces", "dealt"), [(6, [1] * 4, 4), (6, [2] * 4, 8), (8, [1, 2, 2, 1], 8)]
)
def test_four_to_eight_is_four_coins_and_the_strength_shift(strength, faces, dealt):
    fighter = gladiator("gladius", strength=strength)
    assert result(fighter, on(fighter, "damage", "Gladius"), faces) == str(dealt)


def test_damage_is_weighed_against_a_known_defense():
    fighter = gladiator("gladius")
    blow = told(fighter, on(fighter, "damage", "Gladius"), [2, 2, 2, 1], defense=4)
    assert blow.text.endswith("Defense 4: 2 steps")


def test_a_test_adds_a_fitting_skill():
    sage = gladiator(intelligence=7, ranks={"lore": 2})
    assert result(sage, "test.lore", [69], stat="intelligence", against=7) == "69, succeeds"
    assert result(sage, "test.intelligence", [60], against=7) == "60, fails"


def test_too_little_strength_only_warns_and_two_hands_put_the_shield_away():
    owner = after(gladiator("gladius", "shield"), "add.warhammer")
    armed = after(owner, on(owner, "equip", "Warhammer"))
    assert (in_use(armed), codes(armed, "warning")) == ({"Warhammer"}, {"too_heavy"})
