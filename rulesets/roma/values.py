"""The numbers on the sheet."""

from fractions import Fraction

from rulesets.core.gear import Carried, carried, equipped
from rulesets.core.values import SIGNED, Part, Value, at_least, derive, rounded_up, total
from rulesets.core.words import title
from rulesets.roma.catalog import AVERAGE, STAT_NAMES, STATS, TRACK, WOUND_PENALTIES
from rulesets.roma.character import Character
from rulesets.roma.gear import UNARMED, Armor, Item, Shield, Weapon
from rulesets.roma.rules import Rules

BASE_ACTION_POINTS = 7
ACTION_POINTS_PER_DEXTERITY = 2
BASE_CHANCE = 60
CHANCE_PER_STAT = 15
CHANCE_PER_RANK = 5


def stat(character: Character, key: str, wounds: int) -> Value:
    build = character.build
    parts = [
        Part("At creation", build.at_creation(key)),
        Part("Raised", build.stat_raises.get(key, 0)),
        Part(TRACK[wounds].label, WOUND_PENALTIES[wounds]),
        *(
            Part(injury.called("Injury"), -injury.penalty)
            for injury in character.state.injuries
            if injury.stat == key
        ),
    ]
    lowered = total(parts) < build.stat(key)
    note = f"normally {build.stat(key)}" if lowered else STAT_NAMES.get(build.stat(key), "")
    return derive(character, key, title(key), at_least(1, parts), note=note, roll=f"test.{key}")


def values(rules: Rules, character: Character) -> dict[str, Value]:
    found = {key: stat(character, key, character.state.wounds) for key in STATS}
    found["action_points"] = action_points(rules, character, found["dexterity"].total)
    found["defense"] = _defense(rules, character, found["constitution"].total)
    found["damage_shift"] = _damage_shift(rules, character, found["strength"].total)
    found["to_be_hit"] = _to_be_hit(character, found["dexterity"].total)
    found["renown"] = derive(
        character, "renown", "Renown", [Part("Earned", character.state.renown)]
    )
    return found


def action_points(rules: Rules, character: Character, dexterity: int) -> Value:
    load = carried(rules.gear, character.owned)
    parts = [
        Part("Base", BASE_ACTION_POINTS),
        Part(f"Dexterity (at {dexterity})", ACTION_POINTS_PER_DEXTERITY * (dexterity - AVERAGE)),
    ]
    for armor in equipped(load, Armor):
        if (cap := armor.gear.most_action_points) is not None:
            parts.append(Part(f"{armor.name} (at most {cap})", min(0, cap - total(parts))))
    parts += [Part(shield.name, -shield.gear.action_points) for shield in equipped(load, Shield)]
    return derive(character, "action_points", "Action points", at_least(1, parts))


def _defense(rules: Rules, character: Character, constitution: int) -> Value:
    load = carried(rules.gear, character.owned)
    shields = equipped(load, Shield)
    block = character.build.rank("block") if shields else 0
    protection = [
        *(Part(armor.name, armor.gear.armor_value) for armor in equipped(load, Armor)),
        *(Part(shield.name, shield.gear.armor_value) for shield in shields),
        Part(f"Block ({block} × ½)", Fraction(block, 2)),
    ]
    if rules.switches.defense == "half_sum":
        protection = [Part(f"Half of {label}", Fraction(amount, 2)) for label, amount in protection]
    parts = [Part(f"Constitution ({constitution} ÷ 2)", Fraction(constitution, 2)), *protection]
    return derive(character, "defense", "Defense", rounded_up(parts))


def _damage_shift(rules: Rules, character: Character, strength: int) -> Value:
    shift = max(0, strength - AVERAGE) - max(0, rules.switches.weak_below - strength)
    parts = [Part(f"Strength (at {strength})", shift)]
    return derive(character, "damage_shift", "Damage shift", parts, SIGNED)


def _to_be_hit(character: Character, dexterity: int) -> Value:
    dodge = character.build.rank("dodge")
    parts = [
        Part(f"Dexterity (at {dexterity})", -CHANCE_PER_STAT * (dexterity - AVERAGE)),
        Part(f"Dodge ({dodge} × {CHANCE_PER_RANK})", -CHANCE_PER_RANK * dodge),
    ]
    return derive(character, "to_be_hit", "To be hit", parts, SIGNED)


def wielded(rules: Rules, character: Character) -> list[Carried[Item, Weapon]]:
    """What can attack right now: equipped weapons and, last, bare hands."""
    weapons = equipped(carried(rules.gear, character.owned), Weapon)
    if any(each.item.key == "unarmed" for each in weapons):
        return weapons
    fists = rules.own_gear.get("unarmed")
    bare = fists if isinstance(fists, Weapon) else UNARMED
    return [*weapons, Carried(Item(id="unarmed", equipped=True), bare)]


def chance(character: Character, perception: int, held: Carried[Item, Weapon]) -> Value:
    """Against Dexterity 6 and no Dodge. It is kept within 0–100 only once the foe is counted."""
    rank = character.build.rank(held.gear.skill)
    parts = [
        Part("Base", BASE_CHANCE),
        Part(f"Perception (at {perception})", CHANCE_PER_STAT * (perception - AVERAGE)),
        Part(f"{title(held.gear.skill)} ({rank} × {CHANCE_PER_RANK})", CHANCE_PER_RANK * rank),
    ]
    return derive(
        character,
        f"chance_{held.item.id}",
        f"{held.name} chance",
        parts,
        roll=f"attack.{held.item.id}",
    )


def damage_range(weapon: Weapon, shift: int) -> str:
    return f"{max(0, weapon.least + shift)}–{max(0, weapon.most + shift)}"
