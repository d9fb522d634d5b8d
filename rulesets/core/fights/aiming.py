"""Whom an attack can reach on a board, whom a blast catches, and what the board answers for it."""

from collections.abc import Sequence

from rulesets.core.action import Answers
from rulesets.core.boards.squares import Square, name_of, neighbours, squared_span
from rulesets.core.boards.terrain import Terrain
from rulesets.core.errors import Refusal
from rulesets.core.fights import walking
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.combat import Combatant, Strike
from rulesets.core.fights.ground import Reach, Shot
from rulesets.core.fights.state import Attack


def reach_of(me: Combatant, weapon: str, answers: Answers) -> Reach:
    combat = me.game.combat
    usual = {each.key: each.default for each in combat.options(me, weapon)}
    return combat.ground.reach(me, weapon, usual | dict(answers))


def in_range(terrain: Terrain, start: Square, goal: Square, reach: Reach) -> bool:
    beside = start == goal or (reach.melee and neighbours(start, goal))
    return beside or terrain.distance(start, goal) <= reach.metres


def reaches(terrain: Terrain, start: Square, goal: Square, reach: Reach) -> bool:
    return in_range(terrain, start, goal, reach) and terrain.clear(start, goal)


def why_not(arena: Arena, me: Combatant, goal: Square, reach: Reach, called: str) -> str:
    """Empty if it reaches. `called` names what is at the goal."""
    terrain, measure = arena.board, arena.combat.ground.measure
    if not in_range(terrain, me.square, goal, reach):
        most = measure(reach.metres) if reach.metres else "the next square"
        away = measure(terrain.distance(me.square, goal))
        return f"{called} is {away} away, and this reaches {most}."
    return "" if terrain.clear(me.square, goal) else "A wall or a closed door is in the way."


def caught(arena: Arena, me: Combatant, centre: Square, reach: Reach) -> list[Combatant]:
    """Friends and the hidden too. Those in sight come first, from the centre outward."""
    found = [
        each
        for each in arena.everyone.values()
        if arena.board.in_blast(centre, reach.radius or 0, each.square)
        and not (each is me and reach.around_me)
    ]
    return sorted(found, key=lambda each: (each.hidden, squared_span(centre, each.square)))


def _check(arena: Arena, attack: Attack, strikes: Sequence[Strike]) -> None:
    me, ground, first = arena[attack.attacker], arena.combat.ground, strikes[0].target
    walking.check_action(arena, me, "attack")
    for strike in strikes[:1] if attack.centre else strikes:
        reach, target = ground.reach(me, strike.weapon, strike.answers), strike.target
        called = name_of(attack.centre) if attack.centre else target.character.title
        if reason := why_not(arena, me, attack.centre or target.square, reach, called):
            raise Refusal(reason)
        if reach.clustered and not neighbours(first.square, target.square):
            raise Refusal(f"{called} does not stand next to {first.character.title}.")


def shot_at(arena: Arena, me: Combatant, square: Square, *, allowed: bool = False) -> Shot:
    terrain = arena.board
    set_ = terrain.layout.conditions
    conditions = {
        each.key: set_[each.key] if set_.get(each.key) in each.options else each.default
        for each in arena.combat.ground.conditions
    }
    return Shot(terrain.distance(me.square, square), terrain.cover(square), conditions, allowed)


def on_the_board(arena: Arena, attack: Attack, strikes: Sequence[Strike]) -> list[Strike]:
    """With the board's answers. Refuses what the board forbids, unless the GM allows it."""
    me, ground, answered = arena[attack.attacker], arena.combat.ground, []
    if not attack.allowed:
        _check(arena, attack, strikes)
    for strike in strikes:
        shot = shot_at(arena, me, strike.target.square, allowed=attack.allowed)
        answers = {**strike.answers, **ground.answers(me, strike.weapon, shot)}
        answered.append(strike._replace(answers=answers))
    return answered
