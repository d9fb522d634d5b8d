"""What a button on a fight's page rests on. It is refused if that has changed."""

from tabletop.encounters import calls
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.errors import Stale
from tabletop.history.events import Event
from tabletop.services.questions import digest

MOVED_ON = "The fight has moved on, so nothing was done."


def of_turn(viewpoint: Viewpoint) -> str:
    """Only the round: anything finer would change with a hidden fighter's steps."""
    return str(viewpoint.arena.fight.round)


def of_lineup(viewpoint: Viewpoint) -> str:
    """For a GM: who is in the fight, and whose turn it is."""
    arena = viewpoint.arena
    fighters = [(each.id, each.fighter.side, each.hidden) for each in arena.everyone.values()]
    return digest(fighters, arena.fight.acting())


def of_pause(viewpoint: Viewpoint) -> str:
    """The step at which the attack paused, and the defenses with their prices."""
    arena = viewpoint.arena
    if not (pending := arena.fight.pending):
        return ""
    pauses = calls.not_undone(viewpoint.encounter.pk).filter(entry__event=Event.ATTACK_PAUSED)
    ways = arena.combat.defenses(arena[pending.waits_for], pending.weapon)
    return digest(pauses.values_list("entry__public_id").first(), ways)


def check(seen: str, now: str) -> None:
    """Whatever does not say what it saw is taken to be for now."""
    if seen and seen != now:
        raise Stale(MOVED_ON)
