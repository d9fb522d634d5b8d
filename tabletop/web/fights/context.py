"""What a fight is drawn from, on its own page or in its thread."""

from functools import partial
from itertools import islice

from django.http import HttpRequest

from rulesets.core.fights import walking
from tabletop.db.storable import storable
from tabletop.encounters.rows import attack_choices
from tabletop.encounters.viewpoint import FightId, Viewpoint
from tabletop.services.boards import looking
from tabletop.services.dice import may_type_dice
from tabletop.services.fights import moments, spoils, watching
from tabletop.web.kit.addresses import url
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.pages import Context
from tabletop.web.kit.viewer import viewer_of

# The nearest squares have their cost written in them.
MAX_COSTS_DRAWN = 1_500


def viewpoint_context(viewpoint: Viewpoint, fight: FightId) -> Context:
    return campaign_context(viewpoint.member) | {
        "viewpoint": viewpoint,
        "fight_url": lambda name, *more: url(name, *fight, *more),
    }


def chosen_on_the_board(request: HttpRequest) -> tuple[str, str]:
    """The id of the fighter in hand, and the name of a square."""
    query = request.GET
    return query.get("hold") or query.get("as", ""), storable(query.get("at", ""))


def portraits_of(viewpoint: Viewpoint) -> dict[str, str]:
    faces = ((key, each.portrait_version) for key, each in viewpoint.characters.items())
    return {key: f"{url('portrait', key)}?{version}" for key, version in faces if version}


def board_context(sight: looking.Sight) -> Context:
    viewpoint, me = sight.viewpoint, sight.mover if sight.acts else None
    arena, ways = viewpoint.arena, sight.ways
    may_attack = me and not looking.action_barred(viewpoint, me)
    reached = looking.in_reach(viewpoint, me).values() if me and may_attack else ()
    set_ = arena.board.layout.conditions
    return {
        "sight": sight,
        "acting": viewpoint.acting,
        "movers": [e for e in viewpoint.acting if viewpoint.may_act(e)] + ([me.id] if me else []),
        "turn": moments.of_turn(viewpoint),
        "held": bool(sight.mover and sight.mover.id not in viewpoint.acting),
        "left": walking.allowance(arena, me) if me else None,
        "walks": {square: each.metres for square, each in ways.items() if each.strikes},
        "runs": {square: each.metres for square, each in ways.items() if not each.strikes},
        "costs": {square: each.metres for square, each in islice(ways.items(), MAX_COSTS_DRAWN)},
        "in_reach": {each.id for foes in reached for each in foes},
        "faces": portraits_of(viewpoint),
        "conditions": [
            e.show(set_[e.key]) for e in arena.combat.ground.conditions if set_.get(e.key)
        ],
        "reaching": partial(looking.reaching, viewpoint),
        "action_barred": partial(looking.action_barred, viewpoint),
        "doors_at": partial(looking.doors_at, viewpoint),
    }


def fight_context(request: HttpRequest, fight: FightId) -> Context:
    found = watching.watch(viewer_of(request), fight, request.GET.get("before", ""))
    viewpoint, rows, pending = found.viewpoint, found.rows, found.pending
    member, arena, acting = viewpoint.member, viewpoint.arena, viewpoint.acting
    acting_as = request.GET.get("as", "")
    chosen = [acting_as] if member.gm and acting_as in arena.everyone else acting
    for_players = arena.fight.acting(arena.unseen)
    waited_for = arena[pending.waits_for] if pending else None
    drawn: Context = {
        "encounter": viewpoint.encounter,
        "fight": arena.fight,
        "acting": acting,
        "told_to_go": [row.name for row in rows if row.id in for_players and row.id not in acting],
        "actors": [row for row in rows if row.id in chosen and row.mine and not pending],
        "attack_choices": partial(attack_choices, viewpoint),
        "waited_for": waited_for,
        "ways": arena.combat.defenses(waited_for, pending.weapon) if pending and waited_for else {},
        "ticks": arena.combat.defense_options(waited_for) if waited_for else [],
        "may_type": may_type_dice(member),
        "decided": len({row.me.fighter.side for row in rows if row.fighting}) < 2,
    }
    if found.spoils:
        through, entry = spoils.way_to_undo(found.spoils), viewpoint.encounter.shared_by
        drawn["additions"] = spoils.additions(member.campaign)
        drawn["undo_spoils"] = entry and through and url("undo", through, entry.public_id)
    if viewpoint.laid:
        drawn |= board_context(looking.sight_of(viewpoint, rows, *chosen_on_the_board(request)))
    return viewpoint_context(viewpoint, fight) | vars(found) | drawn
