"""The list of fights, the page of one, and its rehearsal."""

from functools import partial

from django.http import HttpRequest

from rulesets.core.fights import rehearsal
from tabletop.encounters.viewpoint import FightId, Viewpoint
from tabletop.services.dice import may_type_dice
from tabletop.services.fights import rehearsals, watching
from tabletop.web.kit.addresses import url
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.guards import within_limit
from tabletop.web.kit.pages import Context, page
from tabletop.web.kit.viewer import viewer_of


def _fight_context(viewpoint: Viewpoint, fight: FightId) -> Context:
    return campaign_context(viewpoint.member) | {
        "viewpoint": viewpoint,
        "fight_url": lambda name, *more: url(name, *fight, *more),
    }


@page("fights/list.html")
def fights(request: HttpRequest, campaign_id: str) -> Context:
    found = watching.fights(viewer_of(request), campaign_id, request.GET.get("page", ""))
    return campaign_context(found.member) | vars(found)


@page("fights/fight.html")
def fight(request: HttpRequest, **ids: str) -> Context:
    found = watching.watch(viewer_of(request), FightId(**ids), request.GET.get("before", ""))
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
        "waited_for": waited_for,
        "ways": arena.combat.defenses(waited_for, pending.weapon) if pending and waited_for else {},
        "ticks": arena.combat.defense_options(waited_for) if waited_for else [],
        "may_type": may_type_dice(member),
        "decided": len({row.me.fighter.side for row in rows if row.fighting}) < 2,
    }
    return _fight_context(viewpoint, FightId(**ids)) | vars(found) | drawn


@page("fights/rehearsal.html")
def rehearse(request: HttpRequest, **ids: str) -> Context:
    may_run = partial(within_limit, request, "rehearsal") if "run" in request.GET else None
    so_far = request.GET.get("so_far", "")
    found = rehearsals.rehearse(viewer_of(request), FightId(**ids), so_far, may_run)
    drawn = {
        "progress": found.progress,
        "finished": found.finished,
        "going": not (found.finished or found.trouble or found.resting or "stop" in request.GET),
        "so_far": found.so_far,
        "wins": found.wins,
        "falls": found.falls,
        "length": rehearsals.length(found.tally),
        "tactic": f"{rehearsal.TARGETS} {found.viewpoint.arena.combat.tactic_in_words}",
        "stalemate_rounds": rehearsal.STALEMATE_ROUNDS,
    }
    return _fight_context(found.viewpoint, FightId(**ids)) | vars(found) | drawn
