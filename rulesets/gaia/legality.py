"""The creation rules: points, slots, elements and affinities."""

from collections.abc import Iterator

from rulesets.core.audit import (
    Audit,
    Budget,
    Problem,
    illegal,
    needs,
    repeated,
    unfinished,
    unknown_keys,
    warning,
)
from rulesets.core.values import Part, total
from rulesets.core.words import count, title
from rulesets.gaia import equipment
from rulesets.gaia.catalog import (
    ELEMENT_PRICE,
    MAX_ELEMENTS,
    REPEATABLE_SKILL,
    SECOND_ELEMENT_MIND,
    SKILL_OR_SPELL_PRICE,
    SKILLS_THAT_CHANGE_NO_NUMBER,
    STRENGTH_SLOTS,
    level_name,
)
from rulesets.gaia.character import Build, Character
from rulesets.gaia.levels import affinities_due, class_of, level
from rulesets.gaia.rules import Rules

SLOTS_START_ABOVE = 3


def slots_for(rules: Rules, skill: str) -> tuple[str, int]:
    """The budget that a skill draws on, and how many slots it takes."""
    if skill == "strength":
        return f"{rules.switches.strength_slots}_slots", STRENGTH_SLOTS
    return "skill_slots", 1


def may_have_elements(rules: Rules, build: Build) -> bool:
    return bool(class_of(rules, build).elements) or rules.switches.open_magic


def purchases(rules: Rules, build: Build) -> list[Part]:
    levels = [
        Part(f"{level_name(key)} +{bought}", purchase.price * bought)
        for key, purchase in rules.purchases.items()
        if (bought := build.bought.get(key, 0)) > 0
    ]
    elements = build.elements[class_of(rules, build).elements :]
    return [
        *levels,
        *(Part(rules.name_of(key), SKILL_OR_SPELL_PRICE) for key in (*build.skills, *build.spells)),
        *(Part(title(key), ELEMENT_PRICE) for key in elements),
    ]


def slots_used(rules: Rules, build: Build) -> dict[str, list[Part]]:
    used = {"skill_slots": [], "spell_slots": [Part(rules.name_of(key), 1) for key in build.spells]}
    for skill in build.skills:
        budget, slots = slots_for(rules, skill)
        used[budget].append(Part(title(skill), slots))
    return used


def spending(rules: Rules, character: Character) -> dict[str, list[Part]]:
    return {"points": purchases(rules, character.build), **slots_used(rules, character.build)}


def budgets(rules: Rules, character: Character) -> list[Budget]:
    build = character.build
    points = rules.switches.starting_points + character.awards.points
    skill_slots = max(0, level(rules, build, "body") - SLOTS_START_ABOVE)
    skill_slots += class_of(rules, build).extra_skill_slots
    spell_slots = level(rules, build, "mind") - SLOTS_START_ABOVE
    used = {key: int(total(parts)) for key, parts in spending(rules, character).items()}
    return [
        Budget("points", "Points", "point", points, used["points"]),
        Budget(
            "skill_slots",
            "Skill slots",
            "skill slot",
            skill_slots,
            used["skill_slots"],
            capacity=True,
        ),
        Budget(
            "spell_slots",
            "Spell slots",
            "spell slot",
            spell_slots,
            used["spell_slots"],
            capacity=True,
        ),
    ]


def audit(rules: Rules, character: Character) -> Audit:
    build = character.build
    problems = [*_levels(rules, build), *_skills(rules, build), *_unknown(rules, build)]
    if build.class_ in rules.classes:
        problems += [*_elements(rules, build), *_spells(rules, build), *_affinities(rules, build)]
    elif not build.class_:
        problems.append(unfinished("missing", "build.class", "Choose a class."))
    problems += [*equipment.problems(rules, character), *_effects(rules, character)]
    return Audit({budget.key: budget for budget in budgets(rules, character)}, problems)


def _unknown(rules: Rules, build: Build) -> Iterator[Problem]:
    yield from unknown_keys("build.class", "class", filter(None, [build.class_]), rules.classes)
    yield from unknown_keys("build.bought", "level", build.bought, rules.purchases)
    yield from unknown_keys("build.skills", "skill", build.skills, rules.skills)
    yield from unknown_keys("build.spells", "spell", build.spells, rules.spells)
    yield from unknown_keys("build.elements", "element", build.elements, rules.elements)
    yield from unknown_keys("build.affinities", "weapon", build.affinities, rules.weapons)


