"""The numbers on the sheet."""

from rulesets.core.gear import Carried, equipped
from rulesets.core.values import SIGNED, Part, Value, at_least, derive
from rulesets.core.words import title
from rulesets.gaia.character import Character
from rulesets.gaia.equipment import can_block, load_of, remaining, weapon_damage
from rulesets.gaia.gear import BARE_HANDS, Item, Protection, Shield, Weapon
from rulesets.gaia.levels import class_of, level
from rulesets.gaia.rules import Rules
from rulesets.gaia.spells import Tier

CREATED = "created"
HEALTH_PER_BODY = 10
FLAT_HEALTH = 60
HEALTH_PER_LEVEL = 25
DAMAGE_PER_FOCUS = 5
STRENGTH_DAMAGE = 10
HEAVIEST_FORCE_ARMOR = 3
HEAVY_FORCE_ARMOR_PENALTY = -4


def active_tier(rules: Rules, character: Character, spell: str) -> Tier | None:
    mana = getattr(character.state.effects, spell)
    tier = next((tier for tier in rules.spells[spell].tiers if tier.mana == mana), None)
    used_up = (
        tier and spell == "force_armor" and character.state.force_armor_wear >= tier.protection
    )
    return None if used_up else tier


def values(rules: Rules, character: Character) -> dict[str, Value]:
    found = {key: _attribute(rules, character, key) for key in ("body", "mind")}
    found["health"] = _health(rules, character, found["body"].total)
    found["mana"] = _mana(rules, character, found["mind"].total)
    load = load_of(rules, character)
    intact = [worn for worn in equipped(load, Protection) if remaining(worn)]
    suit = active_tier(rules, character, "force_armor")
    heavy = suit is not None and suit.mana == HEAVIEST_FORCE_ARMOR
    force = Part("Force Armor", HEAVY_FORCE_ARMOR_PENALTY if heavy else 0)
    shields = [Part(each.name, each.gear.block) for each in intact if isinstance(each.gear, Shield)]
    extra = {
        "dodge": [*(Part(worn.name, worn.gear.dodge) for worn in intact), force],
        "block": [*shields, force],
    }
    for key, purchase in rules.purchases.items():
        if purchase.rolled:
            levels = Part(title(key), level(rules, character.build, key))
            parts = [found[purchase.under].part, levels, *extra.get(key, [])]
            note = "nothing to block with" if key == "block" and not can_block(load) else ""
            found[key] = derive(
                character, key, title(key), parts, SIGNED, note=note, roll=f"roll.{key}"
            )
    order = [found["mind"].part]
    found["initiative"] = derive(
        character, "initiative", "Initiative", order, SIGNED, house=True, roll="roll.initiative"
    )
    return found


def _attribute(rules: Rules, character: Character, key: str) -> Value:
    class_ = class_of(rules, character.build)
    bought = Part("Bought", character.build.bought.get(key, 0))
    return derive(
        character,
        key,
        title(key),
        [Part(class_.name, class_.levels.get(key, 0)), bought],
        roll=f"roll.{key}",
    )


def _health(rules: Rules, character: Character, body: int) -> Value:
    base = Part(f"Body ({body} × {HEALTH_PER_BODY})", body * HEALTH_PER_BODY)
    if rules.switches.base_health == "flat":
        base = Part("Base", FLAT_HEALTH)
    levels = level(rules, character.build, "health")
    bought = Part(f"Health levels ({levels} × {HEALTH_PER_LEVEL})", levels * HEALTH_PER_LEVEL)
    return derive(character, "health", "Health", [base, bought])


def _mana(rules: Rules, character: Character, mind: int) -> Value:
    per_level, per_mind = rules.switches.mana_per_level, rules.switches.mana_per_mind
    levels = level(rules, character.build, "mana")
    parts = [
        Part(f"Mana levels ({levels} × {per_level})", levels * per_level),
        Part(f"Mind ({mind} × {per_mind})", mind * per_mind),
    ]
    return derive(character, "mana", "Mana", at_least(0, parts), house=True)


def wielded(rules: Rules, character: Character) -> list[Carried[Item, Weapon]]:
    """What can attack right now: equipped weapons, a created one, and last, bare hands."""
    weapons = equipped(load_of(rules, character), Weapon)
    if tier := active_tier(rules, character, "weapon_creation"):
        created = Weapon(name="Created weapon", damage=tier.damage)
        weapons.append(Carried(Item(id=CREATED, equipped=True), created))
    own = rules.own_gear.get("bare_hands")
    bare_hands = own if isinstance(own, Weapon) and "bare_hands" not in rules.hidden else BARE_HANDS
    return [*weapons, Carried(Item(id="unarmed", equipped=True), bare_hands)]


def to_hit(
    rules: Rules, character: Character, found: dict[str, Value], held: Carried[Item, Weapon]
) -> Value:
    parts = [*found["ranged" if held.gear.ranged else "melee"].parts]
    parts.append(Part("Accurate" if held.gear.to_hit > 0 else "Inaccurate", held.gear.to_hit))
    if held.item.id == CREATED and (tier := active_tier(rules, character, "weapon_creation")):
        parts.append(Part("Weapon Creation", tier.to_hit))
    return derive(
        character,
        f"to_hit_{held.item.id}",
        f"{held.name} attack",
        parts,
        SIGNED,
        roll=f"attack.{held.item.id}",
    )


def damage(
    rules: Rules, character: Character, found: dict[str, Value], held: Carried[Item, Weapon]
) -> Value:
    focus = level(rules, character.build, "focus_damage")
    strong = "strength" in character.build.skills and not held.gear.ranged
    embument = active_tier(rules, character, "embument")
    parts = [
        Part(held.name, weapon_damage(held)),
        found["mind" if held.gear.ranged else "body"].part,
        Part(f"Focus Damage ({focus} × {DAMAGE_PER_FOCUS})", focus * DAMAGE_PER_FOCUS),
        Part("Strength", STRENGTH_DAMAGE if strong else 0),
        Part("Embument", embument.damage if embument else 0),
    ]
    return derive(character, f"damage_{held.item.id}", f"{held.name} damage", parts)


def magic(
    rules: Rules, character: Character, found: dict[str, Value], known: list[str]
) -> list[Value]:
    """What is added to 3d6 for the spells that are rolled."""
    mind = found["mind"]
    rolls = {
        "deflect": [Part(f"Mind ({mind.total} × 2)", 2 * mind.total)],
        "dispel": [mind.part],
    }
    return [
        derive(
            character, key, rules.spells[key].name, parts, SIGNED, note="1 mana", roll=f"cast.{key}"
        )
        for key, parts in rolls.items()
        if key in known
    ]
