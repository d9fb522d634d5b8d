"""One blow: the pools of the attack, the defense, the damage and the armor."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesets.core.action import modifier_of, plus
from rulesets.core.fights import combat
from rulesets.core.fights.combat import Strike, forced_hit
from rulesets.core.fights.stages import Blow, Stage, pool_of
from rulesets.core.gear import Carried, with_id
from rulesets.core.values import Part, total, written_out
from rulesets.core.words import count
from rulesets.srpg import defending, equipment, rolls
from rulesets.srpg.character import Character
from rulesets.srpg.gear import Item, Melee, Ranged
from rulesets.srpg.ranges import DEFENSE_TARGET, SHOT_ON_THE_MOVE, THROWN_ON_THE_MOVE
from rulesets.srpg.rolls import SIDES
from rulesets.srpg.rules import Rules

Combatant = combat.Combatant[Rules, Character]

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
        return int(total(self.parts))

    def say(self, successes: int) -> str:
        terms = written_out(part for part in self.parts if part.amount)
        dice = f"{max(0, self.size)}d6 at {self.target}+"
        rolled = count(successes, "success", "successes")
        return f"{self.label}: {dice} ({terms or 'no dice'}), {rolled}"


def held(me: Combatant) -> list[Carried[Item, Melee | Ranged]]:
    return [
        *equipment.melee_weapons(me.rules, me.character),
        *equipment.ranged_weapons(me.rules, me.character),
    ]


def riding(me: Combatant) -> Combatant | None:
    return me.mount if me.mount and not me.mount.down else None


def _second(weapons: Sequence[Carried[Item, Melee]], side: str) -> list[Pool]:
    return [
        Pool(
            each.name, [Part(f"Complementary {side.capitalize()}", dice)], getattr(each.gear, side)
        )
        for each in weapons[:1]
        if (dice := getattr(each.gear, f"complementary_{side}"))
    ]


def _earlier_opponents(me: Combatant, target: Combatant) -> int:
    """Each opponent's place is stored, since a database may not keep the order of a map."""
    marks = target.fighter.this_round
    return marks.get(me.id, len(marks.keys() - {SHOTS}))


def _melee(
    me: Combatant, strike: Strike, mine: list[Part], theirs: list[Part]
) -> tuple[list[Pool], list[Pool]]:
    target: Combatant = strike.target
    weapons = equipment.melee_weapons(me.rules, me.character)
    primary = with_id(weapons, strike.weapon)
    parry, *second = equipment.melee_weapons(me.rules, target.character)
    smaller = strike.answers.get("smaller")
    above = riding(me) and (not riding(target) or smaller == "theirs")
    below = riding(target) and (not riding(me) or smaller == "mine")
    attack = [me.values["melee_attack"].part, Part("Mounted", int(bool(above))), *mine]
    defense = [
        target.values["melee_defense"].part,
        Part("Mounted", int(bool(below))),
        Part("Earlier opponents", -_earlier_opponents(me, target)),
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
    weapon = with_id(equipment.ranged_weapons(me.rules, me.character), strike.weapon)
    difficulty = rolls.difficulty(weapon, strike.answers)
    moving = THROWN_ON_THE_MOVE if weapon.gear.thrown else SHOT_ON_THE_MOVE
    pace = {"moving": moving, "slow": moving // 2}.get(strike.answers.get("pace", ""), 0)
    attack = [
        me.values["ranged_attack"].part,
        Part("Accuracy", weapon.gear.accuracy),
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


def blow(me: Combatant, strike: Strike, defense: str) -> Blow[State]:
    target: Combatant = strike.target
    answers, gear = strike.answers, with_id(held(me), strike.weapon).gear
    mine = [
        Part("Abilities", rolls.ability_dice(me.character, answers.get("abilities"))),
        Part("Extra", modifier_of(answers)),
    ]
    theirs = [
        Part("Abilities", defending.ability_dice(strike, defense, "defense_abilities")),
        Part("Extra", answers["defense_modifier"] or 0),
    ]
    attacks, defenses = (_ranged if isinstance(gear, Ranged) else _melee)(me, strike, mine, theirs)
    muscle = (riding(me) if answers.get("charge") else None) or me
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
        parts = [
            target.values["constitution"].part,
            Part("Abilities", defending.ability_dice(strike, defense, "armor_abilities")),
            Part("Extra", answers["armor_modifier"] or 0),
        ]
        stages.append(_soak(Pool(worn.name, parts, worn.gear.rating)))

    def land(state: State) -> list[str]:
        marks = target.fighter.this_round
        if isinstance(gear, Ranged):
            marks[SHOTS] = marks.get(SHOTS, 0) + 1
        else:
            marks[me.id] = _earlier_opponents(me, target)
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
