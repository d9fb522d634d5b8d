"""One blow: the two rolls, and how the damage meets Force Armor, armor and Health."""

from typing import NamedTuple

from rulesets.core.action import Answers, modifier_of
from rulesets.core.errors import Refusal
from rulesets.core.fights import combat
from rulesets.core.fights.combat import Strike, forced_hit
from rulesets.core.fights.stages import Blow, Stage, sum_of
from rulesets.core.gear import Carried, equipped, with_id
from rulesets.core.values import Part, Value
from rulesets.core.words import count, minus
from rulesets.gaia import rolls
from rulesets.gaia.casting import DEFENSES, pay_mana, tier_of, why_not_cast
from rulesets.gaia.character import Character
from rulesets.gaia.equipment import can_block, load_of, remaining
from rulesets.gaia.gear import Armor, Item, Shield, Weapon
from rulesets.gaia.levels import known_spells
from rulesets.gaia.rolls import ALWAYS_FAILS, ALWAYS_SUCCEEDS
from rulesets.gaia.rules import Rules
from rulesets.gaia.values import active_tier, damage, magic, to_hit, wielded

Combatant = combat.Combatant[Rules, Character]

SPELL = "spell_"
BYPASSING = ("bolt_aoe", "self_centered_aoe")
FEET = {"short": 50, "long": 4 * 5280}
USUAL_FEET = 450
SPREADING_PENALTY = -1
THREE_D6 = sum_of(3, 6)


class Threat(NamedTuple):
    """A weapon or a spell, as a blow needs it."""

    to_hit: list[Part]
    damage: list[Part]
    traits: list[str]
    range: int | None


class State(NamedTuple):
    natural: int = 0
    hit: bool = False
    # A defended blast still does half.
    halved: bool = False
    dealt: int = 0
    shield: int = 0
    force: int = 0
    armor: int = 0
    harm: int = 0


def range_of(weapon: Weapon) -> int | None:
    """In feet."""
    feet = next((FEET[each] for each in weapon.traits if each in FEET), USUAL_FEET)
    return feet if weapon.ranged else None


def threat(me: Combatant, weapon: str, answers: Answers) -> Threat:
    rules, character, numbers = me.rules, me.character, me.values
    if weapon.startswith(SPELL):
        key = weapon.removeprefix(SPELL)
        spell = rules.spells[key]
        tier, bolts = tier_of(spell, answers["mana"]), answers.get("bolts", 1)
        bonus = [
            numbers["mind"].part,
            Part(spell.name, tier.to_hit),
            Part("Modifier", modifier_of(answers)),
        ]
        harm = Part(count(bolts, "bolt") if tier.bolts else spell.name, tier.damage * bolts)
        traits = ["magic", *(["area", "bypassing"] if key in BYPASSING else [])]
        return Threat(bonus, [harm], traits, tier.range or tier.radius)
    held = rolls.as_used(with_id(wielded(rules, character), weapon), answers)
    bonus = [
        *to_hit(rules, character, numbers, held).parts,
        *rolls.circumstances(rules, character, held, answers),
    ]
    harms = [
        *damage(rules, character, numbers, held).parts,
        Part("Second barrel", rolls.extra_barrel(held, answers)),
    ]
    return Threat(bonus, harms, list(held.gear.traits), range_of(held.gear))


def defense_values(me: Combatant, weapon: str | None) -> dict[str, Value]:
    """What is possible now, the better of the two free ones first."""
    rules, character, numbers = me.rules, me.character, me.values
    free = [numbers["dodge"], *([numbers["block"]] if can_block(load_of(rules, character)) else [])]
    against_magic = weapon is None or weapon.startswith(SPELL)
    spells = [
        key
        for key in known_spells(rules, character.build)
        if key == "deflect" or (key == "dispel" and against_magic)
    ]
    castable = (
        spells if spells and (weapon is None or not why_not_cast(rules, character, 1)) else []
    )
    ways = [
        *sorted(free, key=lambda each: -each.total),
        *magic(rules, character, numbers, castable),
    ]
    return {each.key: each for each in ways}


def defenses(me: Combatant, weapon: str | None) -> dict[str, str]:
    if weapon is not None and (me.fighter.this_round.get("static") or me.down):
        return {"none": "No defense"}
    return {
        key: f"{value.label} {value.shown}" + (", 1 mana" if key in DEFENSES else "")
        for key, value in defense_values(me, weapon).items()
    }


def shield_of(me: Combatant) -> Carried[Item, Shield] | None:
    shields = equipped(load_of(me.rules, me.character), Shield)
    return next((each for each in shields if remaining(each)), None)


def _sum(parts: list[Part]) -> int:
    return int(sum(part.amount for part in parts))


def _working(natural: int, parts: list[Part]) -> str:
    terms = "".join(f" {part.sign} {part.label} {part.size}" for part in parts if part.amount)
    special = f", a natural {natural}" if natural in (ALWAYS_FAILS, ALWAYS_SUCCEEDS) else ""
    return f"{natural}{terms} = {minus(str(natural + _sum(parts)))}{special}"


def lands(natural: int, total: int, defense: tuple[int, int] | None) -> bool:
    """`defense` is the defender's natural roll and total. The attacker's dice are checked first."""
    if natural in (ALWAYS_FAILS, ALWAYS_SUCCEEDS) or defense is None:
        return natural != ALWAYS_FAILS
    if defense[0] in (ALWAYS_FAILS, ALWAYS_SUCCEEDS):
        return defense[0] == ALWAYS_FAILS
    return total > defense[1]


