"""What a class and the points spent on top of it add up to."""

from rulesets.gaia.catalog import Class
from rulesets.gaia.character import Build
from rulesets.gaia.rules import Rules

NO_CLASS = Class("No class yet", "", levels={}, armor="", affinities=0)


def class_of(rules: Rules, build: Build) -> Class:
    return rules.classes.get(build.class_, NO_CLASS)


def level(rules: Rules, build: Build, key: str) -> int:
    return class_of(rules, build).levels.get(key, 0) + build.bought.get(key, 0)


def known_spells(rules: Rules, build: Build) -> list[str]:
    taken = {*class_of(rules, build).spells, *build.spells}
    return [key for key in rules.spells if key in taken]


def affinities_due(rules: Rules, build: Build) -> int:
    return class_of(rules, build).affinities + build.skills.count("weapon_affinity")


def starting_weapon(rules: Rules, build: Build) -> str:
    return class_of(rules, build).fixed_weapon or build.starting_weapon
