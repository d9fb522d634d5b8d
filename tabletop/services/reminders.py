"""What is waiting for someone, in every campaign that they are in."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from rulesets.core.play.requests import RollRequest
from rulesets.core.words import count
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seats_of
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import Reader
from tabletop.characters.models import Character, ConsentRequest
from tabletop.db.prepared import prepared
from tabletop.encounters.models import Encounter
from tabletop.encounters.viewpoint import Viewpoint, character_id
from tabletop.threads.models import Roll


class Reminder(NamedTuple):
    text: str
    where: str
    campaign_id: str
    # Empty unless it is about a fight.
    encounter_id: str = ""
    # False for a fight that goes on without needing them just now.
    urgent: bool = True
    # For a roll that is asked of them: its thread, and the post that asks.
    thread_id: str = ""
    post_id: str = ""


def _awaiting_fate(viewpoint: Viewpoint) -> str:
    """The name of someone beaten, of whom a game that records results wants the GM's word."""
    offers = viewpoint.arena.combat.offers
    beaten = (each for each in viewpoint.visible if not each.fighting)
    return next((me.character.title for me in beaten if any(o.gm for o in offers(me))), "")


def _in_fight(member: Member, encounter: Encounter, cast: dict[str, Character]) -> tuple[str, bool]:
    fight = encounter.fight
    if fight.ended:
        return "There are spoils to " + ("share out" if member.gm else "claim"), False
    beaten, judges = "", member.gm and member.campaign.game.combat.verdict
    # Only these two need the rules, which the busiest pages are otherwise spared.
    if judges or any(character_id(each.id) not in cast for each in fight.fighters):
        viewpoint = Viewpoint.of(member, encounter)
        fight, beaten = viewpoint.arena.fight, _awaiting_fate(viewpoint) if judges else ""
    fighters = {each.id: cast[character_id(each.id)] for each in fight.fighters}

    def mine(key: str) -> bool:
        whose = fighters[key].played_as
        return (whose.owner_id, whose.visitor) == (member.user_id, member.visitor) or (
            member.gm and whose.kept
        )

    def name(key: str) -> str:
        return f"{fighters[key].document['name']}{'' if key in cast else '’s creature'}"

    if fight.pending:
        key = fight.pending.waits_for
        if mine(key):
            return f"{name(key)} must {'roll' if fight.pending.needs else 'defend'}", True
    elif beaten:
        return f"{beaten} awaits your decision", True
    else:
        unseen = frozenset(key for key in fighters if fighters[key].hidden and not member.gm)
        acting = fight.acting(unseen)
        if key := next(filter(mine, acting), ""):
            return f"It is {name(key)}’s turn", True
        if member.gm and not acting:
            return "The round is over", True
    return f"Round {fight.round} is under way", False


@prepared
def _running(campaigns: list[int]) -> QuerySet[Encounter]:
    """Those whose spoils are on offer too."""
    spoils = Q(phase=Encounter.Phase.ENDED, spoils__isnull=False, shared_by__isnull=True)
    running = Encounter.objects.filter(Q(phase=Encounter.Phase.RUNNING) | spoils)
    running = running.filter(campaign__in=campaigns)
    return running.select_related("thread").order_by("pk")


@prepared
def _fighters(public_ids: list[str]) -> QuerySet[Character]:
    approved = Character.objects.filter(approval=Character.Approval.APPROVED, deleted=None)
    return approved.filter(public_id__in=public_ids)


def of_fights(seats: Sequence[Member]) -> list[Reminder]:
    by_campaign = {each.campaign_id: each for each in seats}
    running = _running(list(by_campaign))
    running = [e for e in running if e.known_to(Reader.of(by_campaign[e.campaign_id]))]
    ids = [fighter["id"] for each in running for fighter in each.state.get("fighters", ())]
    cast = {each.public_id: each for each in _fighters(ids)}
    found = []
    for encounter in running:
        member = by_campaign[encounter.campaign_id]
        here = {key: each for key, each in cast.items() if each.campaign_id == member.campaign_id}
        text, urgent = _in_fight(member, encounter, here)
        where = f"{encounter} · {member.campaign}"
        found.append(Reminder(text, where, member.campaign.public_id, encounter.public_id, urgent))
    return found


@prepared
def _asked(players: list[str]) -> QuerySet[Roll]:
    due = Roll.objects.filter(player__in=players, entry=None, post__deleted=False)
    due = due.filter(post__thread__deleted=False, post__thread__closed=False)
    here = due.filter(character__campaign=F("post__thread__campaign"), character__deleted=None)
    return here.select_related("post__thread").order_by("pk")


def of_requests(seats: Sequence[Member]) -> list[Reminder]:
    members, found = {each.public_id: each for each in seats}, []
    for roll in _asked(list(members)):
        member, post, thread = members[roll.player], roll.post, roll.post.thread
        if member.gm or not thread.private or roll.player in thread.readers:
            text = (
                f"{roll.written} is asked to roll {RollRequest.model_validate(post.request).label}"
            )
            where, ids = f"{thread} · {member.campaign}", (thread.public_id, post.public_id)
            found.append(Reminder(text, where, member.campaign.public_id, "", True, *ids))
    return found


def in_campaign(member: Member) -> list[Reminder]:
    return of_fights([member]) + of_requests([member])


def _everything(seats: Sequence[Member]) -> list[Reminder]:
    found = [each for each in of_fights(seats) if each.urgent] + of_requests(seats)
    for member in seats:
        campaign = member.campaign
        characters = campaign.characters.filter(deleted=None)
        if member.gm:
            submitted = characters.filter(approval=Character.Approval.SUBMITTED).count()
            asked = ConsentRequest.objects.filter(character__in=characters, declined="").count()
            waiting = {"character to review": submitted, "request to answer": asked}
            texts = [count(n, noun, noun.replace(" ", "s ", 1)) for noun, n in waiting.items() if n]
        else:
            returned = characters.filter(
                approval=Character.Approval.RETURNED, owner=member.user_id, visitor=member.visitor
            )
            texts = [f"The GM has returned {each.document['name']}" for each in returned]
        found += [Reminder(text, campaign.name, campaign.public_id) for text in texts]
    return found


def waiting_for(by: Viewer) -> list[Reminder]:
    seats = seats_of(by).filter(campaign__archived=False)
    return _everything(list(seats.select_related("campaign")))
