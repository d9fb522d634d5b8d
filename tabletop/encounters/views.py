"""The list of a campaign's fights, and the page of one."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.state import ASK
from rulesets.core.sheet import Button, Pool, Track
from rulesets.core.subject import Subject
from tabletop.campaigns.context import campaign_context
from tabletop.campaigns.models import Member
from tabletop.characters.models import Character
from tabletop.db.prepared import prepared
from tabletop.db.storable import storable
from tabletop.encounters import calls
from tabletop.encounters.models import Call, Encounter
from tabletop.encounters.standings import standings
from tabletop.encounters.viewpoint import Viewpoint, viewpoint_of
from tabletop.history.models import Audience
from tabletop.play.dice import may_type_dice
from tabletop.web.kit.pages import Context, just_saved, page

CALLS_SHOWN = 10
ENDED_SHOWN = 20


@page("fights/list.html")
def encounters(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id)
    member: Member = context["member"]
    every = member.campaign.encounters.order_by("-pk")
    open_ = [Encounter.Phase.RUNNING, *([Encounter.Phase.PREPARED] if member.gm else [])]
    return context | {
        "open": every.filter(phase__in=open_).order_by("-phase", "-pk"),
        "leaf": Paginator(every.filter(phase=Encounter.Phase.ENDED), ENDED_SHOWN).get_page(
            request.GET.get("page")
        ),
        "standings": standings(member) if context["game"].combat.verdict else None,
    }


class Row(NamedTuple):
    """A fighter, as one member sees it."""

    id: str
    me: Combatant
    name: str
    character: Character | None
    initiative: int | None
    gauges: list[Pool | Track]
    remarks: list[str]
    condition: str
    fighting: bool
    mine: bool
    defense: str
    offers: list[Button]


def _row(viewpoint: Viewpoint, me: Combatant) -> Row:
    combat, known, mine = viewpoint.arena.combat, viewpoint.knows(me.id), viewpoint.controls(me.id)
    subject = Subject(me.game, me.rules, me.character)
    ways = {ASK: "Asks each time"} | combat.defenses(me, None) if mine else {}
    offers = combat.offers(me) if mine else []
    return Row(
        id=me.id,
        me=me,
        name=me.character.title,
        character=viewpoint.characters.get(me.id),
        # It can be a bare stat. Where equal scores act together, everyone needs to know them.
        initiative=me.fighter.initiative if known or combat.simultaneous else None,
        gauges=me.gauges if known else [],
        remarks=[*combat.remarks(me), *(subject.afflictions if known else [])],
        condition=me.fighter.out or me.condition,
        fighting=me.fighting,
        mine=mine,
        defense=ways.get(me.fighter.preference, "The usual way"),
        offers=[each for each in offers if viewpoint.member.gm or not each.gm],
    )


@prepared
def _told(encounter: int, gm: bool, before: int | None) -> QuerySet[Call]:
    """One more than is shown, if there is one."""
    told = calls.standing(encounter).exclude(entry__kind=calls.TURN, lines=[], narration="")
    told = told if gm else told.exclude(entry__audience=Audience.SECRET)
    told = told.filter(pk__lt=before) if before else told
    return told.exclude(round=0).defer("before", "attack")[: CALLS_SHOWN + 1]


def _log(viewpoint: Viewpoint, before: str) -> Context:
    """`before` is the entry of the last call on the page before."""
    last = viewpoint.encounter.calls.filter(entry__public_id=before).first() if before else None
    told = _told(viewpoint.encounter.pk, viewpoint.member.gm, last.pk if last else None)
    return {
        "calls": [(call, calls.heard(viewpoint, call)) for call in told[:CALLS_SHOWN]],
        "newest": last is None,
        "older": told[-2].entry.public_id if told[CALLS_SHOWN:] else "",
    }


@page("fights/encounter.html")
def encounter(request: HttpRequest, campaign_id: str, encounter_id: str) -> Context:
    viewpoint = just_saved(request, Viewpoint)
    if not viewpoint or viewpoint.encounter.public_id != encounter_id:
        viewpoint = viewpoint_of(request, campaign_id, encounter_id)
    member, arena, acting = viewpoint.member, viewpoint.arena, viewpoint.acting
    rows = [_row(viewpoint, each) for each in viewpoint.visible]
    chosen = (
        [request.GET["as"]] if member.gm and request.GET.get("as") in arena.everyone else acting
    )
    pending, for_players = arena.fight.pending, arena.fight.acting(arena.unseen)
    if (
        pending
        and not member.gm
        and all(arena[each].hidden for each in (pending.attacker, *pending.targets))
    ):
        pending = None
    waited_for = arena[pending.waits_for] if pending else None
    return _log(viewpoint, storable(request.GET.get("before", ""))) | {
        "member": member,
        "campaign": member.campaign,
        "game": arena.game,
        "viewpoint": viewpoint,
        "encounter": viewpoint.encounter,
        "fight": arena.fight,
        "rows": rows,
        "acting": acting,
        "told_to_go": [row.name for row in rows if row.id in for_players and row.id not in acting],
        "actors": [row for row in rows if row.id in chosen and row.mine and not pending],
        "pending": pending,
        "waited_for": waited_for,
        "ways": arena.combat.defenses(waited_for, pending.weapon) if pending and waited_for else {},
        "ticks": arena.combat.defense_options(waited_for) if waited_for else [],
        "may_type": may_type_dice(member),
        "decided": len({row.me.fighter.side for row in rows if row.fighting}) < 2,
        "latest": calls.latest(viewpoint.encounter) if member.gm else None,
    }
