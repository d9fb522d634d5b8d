"""A creature from a level, a leading area and a weight. All of it is house.

The figures were fitted in simulated duels with the scout and the soldier of the examples, with
their profession kept at their level.
"""

from collections.abc import Sequence
from statistics import median_low
from typing import Any, NamedTuple

from rulesets.core.action import Answers
from rulesets.core.creatures.bestiary import ATTACK, Bestiary, grow, natural
from rulesets.core.gear import Gear
from rulesets.core.inputs import Input, choice, number, text
from rulesets.soar.bestiary import CREATURES
from rulesets.soar.catalog import AREAS, LEAST_STAT, STATS
from rulesets.soar.character import Character, Extra, Skill
from rulesets.soar.gear import Armor, Item, Weapon
from rulesets.soar.rules import Rules

MAX_LEVEL = 100
FIGHTING = "Fighting"
FAR = 20


class Weight(NamedTuple):
    label: str
    meaning: str
    # Its leading area's stats, and the rest.
    leading: int
    other: int
    agility: int
    # At level 1, and what every two levels more add.
    endurance: int
    growth: int
    dice: str


WEIGHTS = {
    "minion": Weight("Minion", "A character wins about 9 times in 10.", 5, 3, 5, 4, 0, "1d6"),
    "equal": Weight("Equal", "An even match for one character.", 8, 5, 7, 7, 0, "1d8"),
    "boss": Weight("Boss", "A match for four.", 10, 7, 7, 30, 7, "2d8+2"),
}
# By skill: a weapon's name, dice, hands and range.
ARMS = {
    "Swordplay": ("Sword", "1d8", 1, 0),
    "Shoot": ("Bow", "1d6", 2, 50),
    "Brawl": ("Cudgel", "1d6", 1, 0),
    "Channel": ("Charged staff", "1d6", 2, FAR),
    "Sneak": ("Dagger", "1d6", 1, 0),
}


def _extra(character: Character, key: str) -> str:
    return next((each.value for each in character.extras if each.id == key), "")


def _made_from(character: Character) -> dict[str, Any]:
    """A character that was built by hand has no weight."""
    build = character.build
    area, weight = _extra(character, "area"), _extra(character, "weight").lower()
    return {
        "level": build.level,
        "area": area if area in AREAS else max(AREAS, key=lambda e: sum(map(build.stat, AREAS[e]))),
        "weight": weight if weight in WEIGHTS else "" if character.finished else "equal",
    }


def _numbers(rules: Rules, character: Character) -> list[Input]:
    now, attack = _made_from(character), natural(character, ATTACK, Weapon)
    weights = {key: each.label for key, each in WEIGHTS.items()}
    notes = {key: each.meaning for key, each in WEIGHTS.items()}
    built = {} if now["weight"] else {"": "As it was built"}
    return [
        number("level", "Level", now["level"], min(1, now["level"]), max(MAX_LEVEL, now["level"])),
        text("attack", "Its attack", attack.name if attack else "", narrow=True),
        choice("area", "Leading area", {each: each for each in AREAS}, now["area"]),
        choice("weight", "Weight", built | weights, now["weight"], notes=notes),
    ]


def _stats(level: int, area: str, weight: str) -> dict[str, int]:
    of = WEIGHTS[weight]
    stats = {key: of.leading if key in AREAS[area] else of.other for key in STATS}
    return stats | {"agility": of.agility, "endurance": of.endurance + of.growth * (level - 1) // 2}


def _make(character: Character, level: int, area: str, weight: str) -> None:
    """One that was made this way before keeps what has been done to its stats since."""
    build, was, force = character.build, _made_from(character), AREAS[area][0]
    stats = _stats(level, area, weight)
    if character.finished and was["weight"]:
        old = _stats(**was)
        stats = {k: max(LEAST_STAT, n + build.at_creation(k) - old[k]) for k, n in stats.items()}
    build.stats = stats
    skill = Skill(id="fighting", name=FIGHTING, stats=[force], level=level)
    build.skills = [skill, *(each for each in build.skills if each.id != skill.id)]
    if (area, weight) != (was["area"], was["weight"]) or not natural(character, ATTACK, Weapon):
        figures = {"dice": WEIGHTS[weight].dice, "stat": force, "range": FAR * (area != "Body")}
        attack = Weapon.model_validate(
            {"name": "Attack", "skill": FIGHTING, "house": True, **figures}
        )
        grow(character, Item(id=ATTACK, custom=attack), wanted=True)
    own = [
        Extra(id="area", name="Leading area", value=area),
        Extra(id="weight", name="Weight", value=WEIGHTS[weight].label),
    ]
    character.extras = own + [e for e in character.extras if e.id not in ("area", "weight")]


def _write(rules: Rules, character: Character, answers: Answers) -> None:
    wanted = {key: answers[key] for key in ("level", "area", "weight")}
    if wanted["weight"] and (wanted != _made_from(character) or not character.finished):
        _make(character, *wanted.values())
    character.build.level = wanted["level"]
    if attack := natural(character, ATTACK, Weapon):
        attack.name = answers["attack"] or attack.name


def _toughen(rules: Rules, character: Character, steps: int) -> None:
    """A step is 1 on every stat, or a fifth of a great Endurance."""
    build = character.build
    for key in STATS:
        now = build.at_creation(key)
        step = max(1, now // 5) if key == "endurance" else 1
        build.stats[key] = max(LEAST_STAT, now + steps * step)


def _arms(rules: Rules, character: Character) -> list[Gear]:
    build = character.build
    ways = [
        (build.stat(stat) + level, skill.name, stat, ARMS[skill.name])
        for skill, level in build.every_skill
        for stat in skill.stats
        if skill.name in ARMS
    ]
    stat = max(("strength", "agility"), key=build.stat)
    untrained = (0, "", stat, ("Staff" if stat == "strength" else "Knife", "1d6", 1, 0))
    _, skill, stat, figures = max(ways, default=untrained)
    weapon = dict(zip(("name", "dice", "hands", "range"), figures, strict=True))
    armor = [Armor(name="Leather jerkin", reduction=1)] * (skill in ("Swordplay", "Brawl"))
    return [Weapon.model_validate(weapon | {"skill": skill, "stat": stat}), *armor]


def _suit(party: Sequence[Character]) -> dict[str, int]:
    level = median_low([each.build.level for each in party] or [1])
    return {"level": max(1, min(MAX_LEVEL, level))}


BESTIARY: Bestiary[Rules, Character] = Bestiary(
    creatures=CREATURES,
    numbers=_numbers,
    write=_write,
    toughen=_toughen,
    arms=_arms,
    suit=_suit,
    help="Once it has a weight, its stats follow from its level and its leading area.",
)
