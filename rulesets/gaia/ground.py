"""Gaia on a board. Its figures are in feet, and a metre counts as 3 of them."""

from rulesets.core.action import Answers
from rulesets.core.fights.ground import MELEE, Ground, Pace, Reach, Shot
from rulesets.core.gear import with_id
from rulesets.gaia import casting, rolls
from rulesets.gaia.blows import SPELL, Combatant, range_of
from rulesets.gaia.moves import ACTIONS
from rulesets.gaia.values import wielded

FEET_A_METRE = 3
METRES_PER_BODY = 2
REACH_FEET = 6


def _pace(me: Combatant, moved: int) -> Pace:
    if me.fighter.this_round.get("static"):
        return Pace(0, 0, "Aiming, or a Static weapon, bars moving this turn.")
    metres = METRES_PER_BODY * max(0, me.values["body"].total)
    if "sprint" in me.character.build.skills:
        metres += metres // 2
    return Pace(metres, 2 * metres)


def _lose_aim(me: Combatant, metres: int) -> str:
    return "loses the aim" if me.fighter.marks.pop("aim", 0) else ""


def _reach(me: Combatant, weapon: str, answers: Answers) -> Reach:
    if weapon.startswith(SPELL):
        tier = casting.tier_of(me.rules.spells[weapon.removeprefix(SPELL)], answers["mana"])
        radius = tier.radius // FEET_A_METRE if tier.radius else None
        return Reach(tier.range // FEET_A_METRE, radius=radius)
    held = rolls.as_used(with_id(wielded(me.rules, me.character), weapon), answers)
    traits, feet = held.gear.traits, range_of(held.gear)
    reach = Reach(feet // FEET_A_METRE) if feet else MELEE
    if "reach" in traits and not feet:
        reach = Reach(REACH_FEET // FEET_A_METRE, melee=True)
    if answers.get("both_weapons"):
        return reach
    if "area" in traits:
        return reach._replace(radius=(held.gear.damage + rolls.extra_barrel(held, answers)) // 3)
    return reach._replace(clustered="spreading" in traits)


def _farther(me: Combatant, weapon: str) -> list[Answers]:
    if weapon.startswith(SPELL):
        left = casting.mana_left(me.rules, me.character)
        tiers = me.rules.spells[weapon.removeprefix(SPELL)].tiers
        return [{"mana": each.mana} for each in tiers if each.mana <= left]
    throwable = "throwable" in with_id(wielded(me.rules, me.character), weapon).gear.traits
    return [{"throw": True}] if throwable else []


def _answers(me: Combatant, weapon: str, shot: Shot) -> Answers:
    if weapon.startswith(SPELL) or not me.fighter.moved:
        return {}
    static = "static" in with_id(wielded(me.rules, me.character), weapon).gear.traits
    return {} if static and shot.allowed else {"moving": True}


GROUND = Ground(
    pace=_pace,
    pay_to_move=_lose_aim,
    reach=_reach,
    farther=_farther,
    answers=_answers,
    replaces=("distance", "moving"),
    actions=ACTIONS,
    by_touch=("mend",),
    measure=lambda metres: f"{metres:,} m ({FEET_A_METRE * metres:,} ft)",
    in_words="A fighter moves 2 × Body metres beside the action, or twice that as the action, and "
    "half as far again with Sprint. A shot after moving is on the move. A metre counts as 3 ft.",
)
