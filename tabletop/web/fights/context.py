"""What a fight is drawn from, on its own page or in its thread."""

from functools import partial

from django.http import HttpRequest

from tabletop.encounters.rows import attack_choices
from tabletop.encounters.viewpoint import FightId, Viewpoint
from tabletop.services.dice import may_type_dice
from tabletop.services.fights import watching
from tabletop.web.kit.addresses import url
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.pages import Context
from tabletop.web.kit.viewer import viewer_of


def viewpoint_context(viewpoint: Viewpoint, fight: FightId) -> Context:
    return campaign_context(viewpoint.member) | {
        "viewpoint": viewpoint,
        "fight_url": lambda name, *more: url(name, *fight, *more),
    }


def fight_context(request: HttpRequest, fight: FightId) -> Context:
    found = watching.watch(viewer_of(request), fight, request.GET.get("before", ""))
    viewpoint, rows, pending = found.viewpoint, found.rows, found.pending
    member, arena, acting = viewpoint.member, viewpoint.arena, viewpoint.acting
    acting_as = request.GET.get("as", "")
    chosen = [acting_as] if member.gm and acting_as in arena.everyone else acting
    for_players = arena.fight.acting(arena.unseen)
    waited_for = arena[pending.waits_for] if pending else None
    drawn = {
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
    return viewpoint_context(viewpoint, fight) | vars(found) | drawn
