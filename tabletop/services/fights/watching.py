"""The list of a campaign's fights, and one fight as a member finds it."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator

from rulesets.core.fights.state import Attack
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import Reader
from tabletop.db.storable import storable
from tabletop.encounters import calls
from tabletop.encounters.days import days_for
from tabletop.encounters.models import Call, Day, Encounter, fights_for
from tabletop.encounters.rows import Row, rows
from tabletop.encounters.spoils import Offered, offered
from tabletop.encounters.standings import Standing, standings
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.services.fights import moments, typed_dice
from tabletop.services.fights.taking_back import undoable

ENDED_A_PAGE = 20


@dataclass(frozen=True)
class Fights:
    member: Member
    open: list[Encounter]
    ended: "Page[Encounter]"
    # None in a game that records no results.
    standings: list[Standing] | None
    days: list[Day]


def fights(by: Viewer, campaign_id: str, page: str = "") -> Fights:
    member, phase = seat(by, campaign_id), Encounter.Phase
    every = fights_for(member.campaign, Reader.of(member)).order_by("-pk")
    open_ = every.exclude(phase=phase.ENDED)
    return Fights(
        member,
        list(open_.order_by("-phase", "-pk")),
        Paginator(every.filter(phase=phase.ENDED), ENDED_A_PAGE).get_page(page),
        standings(member) if member.campaign.game.combat.verdict else None,
        list(days_for(member)),
    )


@dataclass(frozen=True)
class Watched:
    viewpoint: Viewpoint
    rows: list[Row]
    # The attack that waits for an answer, if the member may know of it.
    pending: Attack | None
    # One page of them, the latest first.
    calls: list[tuple[Call, tuple[calls.VisibleLine, ...]]]
    newest: bool
    # The `before` of the next page, if there is one.
    older: str
    # The step that a GM can undo.
    latest: Call | None
    # The one whose outcome they can change, if it is an attack.
    last_made: Call | None
    # What a defender who has yet to choose will roll, if anything.
    defense_dice: str
    # For its buttons to send back: of the turn, the pause and, for a GM, the lineup.
    seen: dict[str, str]
    spoils: Offered | None
    # The day of games that it is part of, if the member knows of that.
    day: Day | None


def _pending(viewpoint: Viewpoint) -> Attack | None:
    attack, arena = viewpoint.arena.fight.pending, viewpoint.arena
    secret = attack and typed_dice.is_secret(arena, attack)
    return None if secret and not viewpoint.member.gm else attack


def watch(by: Viewer, fight: FightId, before: str = "") -> Watched:
    """`before` is the entry of the last call on the page before."""
    return watched(viewpoint_of(by, fight), before)


def watched(viewpoint: Viewpoint, before: str = "") -> Watched:
    encounter, gm = viewpoint.encounter, viewpoint.member.gm
    last = encounter.calls.filter(entry__public_id=storable(before)).first() if before else None
    told = calls.told(encounter.pk, gm, last.pk if last else None)
    page, more = told[: calls.CALLS_A_PAGE], told[calls.CALLS_A_PAGE :]
    pending = _pending(viewpoint)
    asked = pending if pending and viewpoint.controls(pending.waits_for) else None
    latest = undoable(viewpoint) if gm else None
    return Watched(
        viewpoint,
        rows(viewpoint),
        pending,
        [(call, calls.visible_lines(viewpoint, call)) for call in page],
        newest=last is None,
        older=page[-1].entry.public_id if more else "",
        latest=latest,
        last_made=calls.last_made(encounter, latest),
        defense_dice=typed_dice.of_defender(viewpoint.arena, asked)
        if asked and not asked.needs
        else "",
        seen={
            "turn": moments.of_turn(viewpoint),
            "pause": moments.of_pause(viewpoint) if asked else "",
            "lineup": moments.of_lineup(viewpoint) if gm else "",
        },
        spoils=offered(viewpoint),
        day=encounter.day if encounter.day and (gm or encounter.day.announced) else None,
    )
