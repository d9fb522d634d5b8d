"""Fighting, which the game leaves unwritten: all of this is house."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesets.core.action import MODIFIER, Action, Answers, Told, found, modifier_of, plus
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.fights import combat
from rulesets.core.fights.combat import Combat, Strike, forced_hit
from rulesets.core.fights.ground import MELEE, Ground, Pace, Reach
from rulesets.core.fights.stages import Blow, Stage, sum_of
from rulesets.core.gear import with_id
from rulesets.core.inputs import Input, choice, flag
from rulesets.core.sheet import Button
from rulesets.core.values import total
from rulesets.core.words import name_key, signed, title
from rulesets.soar import own_dice
from rulesets.soar.catalog import STATS
from rulesets.soar.character import Ability, Character
from rulesets.soar.checks import DIE, handicap, roll_needed
from rulesets.soar.rules import Rules
from rulesets.soar.values import check_parts, governing, named_skills, wielded

Combatant = combat.Combatant[Rules, Character]


METRES_BEYOND_AGILITY = 3


class State(NamedTuple):
    hit: bool = False
    damage: int = 0
    harm: int = 0


def _usable(me: Combatant, *, heals: bool) -> dict[str, Ability]:
    return {
        each.id: each
        for each in me.character.build.abilities
        if each.heals == heals
        and (own_dice.rollable(each.dice) or (each.alternative and not heals))
    }


def _skills(me: Combatant) -> dict[str, tuple[str, int]]:
    return {
        key: (skill.called("Skill"), level) for key, skill, level, _ in named_skills(me.character)
    }


def _options(me: Combatant, weapon: str) -> list[Input]:
    trained = {key: f"{name} {level}" for key, (name, level) in _skills(me).items()}
    usual = {"": "The weapon's"}
    options = [
        MODIFIER,
        choice("stat", "Stat", usual | {key: title(key) for key in STATS}, folded=True),
        choice("skill", "Skill", usual | {"untrained": "Untrained"} | trained, folded=True),
    ]
    if abilities := _usable(me, heals=False):
        names = {
            key: f"{each.called('Ability')} {each.dice}".strip() for key, each in abilities.items()
        }
        options.append(choice("ability", "Ability", {"": "None"} | names))
        if any(each.alternative for each in abilities.values()):
            options.append(
                flag("alternative", "Use its other effect instead of its dice", folded=True)
            )
    return options


def _alternative(me: Combatant, answers: Answers) -> str:
    ability = _usable(me, heals=False).get(answers.get("ability") or "")
    swapped = ability and (answers.get("alternative") or not own_dice.rollable(ability.dice))
    return ability.alternative if ability and swapped else ""


def _strikes(
    me: Combatant, weapon: str, targets: list[Combatant], answers: Answers
) -> list[Strike]:
    if len(targets) > 1 + bool(_alternative(me, answers)):
        raise Refusal("Only an ability's other effect can reach a second target.")
    return [Strike(weapon, target, answers) for target in targets]


def _resisting(me: Combatant) -> dict[str, tuple[str, int]]:
    """The numbers that it could be attacked against, its bare Agility first."""
    numbers = me.values
    ways = {"agility": ("Agility", numbers["agility"].total)}
    for key, skill, level, _ in named_skills(me.character):
        if stats := governing(numbers, skill):
            ways[key] = (
                skill.called("Skill"),
                int(total(check_parts(me.rules, stats[0], "", level))),
            )
    return ways | {key: (title(key), numbers[key].total) for key in STATS}


def _blow(me: Combatant, strike: Strike, defense: str) -> Blow[State]:
    target: Combatant = strike.target
    answers, theirs = strike.answers, target.values
    gear = with_id(wielded(me.rules, me.character), strike.weapon).gear
    skills = _skills(me)
    own = [
        each for each in skills.values() if gear.skill and name_key(each[0]) == name_key(gear.skill)
    ]
    untrained = ("", 0)
    best = max(own, key=lambda each: each[1], default=untrained)
    skill = skills.get(answers["skill"], untrained) if answers["skill"] else best
    parts = check_parts(me.rules, me.values[answers["stat"] or gear.stat], *skill)
    mine = int(total(parts)) + modifier_of(answers)
    resisted_with, against = _resisting(target)[defense]
    edge = handicap(me.rules, mine, against)
    needed, reduction = roll_needed(edge), theirs["reduction"].total
    ability, other = (
        _usable(me, heals=False).get(answers.get("ability") or ""),
        _alternative(me, answers),
    )
    sources = [
        (gear.name, gear.dice),
        *([(ability.name, ability.dice)] if ability and not other else []),
    ]

    def say_check(state: State, face: int) -> str:
        terms = " + ".join(f"{part.label} {part.size}" for part in parts if part.amount)
        roll = f"needs {needed}: {face}" if needed else "so no roll is needed"
        check = f"{terms}{plus(modifier_of(answers))} against {resisted_with} {against}"
        return f"{check}: handicap {signed(edge)}, {roll}"

    def add(state: State, rolled: int) -> State:
        damage = state.damage + rolled
        return State(True, damage, max(0, damage - reduction)) if state.hit else state

    def damage_stage(name: str, written: str) -> Stage[State]:
        dice = own_dice.roll_of(written, me.values)
        return Stage(
            "attacker",
            lambda state: dice if state.hit else None,
            add,
            lambda state, rolled: f"{name} {dice}: {rolled}" if state.hit else "",
        )

    def land(state: State) -> list[str]:
        if not state.hit:
            return []
        absorbed = [f"{state.damage} less armor {reduction}"] if reduction and state.damage else []
        return [
            *absorbed,
            *(target.lose("state.damage", state.harm) or ["is unharmed"]),
            *filter(None, [other]),
        ]

    check: Stage[State] = Stage(
        "attacker",
        lambda state: sum_of(int(needed > 0), DIE),
        lambda state, face: State(forced_hit(answers) or face >= needed),
        say_check,
        reveals_both=True,
    )
    left = theirs["hit_points"].total - target.character.state.damage
    return Blow(State(), [check, *(damage_stage(*each) for each in sources)], land, left)


def tend(me: Combatant, others: Sequence[Combatant], row_id: str) -> Action:
    ability, patients = (
        found(_usable(me, heals=True).get(row_id)),
        {each.id: each for each in (me, *others)},
    )

    def run(answers: Answers, dice: Dice) -> Told:
        patient = patients[answers["who"]]
        healed = max(0, own_dice.roll_of(ability.dice, me.values).roll(dice))
        patient.lose("state.damage", -healed)
        return Told(f"{ability.name} heals {patient.name}", result=str(healed))

    who = choice("who", "Heal", {key: each.character.title for key, each in patients.items()})
    return Action(
        ability.called("Heal"), "roll", run, [who], f"Roll {ability.dice}", dice=ability.dice
    )


def _offers(me: Combatant) -> list[Button]:
    return [
        *(
            Button(f"tend.{key}", each.called("Heal"))
            for key, each in _usable(me, heals=True).items()
        ),
        *(
            Button(f"skill.{key}", f"Check {skill.called('Skill')}")
            for key, skill, _, _ in named_skills(me.character)
        ),
    ]


def _initiative(me: Combatant, dice: Dice) -> tuple[tuple[int, ...], str]:
    [face], bonus = dice.roll(1, DIE, "1d10"), me.values["initiative"].total
    return (face + bonus, bonus), f"initiative: {face}{plus(bonus)} = {face + bonus}"


def _pace(me: Combatant, moved: int) -> Pace:
    metres = max(0, me.values["agility"].total + METRES_BEYOND_AGILITY)
    return Pace(metres, 2 * metres)


def _reach(me: Combatant, weapon: str, answers: Answers) -> Reach:
    metres = with_id(wielded(me.rules, me.character), weapon).gear.range
    return Reach(metres) if metres else MELEE


GROUND = Ground(
    pace=_pace,
    reach=_reach,
    actions=("attack", "tend", "skill"),
    in_words="A fighter moves Agility + 3 metres beside the action, or twice that as the action. "
    "A weapon with no range is for melee.",
)

COMBAT = Combat(
    initiative=_initiative,
    house="The order is 1d10 + Initiative, rolled once. An attack is a check, a hit deals the "
    "weapon's dice less armor, and 0 Hit Points is down.",
    harm="Hit Points",
    weapons=lambda me: {each.item.id: each.name for each in wielded(me.rules, me.character)},
    options=_options,
    spreads=lambda me, weapon, answers: (
        "A second target, if the effect allows one" if _alternative(me, answers) else ""
    ),
    strikes=_strikes,
    defenses=lambda me, weapon: {key: f"{name} {n}" for key, (name, n) in _resisting(me).items()},
    blow=_blow,
    offers=_offers,
    moves={"tend": tend},
    ground=GROUND,
    tactic_in_words="They attack with their first weapon, and use no abilities.",
)
