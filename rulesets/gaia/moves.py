"""What a fighter can do besides attack."""

from collections.abc import Sequence

from rulesets.core.action import Action, Answers, Told
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.gear import with_id
from rulesets.core.inputs import choice, number
from rulesets.core.sheet import Button
from rulesets.gaia import casting, rolls
from rulesets.gaia.blows import Combatant
from rulesets.gaia.levels import known_spells
from rulesets.gaia.values import wielded

ACTIONS = ("attack", "prepare", "reload", "aim", "cast", "mend")


def offers(me: Combatant) -> list[Button]:
    character, buttons = me.character, []
    spells = known_spells(me.rules, character.build)
    for held in wielded(me.rules, character):
        if "slow" in held.gear.traits and not me.fighter.marks.get(f"prepared_{held.item.id}"):
            buttons.append(Button(f"prepare.{held.item.id}", f"Prepare {held.name}", instant=True))
        if held.item.fired and not held.gear.stacks:
            buttons.append(Button(f"reload.{held.item.id}", f"Reload {held.name}", instant=True))
    if "aim" in character.build.skills:
        buttons.append(Button("aim", "Aim", instant=True))
    for key in spells:
        already_here = key == "golem" and key in casting.in_force(character)
        if key not in (*casting.ATTACKS, *casting.DEFENSES) and not already_here:
            action = "mend" if key == "telekinetic_mending" else f"cast.{key}"
            buttons.append(Button(action, f"Cast {me.rules.spells[key].name}"))
    active = [key for key in casting.in_force(character) if key in spells]
    return buttons + [
        Button(f"dismiss.{key}", f"Dismiss {me.rules.spells[key].name}", instant=True)
        for key in active
    ]


def prepare(me: Combatant, others: Sequence[Combatant], item_id: str) -> Action:
    name = with_id(wielded(me.rules, me.character), item_id).name

    def run(answers: Answers, dice: Dice) -> Told:
        me.fighter.marks[f"prepared_{item_id}"] = 1
        return Told(f"Prepared {name}")

    return Action(f"Prepare {name}", "play", run)


def aim(me: Combatant, others: Sequence[Combatant], target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        if me.fighter.moved:
            raise Refusal("Aiming is static, and cannot be combined with moving.")
        turns = me.fighter.marks["aim"] = me.fighter.marks.get("aim", 0) + 1
        me.fighter.this_round["static"] = 1
        return Told(f"Aiming at +{rolls.PER_AIMING_TURN * turns}, with no defense this round")

    return Action("Aim", "play", run)


def mend(me: Combatant, others: Sequence[Combatant], target: str) -> Action:
    patients = {each.id: each for each in (me, *others)}

    def run(answers: Answers, dice: Dice) -> Told:
        patient, amount = patients[answers["who"]], casting.HEALTH_PER_MANA_MENDED * answers["mana"]
        price = casting.pay_mana(me.rules, me.character, answers["mana"])
        patient.lose("state.damage", -amount)
        return Told(f"Healed {patient.name} for up to {amount}", price)

    inputs = [
        choice("who", "Touch", {key: each.character.title for key, each in patients.items()}),
        number("mana", "Mana", 1, least=1),
    ]
    return Action(
        "Telekinetic Mending", "play", run, inputs, "Cast", "Heals 10 Health for each mana."
    )


def remarks(me: Combatant) -> list[str]:
    marks = me.fighter.marks
    return [
        *([f"Aiming +{rolls.PER_AIMING_TURN * marks['aim']}"] if marks.get("aim") else []),
        *(["No defense this round"] if me.fighter.this_round.get("static") else []),
    ]
