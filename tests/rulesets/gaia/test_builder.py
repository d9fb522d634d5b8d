from random import Random

import pytest

from rulesets.core.builder.creation import surprise
from rulesets.core.errors import Refusal
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import click, codes, draft, fields, refusal


@pytest.mark.parametrize(
    ("class_", "bought", "intent", "reason"),
    [
        (
            "magi",
            {"mind": 3},
            ("take", "build.spells", "element_form"),
            "needs Mind 10; you have 8",
        ),
        ("magi", {"mind": 3}, ("take", "build.elements", "wind"), "needs Mind 10; you have 8"),
        ("magi", {}, ("take", "build.skills", "aim"), "needs 1 skill slot; you have 0 left"),
        ("magi", {}, ("drop", "build.spells", "dispel"), "comes with your class"),
        ("magi", {}, ("drop", "build.affinities", "wooden_staff"), "comes with your class"),
        ("fighter", {"melee": 12}, ("raise", "build.bought.body"), "needs 3 points; you have 1"),
        ("fighter", {}, ("lower", "build.bought.health"), "cannot be sold back"),
        ("fighter", {}, ("take", "build.elements", "fire"), "closed to the Fighter class"),
        ("fighter", {}, ("take", "build.affinities", "whip"), "drop one first"),
    ],
)
def test_barred_choices_say_why(class_, bought, intent, reason):
    assert reason in refusal(gaia(class_, bought=bought), *intent)


def test_lowering_mind_keeps_and_flags_what_needed_it():
    magi = gaia("magi", bought={"mind": 5}, elements=["fire", "wind"], spells=["element_form"])
    lowered = click(magi, "lower", "build.bought.mind")
    build = lowered.character.build
    assert (build.elements, build.spells) == (["fire", "wind"], ["element_form"])
    assert codes(lowered) == {"second_element", "needs_mind"}
    assert click(lowered, "raise", "build.bought.mind").audit.status == "legal"


def test_another_class_keeps_and_flags_the_magic():
    fighter = click(gaia("magi", spells=["bolt"]), "take", "build.class", "fighter")
    build = fighter.character.build
    assert (build.elements, build.spells, build.affinities) == (["fire"], ["bolt"], [])
    assert codes(fighter) == {"no_magic", "overspent"}


@pytest.mark.parametrize(
    "affinities", [["katana", "knife"], ["katana", "wooden_staff"], ["wooden_staff", "katana"]]
)
def test_a_look_at_the_magi_loses_no_affinity(affinities):
    fighter = gaia(affinities=affinities, starting_weapon=affinities[0])
    magi = click(fighter, "take", "build.class", "magi")
    assert click(magi, "take", "build.class", "fighter").character == fighter.character


def test_the_first_affinity_becomes_the_starting_weapon():
    ranged = click(draft("gaia"), "take", "build.class", "ranged")
    armed = click(ranged, "take", "build.affinities", "crossbow")
    assert armed.character.build.starting_weapon == "crossbow"


def test_only_weapon_affinity_can_be_taken_twice():
    assert click(gaia(), "take", "build.skills", "aim", times=2).character.build.skills == ["aim"]
    twice = click(gaia(), "take", "build.skills", "weapon_affinity", times=2)
    assert twice.character.build.skills == ["weapon_affinity"] * 2


def test_surprise_gives_a_magi_the_staff():
    magi = surprise(gaia("magi", affinities=[]), Random(1)).subject
    assert magi.character.build.affinities == ["wooden_staff"]


@pytest.mark.parametrize("seed", range(6))
def test_surprise_finds_the_class_that_fits(seed):
    chosen = {"class": "", "affinities": ["wooden_staff", "katana"]}
    build = surprise(gaia(**chosen), Random(seed)).subject.character.build
    assert (build.class_, build.affinities) == ("fighter", ["wooden_staff", "katana"])


def test_surprise_is_refused_when_no_class_fits():
    with pytest.raises(Refusal, match="no legal way"):
        surprise(gaia(elements=["fire"], **{"class": ""}), Random(1))


def test_a_weapon_explains_its_traits():
    pick = next(field for _, field in fields(gaia()) if field.path == "build.affinities")
    helps = {option.key: option.help for option in pick.options}
    assert helps["katana"] == "Parry: can block."
    assert helps["yari"] == "A spear. Reach: strikes at 6 ft. Throwable: can be thrown (house)."
