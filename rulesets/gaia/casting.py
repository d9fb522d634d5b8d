"""Casting spells, ending them, and resting."""

from rulesets.core.action import MODIFIER, REASON, Action, Answers, Told, found, modifier_of
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice, flag, number
from rulesets.core.words import count
from rulesets.gaia.character import Character, Effects
from rulesets.gaia.golem import golem_of
from rulesets.gaia.levels import known_spells
from rulesets.gaia.rolls import AGAINST, report, roll_3d6
from rulesets.gaia.rules import Rules
from rulesets.gaia.spells import Spell, Tier
from rulesets.gaia.values import active_tier, magic, values

ATTACKS = ("bolt", "bolt_aoe", "bolt_strafe", "self_centered_aoe")
DEFENSES = ("deflect", "dispel")
LASTING = tuple(Effects.model_fields)
# The number in the state that says how much of each has been used up.
USED_UP = {
    "force_armor": "force_armor_wear",
    "golem": "golem_damage",
    "flight": "flight_rested",
    "element_form": "element_form_rested",
}
SILENCING_FORCE_ARMOR = 2
HEALTH_PER_MANA_MENDED = 10
MANA_PER_TRAVELLER = 2
MINUTES_PER_MANA_IN_FORM = 20
MANA_BACK_FROM_A_GOLEM = 6
MAX_TIERS_TO_SHOW_AT_ONCE = 4
HEALTH_AN_HOUR = 3
MANA_AN_HOUR = 1
MANA_AN_HOUR_BY_A_BLOODSTONE = 5


def mana_left(rules: Rules, character: Character) -> int:
    return max(0, values(rules, character)["mana"].total - character.state.mana_spent)


def why_not_cast(rules: Rules, character: Character, mana: int) -> str:
    suit = active_tier(rules, character, "force_armor")
    if suit and suit.mana >= SILENCING_FORCE_ARMOR:
        return "No spell can be cast inside Force Armor of 2 or 3 mana. Dismiss it first."
    left = mana_left(rules, character)
    return f"That needs {mana} mana, and you have {left}." if mana > left else ""


def pay_mana(rules: Rules, character: Character, mana: int) -> str:
    if reason := why_not_cast(rules, character, mana):
        raise Refusal(reason)
    character.state.mana_spent += mana
    return f"{mana} mana"


def tier_of(spell: Spell, mana: int) -> Tier:
    return next((tier for tier in spell.tiers if tier.mana == mana), Tier(mana))


def mana_input(key: str, spell: Spell, left: int) -> Input:
    if key == "teleportation":
        return number("people", "People travelling", 1, least=1)
    if not spell.tiers:
        return number("mana", "Mana", 1, least=1)
    tiers = {tier.mana: f"{tier.mana} mana" for tier in spell.tiers}
    notes = {
        t.mana: t.effect + (" (not enough mana)" if t.mana > left else "") for t in spell.tiers
    }
    if len(tiers) > MAX_TIERS_TO_SHOW_AT_ONCE:
        return choice("mana", "Mana", {mana: f"{tiers[mana]}: {notes[mana]}" for mana in tiers})
    return choice("mana", "Mana", tiers, notes=notes, hidden=len(tiers) == 1)


def heal(character: Character, most: int, amount: int) -> int:
    lost = min(character.state.damage, max(0, most))
    character.state.damage = max(0, lost - amount)
    return lost - character.state.damage


def in_force(character: Character) -> dict[str, int]:
    """The lasting spells, with the mana of each."""
    return {
        key: mana
        for key, mana in character.state.effects
        if mana is not None and (key != "golem" or golem_of(character))
    }


def set_effect(character: Character, key: str, mana: int | None) -> None:
    setattr(character.state.effects, key, mana)
    if key in USED_UP:
        setattr(character.state, USED_UP[key], 0)


def take_effect(rules: Rules, character: Character, key: str, mana: int) -> str:
    """Starts a spell that needs no roll, and says what it does."""
    if key == "golem" and golem_of(character):
        raise Refusal("Your Golem is already here.")
    if key in LASTING:
        set_effect(character, key, mana)
    return effect_of(rules, key, mana)


