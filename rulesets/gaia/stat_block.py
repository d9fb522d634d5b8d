"""A creature's levels, skills and spells, with natural weapons and hide as custom gear."""

from rulesets.core.action import Answers
from rulesets.core.creatures.bestiary import ATTACK, HIDE, Bestiary, grow, natural
from rulesets.core.gear import equipped
from rulesets.core.inputs import Input, choices, number, text
from rulesets.core.words import title
from rulesets.gaia.bestiary import CREATURES
from rulesets.gaia.catalog import SKILLS, level_name
from rulesets.gaia.character import Character
from rulesets.gaia.equipment import load_of
from rulesets.gaia.gear import Armor, Item, Weapon
from rulesets.gaia.levels import class_of, level
from rulesets.gaia.rules import Rules

LEVELS = ("body", "mind", "health", "mana", "melee", "ranged", "block", "dodge", "focus_damage")
USUAL_ATTRIBUTE = 4


def _set_level(rules: Rules, character: Character, key: str, wanted: int) -> None:
    build = character.build
    if level(rules, build, key) != wanted:
        build.bought[key] = wanted - class_of(rules, build).levels.get(key, 0)


def _numbers(rules: Rules, character: Character) -> list[Input]:
    build = character.build
    now = {key: level(rules, build, key) for key in LEVELS}
    if not character.finished:
        now |= dict.fromkeys(("body", "mind"), USUAL_ATTRIBUTE)
    attack, hide = natural(character, ATTACK, Weapon), natural(character, HIDE, Armor)
    lists = {
        "skills": {key: title(key) for key in SKILLS},
        "spells": {key: each.name for key, each in rules.spells.items()},
        "elements": {key: rules.name_of(key) for key in rules.elements},
    }
    return [
        *(number(key, level_name(key), now[key], min(0, now[key])) for key in LEVELS),
        text("attack", "Natural weapon", attack.name if attack else "", narrow=True),
        number("damage", "Its damage", attack.damage if attack else 5, 0),
        number("hide", "Hide's protection", hide.points if hide else 0, 0),
        *(
            choices(
                f"known_{key}", title(key), options, [e for e in options if e in had], folded=True
            )
            for key, options in lists.items()
            for had in [getattr(build, key)]
        ),
    ]


def _write(rules: Rules, character: Character, answers: Answers) -> None:
    for key in LEVELS:
        _set_level(rules, character, key, answers[key])
    for key in ("skills", "spells", "elements"):
        wanted = answers[f"known_{key}"]
        kept = [each for each in getattr(character.build, key) if each in wanted]
        setattr(character.build, key, kept + [each for each in wanted if each not in kept])
    attack = natural(character, ATTACK, Weapon) or Weapon(name="?", house=True)
    attack = attack.model_copy(update={"name": answers["attack"], "damage": answers["damage"]})
    grow(character, Item(id=ATTACK, custom=attack), wanted=bool(attack.name))
    hide = natural(character, HIDE, Armor) or Armor(name="Hide", house=True)
    hide = hide.model_copy(update={"points": answers["hide"]})
    grow(character, Item(id=HIDE, custom=hide), wanted=bool(hide.points))


def _toughen(rules: Rules, character: Character, steps: int) -> None:
    """A step is a level each of Body, Mind and Health. It can still lift its weapon."""
    needed = [each.gear.body for each in equipped(load_of(rules, character), Weapon)]
    for key, least in {"body": max([1, *needed]), "mind": 1, "health": 0}.items():
        now = level(rules, character.build, key)
        _set_level(rules, character, key, max(min(now, least), now + steps))


# Each class starts with a weapon and armor, so nobody needs arming.
BESTIARY: Bestiary[Rules, Character] = Bestiary(
    creatures=CREATURES,
    numbers=_numbers,
    write=_write,
    toughen=_toughen,
    help="These are levels. Body is added to Melee, Block and melee damage, and Mind to Ranged, "
    "Dodge and ranged damage. Health is usually 10 for each Body and 25 for each Health level.",
)
