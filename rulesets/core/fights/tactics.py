"""How fighters move in a rehearsal on a board."""

from collections.abc import Sequence

from rulesets.core.boards import paths
from rulesets.core.boards.layout import Layout
from rulesets.core.boards.squares import Square, squared_span
from rulesets.core.boards.terrain import Terrain
from rulesets.core.errors import Refusal
from rulesets.core.fights import aiming, attacking, walking
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.ground import Reach
from rulesets.core.fights.state import Attack

IN_WORDS = (
    "Everyone starts where they stand, with the doors open. Each goes for the nearest foe that "
    "they can get at, and closes only until they can strike, running if they cannot this turn. "
    "Afterwards they back away, within their range, from a foe of shorter reach who could get to "
    "them in a turn."
)
# A search that fails goes over the whole board, so only so many foes are tried.
FOES_TO_TRY = 4


def with_doors_open(layout: Layout) -> Terrain:
    walls = {key: kind for key, kind in layout.lines.items() if kind == "wall"}
    return Terrain(layout.changed(lines=walls))


def _weapon(me: Combatant) -> tuple[str, dict[str, object]]:
    """What it strikes with, also while it reloads or has no points left."""
    choice = me.game.combat.tactic(me)
    if choice.attack and choice.key:
        return choice.key, dict(choice.answers)
    return me.game.combat.first_weapon(me), {}


def _can_try(arena: Arena, me: Combatant, foe: Combatant) -> bool:
    """A game may bar a shot that is within range, as too hard."""
    weapon, answers = _weapon(me)
    attack = Attack(attacker=me.id, targets=[foe.id], weapon=weapon, answers=answers)
    try:
        for strike in attacking.strikes_of(arena, attack):
            arena.combat.blow(me, strike, attacking.assumed_defense(arena, attack, strike))
    except Refusal:
        return False
    return True


def _close_in(arena: Arena, me: Combatant, foe: Combatant, reach: Reach) -> bool:
    terrain, (barred, taken) = arena.board, walking.obstacles(arena, me)

    def strikes_from(square: Square) -> bool:
        return square not in taken and aiming.reaches(terrain, square, foe.square, reach)

    x, y = foe.square
    around = ((x + across, y + down) for across, down, _ in terrain.steps(foe.square))
    if not reach.metres and not any(map(strikes_from, around)):
        return False
    if not (route := paths.route(terrain, me.square, foe.square, barred, strikes_from)):
        return False
    most = walking.allowance(arena, me).in_all
    while route[1:] and (route[-1][1] > most or route[-1][0] in taken):
        route.pop()
    walking.follow(arena, me, route)
    return True


def engage(arena: Arena, me: Combatant, foes: Sequence[Combatant]) -> Combatant | None:
    """Returns its target, which may still be out of reach."""
    terrain, reach = arena.board, aiming.reach_of(me, *_weapon(me))
    nearest = sorted(foes, key=lambda each: squared_span(me.square, each.square))
    for foe in nearest:
        if aiming.reaches(terrain, me.square, foe.square, reach):
            if not (reach.melee or _can_try(arena, me, foe)):
                halved = terrain.distance(me.square, foe.square) // 2
                _close_in(arena, me, foe, Reach(halved, melee=True))
            return foe
    return next((foe for foe in nearest[:FOES_TO_TRY] if _close_in(arena, me, foe, reach)), None)


def keep_distance(arena: Arena, me: Combatant, foes: Sequence[Combatant]) -> None:
    terrain, reach = arena.board, aiming.reach_of(me, *_weapon(me))
    if not (foes and reach.metres):
        return
    foe = min(foes, key=lambda each: squared_span(me.square, each.square))
    theirs, rested = aiming.reach_of(foe, *_weapon(foe)), foe.double()
    rested.fighter.this_round = {}
    arena.combat.begin_round(rested)
    threat = arena.combat.ground.pace(rested, 0).as_action + max(1, theirs.metres)
    if theirs.metres >= reach.metres:
        return
    left, (_, taken) = walking.allowance(arena, me), walking.obstacles(arena, me)
    route = [(me.square, 0)]
    while terrain.distance((here := route[-1][0]), foe.square) <= threat:
        steps = [
            (squared_span(to, foe.square), to, halves)
            for across, down, cost in terrain.steps(here)
            if (to := (here[0] + across, here[1] + down)) not in taken
            and (halves := route[-1][1] + cost) <= min(left.beside_action, left.in_all)
            and aiming.reaches(terrain, to, foe.square, reach)
        ]
        if not steps or max(steps)[0] <= squared_span(here, foe.square):
            break
        route.append(max(steps)[1:])
    walking.follow(arena, me, route)
