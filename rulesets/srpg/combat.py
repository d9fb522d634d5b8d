"""Initiative, the four pools of an attack, and mounts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rulesets.core.action import MODIFIER, Action, Answers, Told, modifier_of, plus
from rulesets.core.dice import Dice
from rulesets.core.fights import combat
from rulesets.core.fights.combat import Choice, Combat, Strike, first_pool_empty, forced_hit
from rulesets.core.fights.stages import Blow, Stage, pool_of
from rulesets.core.gear import Carried, with_id
from rulesets.core.inputs import Input, choice, flag, number
from rulesets.core.sheet import Button
from rulesets.core.values import Part
from rulesets.core.words import count, signed
from rulesets.srpg import equipment, rolls
from rulesets.srpg.character import Character
from rulesets.srpg.gear import Item, Melee, Ranged
from rulesets.srpg.ranges import DEFENSE_TARGET
from rulesets.srpg.rolls import SIDES
from rulesets.srpg.rules import Rules

Combatant = combat.Combatant[Rules, Character]

FLAT_INITIATIVE = 3
PACES = {"still": "Standing still", "slow": "At a slow pace", "moving": "Moving"}
SIZES = {"": "Neither", "theirs": "Theirs", "mine": "Mine"}
THROWN_ON_THE_MOVE = -2
SHOT_ON_THE_MOVE = -4
SHOTS = "shots"


class State(NamedTuple):
    # The attacker's successes less the defender's, until the damage is rolled.
    net: int = 0
    hit: bool = False
    harm: int = 0


class Pool(NamedTuple):
    label: str
    parts: list[Part]
    target: int

    @property
    def size(self) -> int:
        return int(sum(part.amount for part in self.parts))

    def say(self, successes: int) -> str:
        terms = " ".join(
            f"{p.sign} {p.label} {p.size}" for p in self.parts if p.amount
        ).removeprefix("+ ")
        dice = f"{max(0, self.size)}d6 at {self.target}+"
        rolled = count(successes, "success", "successes")
        return f"{self.label}: {dice} ({terms or 'no dice'}), {rolled}"


def _held(me: Combatant) -> list[Carried[Item, Melee | Ranged]]:
    return [
        *equipment.melee_weapons(me.rules, me.character),
        *equipment.ranged_weapons(me.rules, me.character),
    ]


def _first_weapon(me: Combatant) -> str:
    """The first that is equipped; of two melee weapons, that is the primary."""
    first = next(
        (item.id for item in me.character.owned if any(item is each.item for each in _held(me))),
        None,
    )
    ranged = [each.item.id for each in equipment.ranged_weapons(me.rules, me.character)]
    return first if first and first in ranged else _held(me)[0].item.id


def _weapons(me: Combatant) -> dict[str, str]:
    names = {each.item.id: each.name for each in _held(me)}
    return {_first_weapon(me): ""} | names


def _riding(me: Combatant) -> Combatant | None:
    return me.mount if me.mount and not me.mount.down else None


def _options(me: Combatant, weapon: str) -> list[Input]:
    gear = with_id(_held(me), weapon).gear
    options = [rolls.EXTRA_DICE]
    if isinstance(gear, Ranged):
        options = [*rolls.shot_inputs(), *options]
        options += [choice("pace", "Your mount is", PACES)] if _riding(me) else []
    elif _riding(me):
        options += [flag("charge", "Charge, with the mount's Strength")] if gear.charges else []
        options.append(choice("smaller", "A much smaller mount", SIZES, tucked=True))
    return [
        *options,
        *rolls.ability_inputs(me.character),
        *(
            replace(each, label="Abilities for the damage")
            for each in rolls.ability_inputs(me.character, "damage_abilities", tucked=True)
        ),
        number(
            "defense_modifier",
            "Extra defense dice",
            0,
            -100,
            100,
            required=False,
            tucked=True,
            gm=True,
        ),
        number(
            "armor_modifier", "Extra armor dice", 0, -100, 100, required=False, tucked=True, gm=True
        ),
    ]


def _defenses(me: Combatant, weapon: str | None) -> dict[str, str]:
    abilities = me.character.build.abilities
    return {"plain": "No ability"} | {
        a.id: f"{a.called('Ability')} {signed(a.level)}" for a in abilities
    }


def _second(weapons: Sequence[Carried[Item, Melee]], side: str) -> list[Pool]:
    return [
        Pool(
            each.name, [Part(f"Complementary {side.capitalize()}", dice)], getattr(each.gear, side)
        )
        for each in weapons[:1]
        if (dice := getattr(each.gear, f"complementary_{side}"))
    ]


def _melee(
    me: Combatant, strike: Strike, mine: list[Part], theirs: list[Part]
) -> tuple[list[Pool], list[Pool]]:
    target: Combatant = strike.target
    weapons = equipment.melee_weapons(me.rules, me.character)
    primary = with_id(weapons, strike.weapon)
    parry, *second = equipment.melee_weapons(me.rules, target.character)
    smaller = strike.answers.get("smaller")
    above = _riding(me) and (not _riding(target) or smaller == "theirs")
    below = _riding(target) and (not _riding(me) or smaller == "mine")
    opponents = [key for key in target.fighter.this_round if key != SHOTS]
    earlier = opponents.index(me.id) if me.id in opponents else len(opponents)
    attack = [me.values["melee_attack"].part, Part("Mounted", int(bool(above))), *mine]
    defense = [
        target.values["melee_defense"].part,
        Part("Mounted", int(bool(below))),
        Part("Earlier opponents", -earlier),
        *theirs,
    ]
    return (
        [
            Pool("attack", attack, primary.gear.attack),
            *_second([w for w in weapons if w.item is not primary.item], "attack"),
        ],
        [Pool("defense", defense, parry.gear.defense), *_second(second, "defense")],
    )


def _ranged(
    me: Combatant, strike: Strike, mine: list[Part], theirs: list[Part]
) -> tuple[list[Pool], list[Pool]]:
    held = with_id(equipment.ranged_weapons(me.rules, me.character), strike.weapon)
    difficulty = rolls.difficulty(held, strike.answers)
    moving = THROWN_ON_THE_MOVE if held.gear.thrown else SHOT_ON_THE_MOVE
    pace = {"moving": moving, "slow": moving // 2}.get(strike.answers.get("pace", ""), 0)
    attack = [
        me.values["ranged_attack"].part,
        Part("Accuracy", held.gear.accuracy),
        Part("Moving mount", pace),
        *mine,
    ]
    earlier = strike.target.fighter.this_round.get(SHOTS, 0)
    defense = [
        strike.target.values["ranged_defense"].part,
        Part("Earlier attacks", -earlier),
        *theirs,
    ]
    return [Pool("attack", attack, difficulty)], [
        Pool("defense", defense, DEFENSE_TARGET - difficulty)
    ]


def _blow(me: Combatant, strike: Strike, defense: str) -> Blow[State]:
    target: Combatant = strike.target
    answers, gear = strike.answers, with_id(_held(me), strike.weapon).gear
    mine = [
        Part("Abilities", rolls.ability_dice(me.character, answers.get("abilities"))),
        Part("Extra", modifier_of(answers)),
    ]
    theirs = [
        Part("Ability", rolls.ability_dice(target.character, [defense])),
        Part("Extra", answers["defense_modifier"] or 0),
    ]
    attacks, defenses = (_ranged if isinstance(gear, Ranged) else _melee)(me, strike, mine, theirs)
    muscle = (_riding(me) if answers.get("charge") else None) or me
    strength, automatic = rolls.strength_added(me.rules, gear, muscle.values["strength"].total)
    might = [
        Part("Strength" if muscle is me else "Mount's Strength", strength),
        Part("Abilities", rolls.ability_dice(me.character, answers.get("damage_abilities"))),
    ]

    def opposed(pool: Pool, sign: int) -> Stage[State]:
        return Stage(
            "attacker" if sign > 0 else "defender",
            lambda state: pool_of(pool.size, SIDES, pool.target),
            lambda state, successes: State(state.net + sign * successes),
            lambda state, successes: pool.say(successes),
        )

    def netted(state: State, _: int) -> State:
        net = max(int(forced_hit(answers)), state.net)
        return State(net, net > 0)

    def damage(state: State) -> Pool:
        return Pool("damage", [*might, Part("Net", state.net)], gear.damage)

    def wound(state: State, successes: int) -> State:
        return State(0, True, successes + automatic) if state.hit else state

    stages: list[Stage[State]] = [
        *(opposed(pool, 1) for pool in attacks),
        *(opposed(pool, -1) for pool in defenses),
        Stage("attacker", lambda state: None, netted, lambda state, _: ""),
        Stage(
            "attacker",
            lambda state: pool_of(damage(state).size, SIDES, gear.damage) if state.hit else None,
            wound,
            lambda state, n: damage(state).say(n) + plus(automatic) if state.hit else "",
        ),
    ]
    for worn in equipment.armor(me.rules, target.character)[:1]:
        parts = [target.values["constitution"].part, Part("Extra", answers["armor_modifier"] or 0)]
        stages.append(_soak(Pool(worn.name, parts, worn.gear.rating)))

    def land(state: State) -> list[str]:
        marks = target.fighter.this_round
        key = SHOTS if isinstance(gear, Ranged) else me.id
        marks[key] = marks.get(key, 0) + 1
        return target.lose("state.damage", state.harm) or (["is unharmed"] if state.hit else [])

    return Blow(
        State(), stages, land, target.values["health"].total - target.character.state.damage
    )


def _soak(pool: Pool) -> Stage[State]:
    return Stage(
        "defender",
        lambda state: pool_of(pool.size, SIDES, pool.target) if state.hit else None,
        lambda state, successes: state._replace(harm=max(0, state.harm - successes)),
        lambda state, successes: pool.say(successes) if state.hit else "",
    )


def _initiative(me: Combatant, dice: Dice) -> tuple[tuple[int, ...] | None, str]:
    reflexes = me.values["reflexes"].total
    face = FLAT_INITIATIVE if me.fighter.flat else dice.roll(1, SIDES, "1d6")[0]
    score = face + reflexes + me.fighter.marks.get("initiative", 0)
    working = f"initiative: {face}{plus(reflexes, me.fighter.marks.get('initiative', 0))} = {score}"
    if score < 0 and me.rules.switches.negative_initiative == "skip":
        return None, f"{working}, so no action this round"
    return (max(0, score),), working


def ride(me: Combatant, others: Sequence[Combatant], target: str) -> Action:
    mounts = {
        each.id: each
        for each in others
        if each.fighter.side == me.fighter.side and each.mount is not me
    }

    def run(answers: Answers, dice: Dice) -> Told:
        me.fighter.mount = answers["mount"]
        return Told(f"Rides {mounts[answers['mount']].name}" if answers["mount"] else "Is on foot")

    names = {"": "On foot"} | {key: each.character.title for key, each in mounts.items()}
    inputs = [choice("mount", "Ride", names, me.fighter.mount if me.fighter.mount in names else "")]
    return Action(
        "Mount or dismount", "play", run, inputs, help="Anyone on your side can be a mount."
    )


def quicken(me: Combatant, others: Sequence[Combatant], target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        extra = rolls.ability_dice(me.character, answers.get("abilities")) + modifier_of(answers)
        me.fighter.marks["initiative"] = extra
        return Told(f"Initiative at {signed(extra)} from the next roll")

    return Action(
        "Abilities for initiative", "play", run, [*rolls.ability_inputs(me.character), MODIFIER]
    )


COMBAT = Combat(
    initiative=_initiative,
    each_round=True,
    simultaneous=True,
    flat_initiative="Takes a flat Reflexes + 3 for initiative",
    down=first_pool_empty,
    harm="Health",
    weapons=_weapons,
    first_weapon=_first_weapon,
    options=_options,
    defenses=_defenses,
    blow=_blow,
    offers=lambda me: [
        Button("ride", "Mount or dismount"),
        Button("quicken", "Abilities for initiative"),
    ],
    moves={"ride": ride, "quicken": quicken},
    remarks=lambda me: [f"Rides {me.mount.name}"] if me.mount and not me.mount.hidden else [],
    tactic=lambda me: Choice(_first_weapon(me)),
    tactic_in_words="They attack with their first weapon, at 5 m if it is a ranged one, and add "
    "no abilities to it.",
)
