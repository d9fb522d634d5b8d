"""A bout: spending action points, the blow, and what a fighter can do besides."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesets.core.action import MODIFIER, Action, Answers, Told, modifier_of, plus
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.fights.combat import Choice, Combat, Strike, forced_hit
from rulesets.core.fights.ground import MELEE, Ground, Pace, Reach
from rulesets.core.fights.stages import Blow, Stage, sum_of
from rulesets.core.gear import Carried, carried, equipped, with_id
from rulesets.core.inputs import Input, choice, number
from rulesets.core.shape import Named
from rulesets.core.sheet import Button
from rulesets.core.values import Part, total, written_out
from rulesets.core.words import count, minus
from rulesets.roma import blows, bouts, rolls
from rulesets.roma.bouts import Combatant
from rulesets.roma.catalog import UNCONSCIOUS
from rulesets.roma.gauges import action_pool
from rulesets.roma.gear import Item, Shield, Weapon
from rulesets.roma.values import CHANCE_PER_RANK, chance, wielded

DODGE_COST = 3
ACTIVE_DODGE = -15
REACTIONS = {"dodge": "Dodge actively", "block": "Block actively"}
AIMS = {
    "wound": "Wound",
    "disarm": "Disarm",
    "shield": "Knock the shield away",
    "grapple": "Grapple",
}


# In metres, by the weapon's skill (house).
SPEAR_REACH, RANGES = 2, {"throwing": 20, "bow": 50}


class State(NamedTuple):
    hit: bool = False
    damage: int | None = None
    harm: int = 0


def _shields(me: Combatant) -> list[Carried[Item, Shield]]:
    return equipped(carried(me.rules.gear, me.character.owned), Shield)


def _points_left(me: Combatant) -> int:
    return action_pool(me.rules, me.character, me.values).current


def _spend(me: Combatant, points: int) -> str:
    if points > (left := _points_left(me)):
        raise Refusal(f"That takes {count(points, 'action point')}, and {left} are left.")
    me.character.state.action_points_spent += points
    return count(points, "action point")


def _reactions(me: Combatant) -> list[str]:
    """Those that it could still take this round."""
    possible = ["dodge", *(["block"] if _shields(me) else [])]
    return [each for each in possible if not me.fighter.this_round.get(each)]


def _cost(me: Combatant, reaction: str) -> int:
    return me.rules.switches.block_cost if reaction == "block" else DODGE_COST


def _defenses(me: Combatant, weapon: str | None) -> dict[str, str]:
    open_ = list(REACTIONS) if weapon is None else _reactions(me) if me.fighting else []
    ways = {"stand": "Spend nothing"}
    if not me.rules.switches.reactions:
        return ways
    for way, name in (REACTIONS | {"dodge_block": "Dodge and block"}).items():
        taken = way.split("_")
        cost = sum(_cost(me, key) for key in taken)
        if set(taken) <= set(open_) and (weapon is None or cost <= _points_left(me)):
            house = " (house)" if "block" in taken else ""
            ways[way] = f"{name}, {count(cost, 'action point')}{house}"
    return ways


def _options(me: Combatant, weapon: str) -> list[Input]:
    help_ = "The game gives these no numbers, nor an aimed blow: the GM sets the modifier."
    return [MODIFIER, choice("aim", "Try to", AIMS, help=help_, folded=True)]


def _blow(me: Combatant, strike: Strike, defense: str) -> Blow[State]:
    target: Combatant = strike.target
    rules, answers, aim = me.rules, strike.answers, strike.answers["aim"]
    mine, theirs = me.values, target.values
    held = with_id(wielded(rules, me.character), strike.weapon)
    taken = [] if defense == "stand" else defense.split("_")
    active = {*taken, *target.fighter.this_round}
    block = target.character.build.rank("block") if "block" in active and _shields(target) else 0
    parts = [
        *chance(me.character, mine["perception"].total, held).parts,
        *(Part(f"their {label}", amount) for label, amount in theirs["to_be_hit"].parts),
        Part("Active dodge", ACTIVE_DODGE * ("dodge" in active)),
        Part("Active block", -CHANCE_PER_RANK * block),
        Part("Modifier", modifier_of(answers)),
    ]
    odds = int(total(parts))
    in_hand: dict[str, Sequence[Carried]] = {
        "disarm": [
            each
            for each in wielded(rules, target.character)
            if "unarmed" not in (each.item.id, each.item.key)
        ],
        "shield": _shields(target),
    }
    losable = in_hand.get(aim)
    if losable is not None and not losable:
        raise Refusal(f"The target holds no {'weapon' if aim == 'disarm' else 'shield'}.")
    coins, sides = blows.damage_dice(rules, held.gear)
    shift, guard = mine["damage_shift"].total, theirs["defense"].total

    def to_hit(state: State, face: int) -> State:
        return State(forced_hit(answers) or face <= blows.highest_hit(rules, odds))

    def say_hit(state: State, face: int) -> str:
        summed = f"{written_out(part for part in parts if part.amount)} = {minus(str(odds))}"
        return f"chance: {summed}, so {blows.needing(rules, odds)}: {face}"

    def wounding(state: State) -> bool:
        return state.hit and aim == "wound"

    def wound(state: State, pips: int) -> State:
        damage = blows.damage_from(rules, held.gear, shift, pips)
        return State(True, damage, blows.steps_down(damage, guard)) if wounding(state) else state

    def say_damage(state: State, pips: int) -> str:
        damage = wound(state, pips).damage
        return (
            ""
            if damage is None
            else f"damage: {pips}{plus(held.gear.least - coins, shift)} = {damage}"
        )

    def land(state: State) -> list[str]:
        effects = [_react(target, each) for each in taken]
        if state.damage is not None:
            effects.append(f"{state.damage} against Defense {guard}")
        if state.harm or wounding(state):
            effects.append(blows.wound(target.character, state.harm))
        elif state.hit and losable:
            losable[0].item.equipped = False
            effects.append(f"loses hold of the {losable[0].name}")
        elif state.hit:
            conditions = target.character.state.conditions
            if all(each.name != bouts.GRAPPLED for each in conditions):
                conditions.append(Named(name=bouts.GRAPPLED))
            effects.append("is grappled")
        return effects

    stages: list[Stage[State]] = [
        Stage("attacker", lambda state: sum_of(1, blows.DIE), to_hit, say_hit, reveals_both=True),
        Stage(
            "attacker", lambda s: sum_of(coins, sides) if wounding(s) else None, wound, say_damage
        ),
    ]
    return Blow(State(), stages, land, UNCONSCIOUS - target.character.state.wounds)


def _react(me: Combatant, key: str) -> str:
    price = _spend(me, _cost(me, key))
    me.fighter.this_round[key] = 1
    return f"{key}s actively for the round ({price}{', house' * (key == 'block')})"


def _pay(me: Combatant, weapon: str, answers: Answers) -> str:
    held: Carried[Item, Weapon] = with_id(wielded(me.rules, me.character), weapon)
    paid = rolls.pay_to_attack(me.rules, me.character, me.values, held.gear.action_points)
    return f"spends {paid}"


def walk(me: Combatant, others: Sequence[Combatant], target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        return Told(f"Moved {answers['metres']} m", _spend(me, answers["metres"]))

    return Action(
        "Move",
        "play",
        run,
        [number("metres", "Metres", 1, least=1)],
        "Move",
        "1 action point a metre.",
    )


def guard(me: Combatant, others: Sequence[Combatant], key: str) -> Action:
    return Action(REACTIONS[key], "play", lambda answers, dice: Told(_react(me, key)))


def _offers(me: Combatant) -> list[Button]:
    if not me.fighting:
        return bouts.offers(me)
    return [
        Button("walk", "Move"),
        *(Button(f"guard.{key}", REACTIONS[key], instant=True) for key in _reactions(me)),
        *bouts.offers(me),
    ]


def _initiative(me: Combatant, dice: Dice) -> tuple[tuple[int, ...], str]:
    dexterity, perception = (me.values[key].total for key in ("dexterity", "perception"))
    return (dexterity, perception), ""


def _tactic(me: Combatant) -> Choice:
    held, pool = wielded(me.rules, me.character)[0], action_pool(me.rules, me.character, me.values)
    return Choice(held.item.id if rolls.can_attack(me.rules, pool, held.gear.action_points) else "")


def _pace(me: Combatant, moved: int) -> Pace:
    """1 action point a metre."""
    left, cost = _points_left(me), wielded(me.rules, me.character)[0].gear.action_points
    return Pace(moved + left, moved + left, to_strike=moved + max(0, left - cost))


def _reach(me: Combatant, weapon: str, answers: Answers) -> Reach:
    skill = with_id(wielded(me.rules, me.character), weapon).gear.skill
    if skill == "spear":
        return Reach(SPEAR_REACH, melee=True)
    return Reach(RANGES[skill]) if skill in RANGES else MELEE


GROUND = Ground(
    pace=_pace,
    pay_to_move=lambda me, metres: f"spends {_spend(me, metres)}" if metres else "",
    reach=_reach,
    replaces=("walk",),
    actions=(),
    in_words="Moving costs 1 action point a metre. A spear reaches 2 m, a javelin 20 m and a bow "
    "50 m.",
)

COMBAT = Combat(
    initiative=_initiative,
    each_round=True,
    begin_round=bouts.begin_round,
    per_fight=("action_points_spent", "wounds_as_round_began"),
    down=lambda me: me.character.state.wounds >= UNCONSCIOUS,
    house="The order is by Dexterity, then Perception. By default, unspent action points can pay "
    "for a dodge or block as a reaction, and whoever has spent none may always attack once.",
    harm="wound steps",
    one_attack_a_turn=False,
    weapons=lambda me: {each.item.id: each.name for each in wielded(me.rules, me.character)},
    options=_options,
    defenses=_defenses,
    blow=_blow,
    pay=_pay,
    offers=_offers,
    moves={"walk": walk, "guard": guard, "give_in": bouts.give_in, "fate": bouts.fate},
    remarks=lambda me: [
        f"{key.capitalize()}s actively" for key in REACTIONS if me.fighter.this_round.get(key)
    ],
    afterwards=bouts.afterwards,
    verdict=bouts.verdict,
    stakes=bouts.STAKES,
    ground=GROUND,
    tactic=_tactic,
    tactic_in_words="They attack with their first weapon while their action points last, and "
    "never yield.",
)