def _effects(rules: Rules, character: Character) -> Iterator[Problem]:
    if character.state.force_armor_wear and not character.state.effects.force_armor:
        yield illegal("worn_effect", "state.force_armor_wear", "Force Armor has absorbed damage.")
    if character.state.golem_damage and not character.state.effects.golem:
        yield illegal("worn_effect", "state.golem_damage", "There is no Golem to be damaged.")
    for key, mana in character.state.effects:
        if mana is not None and key not in character.build.spells:
            message = f"{rules.name_of(key)} is in effect, so it must be a known spell."
            yield illegal("unknown_effect", f"build.spells.{key}", message)


def _levels(rules: Rules, build: Build) -> Iterator[Problem]:
    for key, levels in build.bought.items():
        if levels < 0:
            message = f"{title(key)}: nothing that the class gives can be sold back."
            yield illegal("sold_back", f"build.bought.{key}", message, -levels)


def _skills(rules: Rules, build: Build) -> Iterator[Problem]:
    yield from repeated("build.skills", (key for key in build.skills if key != REPEATABLE_SKILL))
    for key in SKILLS_THAT_CHANGE_NO_NUMBER:
        if key in build.skills:
            yield warning("no_effect", f"build.skills.{key}", f"{title(key)} changes no number.")


def _elements(rules: Rules, build: Build) -> Iterator[Problem]:
    field, class_, taken = "build.elements", class_of(rules, build), len(build.elements)
    yield from repeated(field, build.elements)
    if taken < class_.elements:
        yield unfinished("missing", field, "Choose an element.")
    if taken and not may_have_elements(rules, build):
        yield illegal("no_magic", field, f"The {class_.name} class cannot have an element.", taken)
        return
    if taken > MAX_ELEMENTS:
        yield illegal("too_many", field, "Nobody can have a third element.", taken)
    if taken > 1 and (reason := needs("Mind", SECOND_ELEMENT_MIND, level(rules, build, "mind"))):
        yield illegal("second_element", field, f"A second element {reason}.")


def _spells(rules: Rules, build: Build) -> Iterator[Problem]:
    class_ = class_of(rules, build)
    yield from repeated("build.spells", build.spells)
    for key in filter(rules.spells.__contains__, dict.fromkeys(build.spells)):
        field, spell = f"build.spells.{key}", rules.spells[key]
        if key in class_.spells:
            message = f"{spell.name} comes free with the {class_.name} class, so do not buy it."
            yield illegal("class_spell", field, message)
        if reason := needs("Mind", spell.mind, max(0, level(rules, build, "mind"))):
            yield illegal("needs_mind", field, f"{spell.name} {reason}.")
        if not build.elements and not class_.elements:
            yield illegal("needs_element", field, f"Buying {spell.name} needs an element.")


def _affinities(rules: Rules, build: Build) -> Iterator[Problem]:
    field, class_ = "build.affinities", class_of(rules, build)
    taken, due = len(build.affinities), affinities_due(rules, build)
    yield from repeated(field, build.affinities)
    if taken < due:
        missing = count(due - taken, "more weapon affinity", "more weapon affinities")
        yield unfinished("missing", field, f"Choose {missing}.")
    if taken > due:
        message = f"You have {taken} weapon affinities, but room for {due}."
        yield illegal("too_many", field, message, taken - due)

    chosen, fixed = build.starting_weapon, class_.fixed_weapon
    if fixed and fixed not in build.affinities and taken >= due:
        message = f"One of a {class_.name}'s affinities is always the {rules.name_of(fixed)}."
        yield illegal("fixed_affinity", field, message)
    if fixed and chosen not in ("", fixed):
        message = f"A {class_.name} always starts with the {rules.name_of(fixed)}."
        yield illegal("fixed_weapon", "build.starting_weapon", message)
    if not fixed and not chosen:
        yield unfinished("missing", "build.starting_weapon", "Choose a starting weapon.")
    if not fixed and chosen and chosen not in build.affinities:
        message = f"To start with the {rules.name_of(chosen)}, you need an affinity for it."
        yield illegal("no_affinity", "build.starting_weapon", message)
