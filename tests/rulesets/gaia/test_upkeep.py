import pytest

from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import (
    click,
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
    money,
    offer,
    on,
    refused,
)


def knight(gold=100):
    return finished(gaia(items=wearing("full_plate")), gold)


def equip(subject, name, **answers):
    return after(subject, on(subject, "equip", name), **answers)


def fighter(*keys, **build):
    subject = finished(gaia(**build))
    for key in keys:
        subject = after(subject, f"add.{key}")
    return subject


def test_class_gear_and_starting_gold_arrive_on_finishing():
    new = finished(gaia(rules={"starting_gold": 40}))
    assert (in_use(new), money(new)) == ({"Katana", "Rough Leather"}, 40)


def test_full_plate_at_25_becomes_95_of_95_for_70_gold():
    worn = lose(knight(), "Full Plate", 75)
    mended = after(worn, on(worn, "repair", "Full Plate"))
    assert (gauge(mended, "Full Plate"), money(mended)) == ((95, 95), 30)


@pytest.mark.parametrize(
    ("wear", "gold", "reason"),
    [(5, 100, "restore nothing"), (100, 100, "destroyed"), (75, 69, "costs 70 gold")],
)
def test_a_repair_is_refused(wear, gold, reason):
    worn = lose(knight(gold), "Full Plate", wear)
    assert reason in refused(worn, on(worn, "repair", "Full Plate"))


def test_destroyed_armor_hinders_no_dodge():
    assert totals(lose(knight(), "Full Plate", 99), "dodge") == (-9,)
    assert totals(lose(knight(), "Full Plate", 150), "dodge") == (3,)


def test_equipping_is_previewed_and_then_changes_the_sheet():
    assert "Dodge +1 → −9" in offer(fighter(), "buy.full_plate").help
    owner = fighter("full_plate")
    [preview] = offer(owner, on(owner, "equip", "Full Plate")).inputs[0].notes.values()
    assert "Dodge +1 → −9" in preview
    assert "puts away Rough Leather" in preview
    clad = equip(owner, "Full Plate")
    assert (in_use(clad), totals(clad, "dodge")) == ({"Katana", "Full Plate"}, (-9,))


@pytest.mark.parametrize(
    ("key", "name", "kept"), [("kite_shield", "Kite Shield", False), ("buckler", "Buckler", True)]
)
def test_a_two_handed_grip_leaves_room_only_for_a_hands_free_shield(key, name, kept):
    gripping = equip(equip(fighter(key), name), "Katana", slot="two_hands")
    assert (name in in_use(gripping)) == kept
    assert on_sheet(gripping, "Katana damage") == 15 + 5


@pytest.mark.parametrize(("skills", "kept"), [([], False), (["ambidexterity"], True)])
def test_two_weapons_need_ambidexterity(skills, kept):
    assert ("Katana" in in_use(equip(fighter("knife", skills=skills), "Knife"))) == kept


def test_a_body_requirement_bars_wielding_but_not_owning():
    owner = fighter("no_dachi")
    assert "needs Body 7; you have 5" in refused(owner, on(owner, "equip", "No-dachi"))


def test_one_of_a_pile_is_equipped():
    clad = equip(fighter("chain_mail", "chain_mail"), "Chain Mail")
    mail = [each for each in clad.character.owned if each.key == "chain_mail"]
    assert [(each.quantity, each.equipped) for each in mail] == [(1, True), (1, False)]


def test_awarded_points_are_spent_at_creation_prices():
    richer = click(after(fighter(), "points", amount=5), "raise", "build.bought.body", times=10)
    assert (left(richer, "points"), totals(richer, "body")) == (0, (15,))
    assert "30 spent" in refused(richer, "points", amount=-1)
    assert refused(richer, "points", amount=0)


@pytest.mark.parametrize(
    ("total", "damage", "sort", "armor", "health"),
    [
        (25, 20, "", 20, 0),
        (26, 20, "", 0, 20),
        (10, 30, "", 25, 5),
        (10, 20, "penetrating", 10, 10),
        (10, 20, "bypassing", 0, 20),
    ],
)
def test_a_hit_taken_on_the_sheet_meets_armor_of_25(total, damage, sort, armor, health):
    hurt = after(fighter(), "hit", total=total, damage=damage, sort=sort)
    assert gauge(hurt, "Rough Leather") == (25 - armor, 25)
    assert hurt.character.state.damage == health
