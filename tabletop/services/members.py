"""Inviting, joining, leaving, and who is a GM."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet

from rulesets.core.action import Answers
from rulesets.core.changes.answers import checked
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice, text
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat, seats_of
from tabletop.campaigns.models import Campaign, Member
from tabletop.campaigns.seats import left_by
from tabletop.characters.access import owned_by
from tabletop.db.ids import random_id
from tabletop.db.locks import lock
from tabletop.errors import NotFound, or_not_found
from tabletop.history.events import Event, mention
from tabletop.history.models import Entry
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.limits import MAX_MEMBERS
from tabletop.services.campaigns import table_options
from tabletop.services.enrolment import take_out
from tabletop.services.questions import Question
from tabletop.threads.seating import move_posts

NAME = text("name", "Your name", most=50, help="What the others will call you.", required=True)
_APPOINTED = {"head": Event.MADE_HEAD, "gm": Event.MADE_GM, "player": Event.MADE_PLAYER}


@dataclass(frozen=True)
class People:
    member: Member
    members: list[Member]
    # The secret of the link, for a GM and while it works.
    invitation: str
    options: list[Input]
    # The guests for whom a link is waiting that the viewer may pass on.
    awaited: list[Member]


def people(by: Viewer, campaign_id: str) -> People:
    member = seat(by, campaign_id)
    campaign = member.campaign
    invitation = campaign.invitation if member.gm and not campaign.archived else ""
    everyone = list(campaign.members.order_by("pk"))
    awaited = [each for each in everyone if each.seat_link and member.manages(each)]
    return People(member, everyone, invitation, table_options(campaign), awaited)


@transaction.atomic
def invite(by: Viewer, key: str, campaign_id: str, *, revoke: bool = False) -> str:
    """Returns the secret of the new link. The old one stops working."""
    once(key)
    campaign = seat(by, campaign_id, gm=True).campaign
    campaign.invitation = "" if revoke else random_id()
    campaign.save(update_fields=["invitation"])
    campaign.touch(players=False)
    return campaign.invitation


def _open_to_newcomers() -> QuerySet[Campaign]:
    return Campaign.objects.filter(archived=False, deleted=None)


def _inviting(token: str) -> Campaign:
    """In a transaction it is locked first, so that a revoking that is under way wins."""
    found = _open_to_newcomers().filter(invitation=token).exclude(invitation="")
    lock(found)
    return or_not_found(found.first())


def invitation(by: Viewer, token: str) -> tuple[Campaign, bool]:
    """And whether the viewer is in it already."""
    campaign = _inviting(token)
    return campaign, seats_of(by).filter(campaign=campaign).exists()


def take_a_seat(by: Viewer, campaign: Campaign, answers: Answers) -> Member:
    """Part of joining, or of taking over a character. Only a guest is asked for a name."""
    lock(Campaign.objects.filter(pk=campaign.pk))
    or_not_found(_open_to_newcomers().filter(pk=campaign.pk).first())
    if member := seats_of(by).filter(campaign=campaign).first():
        return member
    name = by.name or " ".join(checked([NAME], answers)["name"].split())
    taken = [each.casefold() for each in campaign.members.values_list("name", flat=True)]
    if len(taken) >= MAX_MEMBERS:
        raise Refusal(f"This campaign has {MAX_MEMBERS} members, which is the limit.")
    if name.casefold() in taken and not by.user_id:
        raise Refusal(f"Someone here is already called {name}. Add an initial.")
    member = campaign.members.create(user_id=by.user_id, visitor=by.token, name=name)
    move_posts(campaign, left_by(member), member.public_id)
    announce(member, Event.MEMBER_JOINED.of(who=mention(member)))
    return member


@transaction.atomic
def join(by: Viewer, token: str, answers: Answers) -> Member:
    return take_a_seat(by, _inviting(token), answers)


def _unseat(by: Member, member: Member, event: Event) -> Entry:
    for character in owned_by(member.viewer).filter(campaign=member.campaign_id):
        take_out(character)
    entry = announce(by, event.of(who=mention(member)))
    by.campaign.pictures.filter(uploader=member.public_id).exclude(draft=None).delete()
    move_posts(by.campaign, member.public_id, left_by(member))
    member.delete()
    return entry


def _leaving(by: Viewer, campaign_id: str) -> Member:
    member = seat(by, campaign_id)
    if member.head:
        raise Refusal("Hand the campaign over to someone else first, or delete it.")
    return member


def ask_to_leave(by: Viewer, campaign_id: str) -> Question:
    help_ = "You keep your characters, with their gear and the campaign's house rules."
    return Question(f"Leave {_leaving(by, campaign_id).campaign}", [], "Leave", help_)


@transaction.atomic
def leave(by: Viewer, key: str, campaign_id: str) -> Campaign:
    once(key)
    member = _leaving(by, campaign_id)
    _unseat(member, member, Event.MEMBER_LEFT)
    return member.campaign


def managed(by: Viewer, campaign_id: str, member_id: str) -> tuple[Member, Member]:
    """The viewer's seat, and another that they have a say over."""
    me = seat(by, campaign_id, gm=True)
    other = or_not_found(me.campaign.members.filter(public_id=member_id).first())
    if not me.manages(other):
        raise NotFound
    return me, other


def _managing(by: Viewer, campaign_id: str, member_id: str) -> tuple[Member, Member, Question]:
    me, other = managed(by, campaign_id, member_id)
    options = {"remove": "Remove"}
    notes = {
        "gm": "Sees every secret, and can do all but appoint GMs.",
        "head": "The campaign becomes theirs, and you a co-GM.",
        "remove": "They keep their characters. Revoke the link too, or they can come back.",
    }
    if me.head and other.user_id:
        options = {"player": "Player", "gm": "Co-GM", "head": "Hand the campaign over"} | options
    now = other.role if other.role in options else None
    help_ = "" if other.user_id else "A guest needs an account before they can be a GM."
    inputs = [choice("role", "Seat", options, now, notes=notes)]
    return me, other, Question(other.name, inputs, help=help_)


def ask_to_manage(by: Viewer, campaign_id: str, member_id: str) -> Question:
    return _managing(by, campaign_id, member_id)[2]


@transaction.atomic
def manage(by: Viewer, key: str, campaign_id: str, member_id: str, answers: Answers) -> Entry:
    """Gives a member another role, or removes them."""
    once(key)
    me, other, question = _managing(by, campaign_id, member_id)
    role = question.check(answers)["role"]
    if role == "remove":
        return _unseat(me, other, Event.MEMBER_REMOVED)
    if role == Member.Role.HEAD:
        me.campaign.members.filter(pk=me.pk).update(role=Member.Role.GM)
    other.role = role
    other.save(update_fields=["role"])
    return announce(me, _APPOINTED[role].of(who=mention(other)))
