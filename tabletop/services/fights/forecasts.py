"""An attack as it is answered so far: its odds, its price, and what stands against it."""

from dataclasses import dataclass, field
from fractions import Fraction

from rulesets.core.boards.layout import COVER
from rulesets.core.boards.squares import Square
from rulesets.core.errors import Refusal
from rulesets.core.fights import aiming, attacking
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.odds import Odds, odds_of
from rulesets.core.fights.state import Attack
from rulesets.core.words import dotted
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.services.fights import typed_dice
from tabletop.services.fights.attack_question import AttackQuestion
from tabletop.services.questions import Question


@dataclass
class Forecast:
    viewpoint: Viewpoint
    question: Question
    # What harm is counted in.
    harm: str
    # By target, with its name, for those whose numbers the member knows. Or why there are none.
    odds: list[tuple[str, Odds]] = field(default_factory=list)
    no_odds: str = ""
    # What it costs, or why it cannot be made.
    price: str = ""
    barred: str = ""
    # The attacker's pool, in a game that has them.
    pool: str = ""
    seen: str = ""
    # On a board: what that answers for it, and a blast's squares and whom they hold.
    facts: str = ""
    blast: list[Square] = field(default_factory=list)
    caught: list[Combatant] = field(default_factory=list)


def _odds(viewpoint: Viewpoint, attack: Attack) -> list[tuple[str, Odds]]:
    if not any(map(viewpoint.knows, attack.targets if attack.centre else attack.targets[:1])):
        raise Refusal("The odds would give away your opponent's numbers, so only the GM sees them.")
    every = odds_of(viewpoint.arena, attack).items()
    return [(viewpoint.arena[k].character.title, each) for k, each in every if viewpoint.knows(k)]


def _check(asked: AttackQuestion, attack: Attack) -> str:
    """Returns its price."""
    arena = asked.viewpoint.arena
    for strike in attacking.strikes_of(arena, attack)[:1] if arena.terrain else ():
        arena.combat.blow(asked.me, strike, attacking.assumed_defense(arena, attack, strike))
    return asked.price(attack)


def _facts(asked: AttackQuestion, attack: Attack) -> str:
    arena, me = asked.viewpoint.arena, asked.me
    ground, at = arena.combat.ground, attack.centre or arena[attack.targets[0]].square
    shot = aiming.shot_at(arena, me, at)
    set_ = (
        each.show(shot.conditions[each.key])
        for each in ground.conditions
        if shot.conditions[each.key]
    )
    away = f"{ground.measure(shot.metres)} away" if at != me.square else ""
    return dotted(
        away, COVER.get(shot.cover, ""), *set_, "After moving" if me.fighter.moved else ""
    )


def forecast(asked: AttackQuestion) -> Forecast:
    viewpoint, arena = asked.viewpoint, asked.viewpoint.arena
    found = Forecast(viewpoint, asked.question, arena.combat.harm)
    try:
        attack = asked.in_sight(asked.so_far)
    except Refusal as refusal:
        found.barred = str(refusal)
        return found
    try:
        found.price = _check(asked, attack)
    except Refusal as refusal:
        found.barred = str(refusal)
    try:
        found.odds = _odds(viewpoint, attack) if attack.targets else []
    except Refusal as refusal:
        found.no_odds = str(refusal)
    rolls = typed_dice.expected(arena, attack, attack.attacker)
    found.pool = typed_dice.in_words(rolls) if any(e.counts_successes for e in rolls) else ""
    found.seen = asked.seen(attack, found.price)
    found.facts = _facts(asked, attack) if arena.terrain else ""
    if attack.centre and asked.reach:
        found.blast = arena.board.blast(attack.centre, asked.reach.radius or 0)
        found.caught = [arena[each] for each in attack.targets]
    return found


def in_brief(asked: AttackQuestion) -> tuple[list[Combatant], Fraction | None, str]:
    """Its targets, the chance to hit the first foe if that may be known, and why it is barred."""
    viewpoint, attack = asked.viewpoint, asked.in_sight(asked.so_far)
    targets = [viewpoint.arena[each] for each in attack.targets]
    foes_first = sorted(targets, key=lambda each: each.fighter.side == asked.me.fighter.side)
    first = attack.model_copy(update={"targets": [each.id for each in foes_first[:1]]})
    try:
        _check(asked, first)
    except Refusal as refusal:
        return targets, None, str(refusal)
    try:
        return targets, _odds(viewpoint, first)[0][1].hit, ""
    except Refusal:
        return targets, None, ""
