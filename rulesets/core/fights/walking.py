"""Moving on a board.

A fighter in sight plans its way as if no hidden one were there, and may then walk into one.
"""

from itertools import takewhile
from typing import NamedTuple

from rulesets.core.boards import paths
from rulesets.core.boards.paths import Route
from rulesets.core.boards.squares import Square, halves_within, name_of, neighbours, shortest_walk
from rulesets.core.boards.terrain import Terrain
from rulesets.core.errors import Refusal
from rulesets.core.fights import placing
from rulesets.core.fights.arena import Arena, CallLine
from rulesets.core.fights.combat import Combatant

RAN, ACTED = "ran", "acted"


class Allowance(NamedTuple):
    """How far a fighter can still go this turn."""

    # In halves of a square, as is `moved`.
    beside_action: int
    to_strike: int
    in_all: int
    moved: int
    # Why it can go no farther.
    why: str

    def metres(self, terrain: Terrain, halves: int) -> int:
        """What so many more halves add to the turn's sum."""
        return terrain.metres(self.moved + halves) - terrain.metres(self.moved)


class Walk(NamedTuple):
    route: Route
    # What it adds to the turn's sum.
    metres: int
    # It takes the turn's action.
    run: bool
    # It leaves what an attack takes.
    strikes: bool


def allowance(arena: Arena, me: Combatant) -> Allowance:
    terrain, legs = arena.board, placing.carrier(me)
    moved = max(me.fighter.moved, legs.fighter.moved)
    so_far = terrain.metres(moved)
    pace = arena.combat.ground.pace(legs, so_far)
    if pace.barred:
        return Allowance(0, 0, 0, moved, pace.barred)
    most = pace.beside_action if me.fighter.action == ACTED else pace.as_action
    striking = pace.beside_action if pace.to_strike is None else pace.to_strike
    beside, to_strike, in_all = (
        max(0, halves_within(metres, terrain.layout.centimetres) - moved)
        for metres in (pace.beside_action, striking, most)
    )
    after = " after acting" if most < pace.as_action else ""
    return Allowance(
        beside, to_strike, in_all, moved, f"{max(0, most - so_far):,} m left to move{after}."
    )


def obstacles(arena: Arena, me: Combatant) -> tuple[set[Square], set[Square]]:
    """As far as it knows: the squares that it cannot pass, and those that it cannot stop on."""
    own = placing.together(arena.everyone.values(), me)
    others = [
        each
        for each in arena.everyone.values()
        if each not in own and (me.hidden or not each.hidden) and each.fighting
    ]
    foes = (each for each in others if each.fighter.side != me.fighter.side)
    return {each.square for each in foes}, {each.square for each in others}


def _walk(arena: Arena, route: Route, left: Allowance) -> Walk:
    halves = route[-1][1]
    return Walk(
        route,
        left.metres(arena.board, halves),
        halves > left.beside_action,
        halves <= left.to_strike,
    )


def ways(arena: Arena, me: Combatant) -> dict[Square, Walk]:
    """Where it can stop. Each route has only its end."""
    left, (barred, taken) = allowance(arena, me), obstacles(arena, me)
    found = paths.outward(arena.board, me.square, barred)
    return {
        square: _walk(arena, [(square, halves)], left)
        for square, halves in takewhile(lambda each: each[1] <= left.in_all, found)
        if halves and square not in taken
    }


def plan(arena: Arena, me: Combatant, goal: Square) -> Walk:
    """Refuses, with the reason, a move that it cannot make."""
    left, (barred, taken) = allowance(arena, me), obstacles(arena, me)
    if goal == me.square:
        raise Refusal(f"{me.character.title} is there already.")
    if goal in taken:
        raise Refusal("Nobody can stop on someone who is standing.")
    if not (route := paths.route(arena.board, me.square, goal, barred)):
        raise Refusal("There is no way there: walls, closed doors or foes bar it.")
    found = _walk(arena, route, left)
    if route[-1][1] > left.in_all:
        detour = ", the long way round" * (route[-1][1] > shortest_walk(me.square, goal))
        raise Refusal(f"That is a move of {found.metres:,} m{detour}. {left.why}")
    return found


def follow(arena: Arena, me: Combatant, route: Route) -> int:
    """Takes a route that is within its allowance, and returns the metres."""
    made = _walk(arena, route, left := allowance(arena, me))
    if route[1:]:
        if price := arena.combat.ground.pay_to_move(me, made.metres):
            arena.lines.append(CallLine(me.id, price, [me.id]))
        for each in placing.together(arena.everyone.values(), me):
            each.fighter.moved = left.moved + route[-1][1]
        me.fighter.action = RAN if made.run else me.fighter.action
        placing.move_to(arena.everyone.values(), me, route[-1][0])
    return made.metres


def _tell_the_gm(arena: Arena, hidden: Combatant, what: str) -> None:
    said = f"{what} at {name_of(hidden.square)}"
    arena.lines.append(CallLine(hidden.id, said, [hidden.id], gist=said))


def walk(arena: Arena, me: Combatant, goal: Square) -> str:
    """Returns what anyone who sees the fighter may be told."""
    route, own = plan(arena, me, goal).route, placing.together(arena.everyone.values(), me)
    others = [each for each in arena.everyone.values() if each not in own and each.fighting]
    in_the_way = placing.standing(
        each for each in others if each.fighter.side != me.fighter.side or each.square == goal
    )
    met = next((n for n, (square, _) in enumerate(route) if n and square in in_the_way), None)
    if met is not None:
        _tell_the_gm(arena, in_the_way[route[met][0]], "is walked into")
        route, taken = route[:met], placing.standing(others)
        while route[1:] and route[-1][0] in taken:
            route.pop()
    run = _walk(arena, route, allowance(arena, me)).run
    metres, where = follow(arena, me, route), name_of(me.square)
    if not route[1:]:
        return f"is stopped by something unseen at {where}"
    stopped = "" if met is None else ", and is stopped by something unseen"
    return f"{'runs' if run else 'moves'} {metres:,} m to {where}{stopped}"


def drive_back(arena: Arena, me: Combatant, target: Combatant) -> None:
    """A neighbour goes one square straight back, if that is free."""
    (x, y), there, terrain = me.square, target.square, arena.board
    back = 2 * there[0] - x, 2 * there[1] - y
    if not (neighbours(me.square, there) and terrain.layout.holds(back)) or back == there:
        return
    if not terrain.clear(there, back):
        return
    if other := placing.standing(arena.everyone.values()).get(back):
        if other.hidden:
            _tell_the_gm(arena, other, "stops someone being driven back")
        return
    placing.move_to(arena.everyone.values(), target, back)
    said = f"is driven back to {name_of(back)}"
    arena.lines.append(CallLine(target.id, said, gist=said))


def check_action(arena: Arena, me: Combatant, family: str) -> None:
    """On a board a turn can go on after its action, so what has been spent is counted."""
    if not arena.terrain or family not in arena.combat.ground.actions:
        return
    if me.fighter.action == RAN:
        raise Refusal("That run was this turn's action.")
    if me.fighter.action == ACTED and family in arena.combat.whole_turn(me.rules):
        raise Refusal("This turn's action has been taken.")


def spend_action(arena: Arena, me: Combatant, family: str) -> None:
    if arena.terrain and family in arena.combat.ground.actions:
        me.fighter.action = me.fighter.action or ACTED


def may_move_on(arena: Arena, me: Combatant) -> bool:
    return bool(arena.terrain and me.fighting and allowance(arena, me).in_all > 1)
