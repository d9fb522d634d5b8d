"""Moving a fighter on the board, putting it somewhere, and opening a door."""

from django.db import transaction

from rulesets.core.boards.layout import Kind
from rulesets.core.boards.squares import name_of
from rulesets.core.boards.terrain import Terrain
from rulesets.core.errors import GONE, Refusal
from rulesets.core.fights import placing, walking
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.walking import Walk
from tabletop.accounts.viewer import Viewer
from tabletop.encounters.calls import TURN
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.errors import Stale
from tabletop.history.events import Event
from tabletop.history.models import Entry
from tabletop.history.record import already
from tabletop.services.boards import laying
from tabletop.services.fights import moments
from tabletop.services.fights.steps import by_name, save_step
from tabletop.services.questions import digest


def seen_of(viewpoint: Viewpoint, me: Combatant, planned: Walk) -> str:
    """Where it starts and what it costs."""
    return digest(moments.of_turn(viewpoint), me.square, planned.metres, planned.run)


def check_own_legs(viewpoint: Viewpoint, me: Combatant) -> None:
    """A rider steers a creature, but not another player's character."""
    legs = viewpoint.characters.get(placing.carrier(me).id)
    if legs and not (legs.kept or viewpoint.controls(legs.public_id)):
        raise Refusal(f"{legs} carries {me.character.title}, so its player moves the two of them.")


@transaction.atomic
def walk(by: Viewer, key: str, fight: FightId, fighter_id: str, to: str, seen: str = "") -> Entry:
    """By the shortest way, at the game's price."""
    viewpoint = viewpoint_of(by, fight)
    if earlier := already(key):
        return earlier
    me, arena = viewpoint.actor(fighter_id), viewpoint.arena
    goal = arena.board.layout.square(to)
    check_own_legs(viewpoint, me)
    moments.check(seen, seen_of(viewpoint, me, walking.plan(arena, me, goal)))
    words = walking.walk(arena, me, goal)
    what = Event.WALKED.of(fighter=by_name(me), words=words, stopped=me.square != goal)
    return save_step(viewpoint, key, what, secret=me.hidden)


@transaction.atomic
def put(by: Viewer, key: str, fight: FightId, fighter_id: str, on: str) -> Entry:
    """The GM may put anyone anywhere, at no cost."""
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    me, arena = viewpoint.changeable(fighter_id), viewpoint.arena
    square = arena.board.layout.square(on)
    viewpoint.check_settled()
    placing.move_to(arena.everyone.values(), me, square)
    what = Event.PLACED.of(fighter=by_name(me), square=name_of(square))
    return save_step(viewpoint, key, what, secret=me.hidden, kind="" if arena.fight.round else TURN)


@transaction.atomic
def use_door(
    by: Viewer, key: str, fight: FightId, door: str, *, opening: bool, fighter_id: str = ""
) -> Entry:
    """A fighter beside it does so for nothing, on its turn. A GM needs no fighter."""
    viewpoint = viewpoint_of(by, fight, gm=not fighter_id)
    if earlier := already(key):
        return earlier
    me, terrain = viewpoint.actor(fighter_id) if fighter_id else None, viewpoint.arena.board
    wanted: Kind = "open" if opening else "door"
    if door not in terrain.doors:
        raise Stale(GONE)
    if terrain.layout.lines[door] == wanted:
        raise Stale(f"That door is {'open' if opening else 'closed'} already.")
    if me and door not in terrain.doors_at(me.square):
        raise Refusal(f"{me.character.title} must stand beside that door.")
    layout = terrain.layout.changed(lines=terrain.layout.lines | {door: wanted})
    words = "opens" if opening else "closes"
    what = Event.DOOR_MOVED.of(words=words)
    if me and not me.hidden:
        what = Event.DOOR_USED.of(fighter=by_name(me), words=words)
    return laying.lay(viewpoint, key, viewpoint.board._replace(terrain=Terrain(layout)), what)
