"""Who is next."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import groupby
from random import Random

from rulesets.core.dice import RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.fights.arena import Arena, CallLine
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.tending import expire


def _roll_initiative(arena: Arena, me: Combatant, random: Random) -> tuple[int, ...] | None:
    dice = RandomDice(random)
    score, working = arena.combat.initiative(me, dice)
    me.fighter.initiative = score[0] if score else None
    if working:
        arena.lines.append(CallLine(me.id, working, [me.id], throws=dice.throws))
    return score


def next_round(arena: Arena, random: Random) -> None:
    fight, combat = arena.fight, arena.combat
    if fight.pending:
        raise Refusal("An attack is waiting to be finished.")
    fight.round, fight.done = fight.round + 1, []
    for each in arena.everyone.values():
        each.fighter.this_round, each.fighter.moved, each.fighter.action = {}, 0, ""
        combat.begin_round(each)
        for name in expire(each, fight.round):
            arena.lines.append(CallLine(each.id, f"Ended: {name}", [each.id]))
    if fight.round == 1 or combat.each_round:
        able = [each for each in arena.everyone.values() if each.fighting or not combat.each_round]
        scores = {each.id: _roll_initiative(arena, each, random) for each in able}
        ranked = sorted(
            (key for key in scores if scores[key]), key=lambda key: scores[key] or (), reverse=True
        )
        together = scores.get if combat.simultaneous else None
        fight.order = [list(group) for _, group in groupby(ranked, together)]
    skip_the_fallen(arena)


def may_follow_on(arena: Arena) -> bool:
    """Whether the round is over for the players. Hidden fighters must make no difference."""
    fight, seen = arena.fight, (each for each in arena.everyone.values() if not each.hidden)
    over = fight.running and not (fight.pending or fight.acting(arena.unseen))
    return over and len({each.fighter.side for each in seen if each.fighting}) > 1


def follow_on(arena: Arena, random: Random) -> None:
    for each in arena.everyone.values():
        if each.hidden and each.fighting and each.id not in arena.fight.done:
            said = f"had no turn in round {arena.fight.round}"
            arena.lines.append(CallLine(each.id, said, [each.id], gist=said))
    next_round(arena, random)


def skip_the_fallen(arena: Arena, begun: Collection[str] = ()) -> None:
    """Called as a group's turn begins, so whoever falls during that turn still acts.

    Players are shown the next turn that they can see, and that must not rest on the fallen either.
    """
    for unseen in (frozenset[str](), arena.unseen):
        while fallen := [
            each
            for each in arena.fight.acting(unseen)
            if each not in begun and not arena[each].fighting
        ]:
            arena.fight.done += fallen


@contextmanager
def reordering(arena: Arena) -> Iterator[None]:
    """Whatever changes the order may begin someone's turn."""
    begun = arena.fight.acting()
    yield
    skip_the_fallen(arena, begun)


def end_turn(arena: Arena, fighter_id: str) -> None:
    fight = arena.fight
    if fight.pending:
        raise Refusal("An attack is waiting to be finished.")
    if fighter_id in fight.done:
        return
    together = next((group for group in fight.order if fighter_id in group), [])
    before = [*fight.acting(), *together]
    fight.done.append(fighter_id)
    skip_the_fallen(arena, before)


def may_act(arena: Arena, fighter_id: str) -> bool:
    """For a player. A hidden fighter's turn does not hold them up, or they would know of it."""
    me = arena[fighter_id]
    able = me.fighting or (arena.combat.simultaneous and fighter_id in arena.fight.acting())
    their_turn = fighter_id in arena.fight.acting(arena.unseen - {fighter_id})
    return able and their_turn and not arena.fight.pending


def set_initiative(arena: Arena, me: Combatant, score: int) -> None:
    before = arena.fight.acting()
    arena.unplace(me.id)
    me.fighter.initiative, order = score, arena.fight.order
    scores = [arena[group[0]].fighter.initiative or 0 for group in order]
    if arena.combat.simultaneous and score in scores:
        order[scores.index(score)].append(me.id)
    else:
        order.insert(
            next((n for n, each in enumerate(scores) if each < score), len(order)), [me.id]
        )
    skip_the_fallen(arena, before)


def join(arena: Arena, me: Combatant, random: Random) -> None:
    """A latecomer takes their place in the order, and waits a round if it has gone by."""
    if arena.fight.running:
        arena.combat.begin_round(me)
        acting = arena.fight.acting()
        if score := _roll_initiative(arena, me, random):
            set_initiative(arena, me, score[0])
        if not acting or arena.place_of(me.id) < arena.place_of(acting[0]):
            arena.fight.done.append(me.id)


def move_after(arena: Arena, me: Combatant, other: Combatant | None) -> None:
    """After `other`'s group, or first of all."""
    before = arena.fight.acting()
    arena.unplace(me.id)
    arena.fight.order.insert(arena.place_of(other.id) + 1 if other else 0, [me.id])
    if other and not arena.combat.simultaneous:
        me.fighter.initiative = other.fighter.initiative
    skip_the_fallen(arena, before)
