"""What a fighter can do besides attack, and ending the fight."""

from collections.abc import Collection

from rulesets.core.action import Action, Answers, Told, found
from rulesets.core.changes.answers import checked
from rulesets.core.dice import Dice, TypedDice
from rulesets.core.fights import aiming, placing, tending
from rulesets.core.fights.arena import Arena, CallLine
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.ground import MELEE
from rulesets.core.play import playing
from rulesets.core.subject import Subject
from rulesets.core.words import dotted


def move(arena: Arena, me: Combatant, key: str, *, sees_all: bool = True) -> Action:
    if any(each.action == key for each in (*tending.offers(me), *tending.endings(me))):
        return tending.action(me, key, arena.fight.round + (me.id in arena.fight.done))
    found(next((each for each in arena.offers(me) if each.action == key), None))
    family, _, target = key.partition(".")
    if own := arena.combat.moves.get(family):
        others = [
            each
            for each in arena.everyone.values()
            if each is not me and (sees_all or not each.hidden)
        ]
        if arena.terrain and not sees_all and family in arena.combat.ground.by_touch:
            others = [e for e in others if aiming.reaches(arena.board, me.square, e.square, MELEE)]
        return own(me, others, target)
    return playing.action(Subject(me.game, me.rules, me.character), key)


def make(arena: Arena, me: Combatant, action: Action, given: Answers, dice: Dice) -> Told:
    rode = me.fighter.mount
    told = action.run(checked(action.inputs, given), dice)
    dice.close()
    text = dotted(told.text, told.result, told.price)
    arena.lines.append(
        CallLine(me.id, text, [me.id], throws=dice.throws, typed=isinstance(dice, TypedDice))
    )
    # A creature that the GM has felled must stay until its step has been told.
    if not me.fighter.summoner:
        arena.keep_up()
    if arena.terrain and rode and not me.fighter.mount:
        placing.step_aside(arena.board, arena.everyone.values(), me)
    return told


def ending(arena: Arena, still_fighting: Collection[str] = ()) -> Action:
    """Nothing is cleared from those who are `still_fighting` elsewhere."""
    combat, everyone = arena.combat, list(arena.everyone.values())
    judged = [*everyone, *arena.departed.values()]
    verdict = combat.verdict(arena.fight, judged) if combat.verdict else None

    def run(answers: Answers, dice: Dice) -> Told:
        told = verdict.run(answers, dice) if verdict else Told("The fight is over")
        arena.keep_up()
        for each in everyone:
            arena.release(each, still_fighting)
        arena.fight.ended, arena.fight.pending = True, None
        return told

    help_ = "Wounds stay. What lasts only for a fight is cleared."
    return Action("End the fight", "play", run, verdict.inputs if verdict else (), "End it", help_)
