import pytest

from rulesets.core.builder.creation import finish
from rulesets.gaia.levels import known_spells
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import budget, codes, missing, totals

CASTER = ["create_manipulate", "deflect", "dispel"]
PRICES = {
    "body": 3, "mind": 3, "mana": 4, "melee": 2, "focus_damage": 4, "block": 2, "health": 3,
    "athletics": 1, "ranged": 2, "dodge": 2, "deception": 1, "kensei": 2, "memory": 1,
    "artisan": 1, "wilderness_survival": 1,
}  # fmt: skip


@pytest.mark.parametrize(
    ("class_", "numbers", "slots", "spells", "gear"),
    [
        (
            "magi",
            (3, 5, 30, 8, 3, 5, 3, 5),
            (0, 2),
            [*CASTER, "telekinesis"],
            {"reinforced_robes", "wooden_staff"},
        ),
        ("battle_magi", (4, 4, 65, 4, 4, 4, 4, 4), (1, 1), CASTER, {"reinforced_robes", "katana"}),
        ("fighter", (5, 3, 100, 0, 6, 3, 6, 1), (2, 0), [], {"rough_leather", "katana"}),
        ("ranged", (3, 5, 55, 0, 3, 6, 3, 4), (2, 2), [], {"rough_leather", "dai_kyu"}),
    ],
)
def test_what_each_class_gives(class_, numbers, slots, spells, gear):
    hero = gaia(class_)
    assert hero.audit.problems == []
    assert (
        totals(hero, "body", "mind", "health", "mana", "melee", "ranged", "block", "dodge")
        == numbers
    )
    assert budget(hero, "points") == (0, 25)
    assert (budget(hero, "skill_slots")[1], budget(hero, "spell_slots")[1]) == slots
    assert known_spells(hero.rules, hero.character.build) == spells
    assert {item.key for item in finish(hero).subject.character.items if item.equipped} == gear


def test_ranged_has_a_level_of_kensei_and_deception():
    assert totals(gaia("ranged"), "kensei", "deception", "memory", "athletics") == (6, 6, 5, 3)


@pytest.mark.parametrize(("key", "price"), PRICES.items())
def test_prices_are_flat(key, price):
    assert budget(gaia(bought={key: 3}), "points") == (3 * price, 25)


@pytest.mark.parametrize(
    ("class_", "build", "code"),
    [
        ("fighter", {"bought": {"melee": 13}}, "overspent"),
        ("fighter", {"bought": {"health": -1}}, "sold_back"),
        ("fighter", {"bought": {"luck": 1}}, "unknown"),
        ("fighter", {"skills": ["aim", "aim"]}, "repeated"),
        ("fighter", {"skills": ["aim", "sprint", "steady_hand"]}, "overspent"),
        ("fighter", {"skills": ["strength"]}, "overspent"),
        ("fighter", {"elements": ["fire"]}, "no_magic"),
        ("fighter", {"affinities": ["katana", "katana"]}, "repeated"),
        ("fighter", {"affinities": ["katana", "knife", "whip"]}, "too_many"),
        ("fighter", {"affinities": ["katana", "buckler"]}, "unknown"),
        ("fighter", {"starting_weapon": "whip"}, "no_affinity"),
        ("ranged", {"spells": ["bolt"]}, "needs_element"),
        ("magi", {"spells": ["fireball"]}, "unknown"),
        ("magi", {"spells": ["dispel"]}, "class_spell"),
        ("magi", {"spells": ["bolt", "bolt"]}, "repeated"),
        ("magi", {"spells": ["bolt", "flight", "golem"]}, "overspent"),
        ("magi", {"spells": ["element_form"], "bought": {"mind": 4}}, "needs_mind"),
        ("magi", {"elements": ["fire", "wind"], "bought": {"mind": 4}}, "second_element"),
        ("magi", {"elements": ["fire", "fire"], "bought": {"mind": 5}}, "repeated"),
        ("magi", {"elements": ["fire", "wind", "light"], "bought": {"mind": 5}}, "too_many"),
        ("magi", {"elements": ["ice"]}, "unknown"),
        ("magi", {"affinities": ["katana"]}, "fixed_affinity"),
        ("magi", {"starting_weapon": "katana"}, "fixed_weapon"),
    ],
)
def test_illegal_builds(class_, build, code):
    assert codes(gaia(class_, **build)) == {code}


@pytest.mark.parametrize(
    ("class_", "build", "field"),
    [
        ("magi", {"class": ""}, "build.class"),
        ("magi", {"elements": [], "spells": ["bolt"]}, "build.elements"),
        ("fighter", {"affinities": ["katana"]}, "build.affinities"),
        ("fighter", {"skills": ["weapon_affinity"]}, "build.affinities"),
        ("fighter", {"starting_weapon": ""}, "build.starting_weapon"),
    ],
)
def test_unfinished_builds(class_, build, field):
    hero = gaia(class_, **build)
    assert (hero.audit.status, missing(hero)) == ("unfinished", {field})


@pytest.mark.parametrize(
    "build",
    [
        {"skills": ["quick_draw"]},
        {"skills": ["weapon_affinity"] * 2, "affinities": ["katana", "knife", "whip", "club"]},
    ],
)
def test_skills_that_change_no_number_only_warn(build):
    hero = gaia(**build)
    assert (hero.audit.status, codes(hero, "warning")) == ("legal", {"no_effect"})


def test_mind_ten_opens_a_second_element_and_element_form():
    magi = gaia("magi", bought={"mind": 5}, elements=["fire", "wind"], spells=["element_form"])
    assert magi.audit.status == "legal"
    assert (budget(magi, "points"), budget(magi, "spell_slots")) == ((19, 25), (1, 7))


@pytest.mark.parametrize(("pool", "used"), [("spell", (0, 2)), ("skill", (2, 0))])
def test_strength_takes_two_slots_and_no_element(pool, used):
    hero = gaia("ranged", skills=["strength"], rules={"strength_slots": pool})
    assert hero.audit.status == "legal"
    assert (budget(hero, "skill_slots")[0], budget(hero, "spell_slots")[0]) == used
    assert budget(hero, "points") == (2, 25)


@pytest.mark.parametrize(("start", "award", "total"), [(40, 0, 40), (25, 6, 31), (5, -9, 0)])
def test_starting_points_and_awards(start, award, total):
    hero = gaia(rules={"starting_points": start}, awards={"points": award})
    assert budget(hero, "points") == (0, total)


def test_open_magic_sells_a_first_element():
    hero = gaia("ranged", elements=["wind"], spells=["bolt"], rules={"open_magic": True})
    assert (hero.audit.status, budget(hero, "points")) == ("legal", (4, 25))


@pytest.mark.parametrize("element", ["fire", "water", "wind", "earth", "darkness", "light", "ice"])
def test_the_six_elements_and_an_extra_one(element):
    assert gaia("magi", elements=[element], rules={"extra_elements": ["Ice"]}).audit.problems == []


def test_flat_health():
    assert totals(gaia(rules={"base_health": "flat"}), "health") == (110,)


@pytest.mark.parametrize("base", ["per_body", "flat"])
def test_the_golems_figures_give_160_health(base):
    golem = gaia(bought={"body": 1, "health": 2}, rules={"base_health": base})
    assert totals(golem, "health") == (160,)


def test_mana_is_the_sum_of_both_products():
    assert totals(gaia("magi", rules={"mana_per_level": 3, "mana_per_mind": 2}), "mana") == (16,)


def test_starting_gold_arrives_once():
    finished = finish(gaia(rules={"starting_gold": 70})).subject
    assert finish(finished).subject.character.state.money == 70