def protection(rules: Rules, character: Character) -> tuple[int, Carried[Item, Armor] | None]:
    """What is left of the Force Armor, and the worn armor if any of it is."""
    suit = active_tier(rules, character, "force_armor")
    armor = next(filter(remaining, equipped(load_of(rules, character), Armor)), None)
    return suit.protection - character.state.force_armor_wear if suit else 0, armor


def through_armor(
    rules: Rules, dealt: int, total: int, armor: int, traits: list[str]
) -> tuple[int, int]:
    """What the worn armor loses, and what Health does."""
    if not armor or total > armor or "bypassing" in traits:
        return 0, dealt
    if "penetrating" in traits:
        stopped = min(armor, dealt // 2)
        return stopped, dealt - stopped
    stopped = min(armor, dealt)
    return stopped, dealt - stopped if rules.switches.armor_overflow else 0


def blow(me: Combatant, strike: Strike, defense: str) -> Blow[State]:
    target: Combatant = strike.target
    rules, answers = me.rules, strike.answers
    attack = threat(me, strike.weapon, answers)
    if attack.range and (answers.get("distance") or 0) > attack.range:
        raise Refusal(f"That reaches only {attack.range:,} ft.")
    force, armor = protection(rules, target.character)
    shield = shield_of(target)

    guard = None if defense == "none" else defense_values(target, strike.weapon)[defense]
    guarding = [
        *(guard.parts if guard else ()),
        Part("Spreading", SPREADING_PENALTY * ("spreading" in attack.traits)),
        Part("Modifier", answers.get("defense_modifier") or 0),
    ]
    bonus, full = _sum(attack.to_hit), max(0, _sum(attack.damage))

    def compare(state: State, natural: int) -> State:
        total = state.natural + bonus
        hit = forced_hit(answers) or lands(
            state.natural, total, (natural, natural + _sum(guarding)) if guard else None
        )
        escaped = state.natural == ALWAYS_FAILS or defense == "dispel" or answers.get("escapes")
        halved = not hit and "area" in attack.traits and not escaped
        dealt = left = full if hit else full // 2 if halved else 0
        on_shield = 0
        if shield and answers.get("at_shield"):
            pierces = "penetrating" in attack.traits
            on_shield = min(remaining(shield), dealt // 2 if pierces else dealt)
            left = dealt - on_shield if pierces else 0
        on_force = min(force, left)
        worn = remaining(armor) if armor else 0
        on_armor, harm = through_armor(rules, left - on_force, total, worn, attack.traits)
        return State(
            state.natural if dealt else 0, hit, halved, dealt, on_shield, on_force, on_armor, harm
        )

    def say_damage(state: State, _: int) -> str:
        terms = " + ".join(f"{part.label} {part.size}" for part in attack.damage if part.amount)
        half = f", halved to {state.dealt} by the defense" if state.halved else ""
        summed = f"{terms} = {full}" if " + " in terms else terms
        return f"damage: {summed}{half}" if state.dealt else ""

    def drives_back(state: State) -> bool:
        blocked = defense in ("block", "deflect") and not state.hit
        stronger = me.values["body"].total > target.values["body"].total
        return blocked and "reach" in attack.traits and stronger

    def land(state: State) -> list[str]:
        effects = []
        if defense in DEFENSES:
            effects.append(f"pays {pay_mana(rules, target.character, 1)}")
        if shield:
            effects += target.lose(f"{shield.path}.wear", state.shield)
        effects += target.lose("state.force_armor_wear", state.force)
        if armor and state.harm and state.dealt:
            if state.natural + bonus > remaining(armor):
                effects.append(f"{armor.name} is bypassed: the attack is above {remaining(armor)}")
            elif "bypassing" in attack.traits:
                effects.append(f"{armor.name} is bypassed: the blast ignores it")
        if armor:
            effects += target.lose(f"{armor.path}.wear", state.armor)
            effects += [f"{armor.name} is destroyed"] * (not remaining(armor))
        if drives_back(state) and not target.fighter.at:
            effects.append("is driven back to 5 ft")
        return effects + target.lose("state.damage", state.harm)

    verb = {
        "block": "blocks",
        "dodge": "dodges",
        "deflect": "casts Deflect",
        "dispel": "casts Dispel",
    }.get(defense, "cannot defend")
    stages: list[Stage[State]] = [
        Stage(
            "attacker",
            lambda state: THREE_D6,
            lambda state, natural: State(natural),
            lambda state, natural: f"attacks: {_working(natural, attack.to_hit)}",
            shared="area" in attack.traits or "spreading" in attack.traits,
        ),
        Stage(
            "defender",
            lambda state: THREE_D6 if guard else None,
            compare,
            lambda state, natural: f"{verb}: {_working(natural, guarding)}" if guard else verb,
            veiled=f"tries to {defense}" if defense in ("block", "dodge") else verb,
        ),
        Stage("attacker", lambda state: None, lambda state, _: state, say_damage),
    ]
    health = max(0, target.values["health"].total - target.character.state.damage)
    return Blow(State(), stages, land, health, drives_back)