def effect_of(rules: Rules, key: str, mana: int) -> str:
    return {
        "element_form": count(MINUTES_PER_MANA_IN_FORM * mana, "minute"),
        "telekinetic_mending": f"heals {HEALTH_PER_MANA_MENDED * mana}",
        "teleportation": count(mana // MANA_PER_TRAVELLER, "person", "people"),
    }.get(key) or tier_of(rules.spells[key], mana).effect


def cast(rules: Rules, character: Character, key: str) -> Action:
    spell = found(rules.spells[key] if key in known_spells(rules, character.build) else None)
    if reason := why_not_cast(rules, character, spell.tiers[0].mana if spell.tiers else 1):
        raise Refusal(reason)
    numbers, left = values(rules, character), mana_left(rules, character)
    defense = next(iter(magic(rules, character, numbers, [key])), None)

    def run(answers: Answers, dice: Dice) -> Told:
        mana = MANA_PER_TRAVELLER * answers["people"] if "people" in answers else answers["mana"]
        price, tier = pay_mana(rules, character, mana), tier_of(spell, mana)
        effect = take_effect(rules, character, key, mana)
        text = f"Cast {spell.name}" + (f" ({effect})" if effect else "")
        if answers.get("on_myself"):
            healed = heal(character, numbers["health"].total, HEALTH_PER_MANA_MENDED * mana)
            return Told(f"{text}, and regained {healed} Health", price, in_turn=True)
        if key not in (*ATTACKS, *DEFENSES):
            return Told(text, price, in_turn=True)
        if answers.get("targets", 1) > max(1, tier.bolts):
            raise Refusal(f"At {mana} mana there are only {tier.bolts} bolts.")
        bonus = defense.total if defense else numbers["mind"].total
        reports = [
            report(
                "roll",
                roll_3d6(dice, "3d6", bonus, tier.to_hit, modifier_of(answers)),
                answers["against"],
                attack=not defense,
            )
            for _ in range(answers.get("targets", 1))
        ]
        workings, results = zip(*reports, strict=True)
        return Told(f"{text}; {'; '.join(workings)}", price, " · ".join(results))

    inputs = [mana_input(key, spell, left)]
    if key == "telekinetic_mending":
        inputs.append(flag("on_myself", "On myself", default=character.state.damage > 0))
    if key == "bolt_strafe":
        inputs.append(number("targets", "Targets", 1, 1, 12))
    help_ = f"{spell.effect} You have {left} mana."
    if key in (*ATTACKS, *DEFENSES):
        inputs += [MODIFIER, AGAINST]
        return Action(spell.name, "roll", run, inputs, "Cast and roll", help_, defense, "3d6")
    return Action(spell.name, "play", run, inputs, "Cast", help_)


def end(character: Character, key: str) -> str:
    """Ends a lasting spell, and says what comes back."""
    state = character.state
    set_effect(character, key, None)
    returned = min(state.mana_spent, MANA_BACK_FROM_A_GOLEM) if key == "golem" else 0
    state.mana_spent -= returned
    return f"{returned} mana back" if returned else ""


def dismiss(rules: Rules, character: Character, key: str) -> Action:
    found(in_force(character).get(key))
    name = rules.spells[key].name
    return Action(
        f"Dismiss {name}",
        "play",
        lambda answers, dice: Told(f"Dismissed {name}", end(character, key)),
        verb="Dismiss",
    )


def _pass_time(character: Character, hours: int) -> None:
    """Nothing but rest tells the sheet that time has passed."""
    state = character.state
    for key, mana in in_force(character).items():
        if key in ("flight", "element_form"):
            minutes = 60 * 2 ** (mana - 1) if key == "flight" else MINUTES_PER_MANA_IN_FORM * mana
            rested = getattr(state, USED_UP[key]) + hours
            if 60 * rested >= minutes:
                end(character, key)
            else:
                setattr(state, USED_UP[key], rested)


def rest(rules: Rules, character: Character, target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        hours, state, numbers = answers["hours"], character.state, values(rules, character)
        health = heal(character, numbers["health"].total, HEALTH_AN_HOUR * hours)
        spent = min(state.mana_spent, numbers["mana"].total)
        rate = MANA_AN_HOUR_BY_A_BLOODSTONE if answers["bloodstone"] else MANA_AN_HOUR
        state.mana_spent = max(0, spent - rate * hours)
        _pass_time(character, hours)
        where = " near a Bloodstone" if answers["bloodstone"] else ""
        gained = f"+{health} Health, +{spent - state.mana_spent} mana"
        return Told(f"Rested {count(hours, 'hour')}{where}: {gained}", between_fights=True)

    inputs = [number("hours", "Hours", 8, least=1), flag("bloodstone", "Near a Bloodstone"), REASON]
    help_ = "Each hour restores 3 Health and 1 mana, or 5 mana near a Bloodstone."
    return Action("Rest", "play", run, inputs, "Rest", help_)
