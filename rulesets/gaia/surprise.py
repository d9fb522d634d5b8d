"""Completing a draft at random, with choices that suit the class."""

from functools import partial
from random import Random

from rulesets.core.builder.creation import try_choice
from rulesets.gaia.character import Character
from rulesets.gaia.legality import audit
from rulesets.gaia.levels import affinities_due, class_of, level
from rulesets.gaia.rules import Rules
from rulesets.gaia.steps import change_class

NAMES = (
    "Aldric", "Brisa", "Corvin", "Daiki", "Elowen", "Fenn", "Hana", "Isamu", "Juno", "Kaede",
    "Lucan", "Mirelle", "Noor", "Orrin", "Ren", "Sable", "Tamsin", "Yuki",
)  # fmt: skip

# How much each class wants each level.
TASTES = {
    "magi": {"mind": 5, "mana": 3, "dodge": 2, "health": 2, "memory": 1},
    "battle_magi": {"body": 2, "mind": 2, "mana": 2, "melee": 4, "health": 2, "block": 1},
    "fighter": {"melee": 5, "block": 3, "health": 3, "body": 2, "focus_damage": 2, "athletics": 1},
    "ranged": {"ranged": 5, "dodge": 3, "mind": 2, "focus_damage": 2, "health": 2, "kensei": 1},
}
SKILLS = {
    "magi": [],
    "battle_magi": ["double_attack", "sprint"],
    "fighter": ["double_attack", "sprint", "ambidexterity"],
    "ranged": ["aim", "steady_hand", "sprint"],
}
ATTACK_SPELLS = ["bolt", "self_centered_aoe", "weapon_creation"]
OTHER_SPELLS = ["telekinetic_mending", "force_armor", "flight", "embument"]
HOBBIES = ["athletics", "deception", "memory", "artisan", "wilderness_survival"]


def surprise(rules: Rules, character: Character, random: Random) -> None:
    build = character.build
    attempt = partial(try_choice, partial(audit, rules, character), character)
    character.name = character.name.strip() or random.choice(NAMES)
    if not build.class_:
        _choose_class(rules, character, random)
    class_ = class_of(rules, build)
    if len(build.elements) < class_.elements:
        build.elements.append(random.choice(sorted(set(rules.elements) - rules.withdrawn_elements)))
    if build.elements and not build.spells:
        for spell in (random.choice(ATTACK_SPELLS), random.choice(OTHER_SPELLS)):
            attempt("build.spells", [*build.spells, spell])
    if not build.skills and (skills := SKILLS.get(build.class_)):
        attempt("build.skills", [random.choice(skills)])

    for wanted in (dict(TASTES.get(build.class_, {})), dict.fromkeys(HOBBIES, 1)):
        while wanted:
            [key] = random.choices(list(wanted), list(wanted.values()))
            if not attempt(f"build.bought.{key}", build.bought.get(key, 0) + 1):
                del wanted[key]
    _choose_weapons(rules, character, random)


def _choose_class(rules: Rules, character: Character, random: Random) -> None:
    """The first class, in random order, that the choices so far are legal for."""
    affinities = character.build.affinities
    for key in random.sample(list(rules.classes), len(rules.classes)):
        character.build.class_, character.build.affinities = "", [*affinities]
        change_class(rules, character.build, key)
        found = audit(rules, character)
        if found.status != "illegal" and all(each.left >= 0 for each in found.budgets.values()):
            return


def _choose_weapons(rules: Rules, character: Character, random: Random) -> None:
    build = character.build
    body, shooter = level(rules, build, "body"), build.class_ == "ranged"

    def suits(key: str) -> tuple[bool, ...]:
        weapon = rules.weapons[key]
        fits = weapon.ranged == shooter and weapon.body <= body and "thrown" not in weapon.traits
        return fits, weapon.damage >= 8, shooter or "parry" in weapon.traits

    fixed = class_of(rules, build).fixed_weapon
    if fixed and fixed not in build.affinities:
        build.affinities.insert(0, fixed)
    others = [key for key in rules.weapons if key not in (*build.affinities, *rules.hidden)]
    random.shuffle(others)
    others.sort(key=suits, reverse=True)
    build.affinities += others[: max(0, affinities_due(rules, build) - len(build.affinities))]
    if not fixed:
        build.starting_weapon = build.starting_weapon or build.affinities[0]
