"""Moving what a guest has to an account, or to another browser."""

from dataclasses import dataclass

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import every_seat_of, seats_of
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.access import lock_all_of, owned_by
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.db.locks import lock
from tabletop.errors import or_not_found
from tabletop.history.events import Event, mention
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.services.members import managed
from tabletop.services.questions import Question
from tabletop.threads.seating import move_seat


@dataclass(frozen=True)
class Holdings:
    seats: list[Member]
    characters: list[Character]

    def __bool__(self) -> bool:
        return bool(self.seats or self.characters)

    @property
    def question(self) -> Question:
        shown = (
            [each.public_id for each in self.seats],
            [each.public_id for each in self.characters],
        )
        return Question("Are these yours?", basis=shown)


def holdings(visitor: Viewer) -> Holdings:
    seats = seats_of(visitor).select_related("campaign").order_by("pk")
    return Holdings(list(seats), list(owned_by(visitor).order_by("pk")))


def _pass_seat(guest: Member, to: Viewer) -> Member:
    """With its characters. Someone who has a seat there already ends up with one."""
    campaign = guest.campaign
    theirs = owned_by(guest.viewer).filter(campaign=campaign)
    theirs.update(owner=to.user_id, visitor=to.token)
    own = every_seat_of(to).filter(campaign=campaign).exclude(pk=guest.pk).first()
    if own is None:
        guest.user_id, guest.visitor, guest.seat_link = to.user_id, to.token, ""
        guest.save(update_fields=["user", "visitor", "seat_link"])
        campaign.touch()
        return guest
    # The first release could leave a guest at the head of a campaign.
    if guest.head or not own.gm:
        own.role = guest.role
        own.save(update_fields=["role"])
    campaign.history.filter(member=guest).update(member=own)
    campaign.journal.filter(author=guest).update(author=own)
    move_seat(campaign, guest.public_id, own.public_id)
    announce(own, Event.SEATS_MERGED.of(who=mention(own), guest=mention(guest)))
    guest.delete()
    return own


@transaction.atomic
def adopt(by: Viewer, visitor: Viewer, answers: Answers) -> None:
    """A visitor's characters and seats become the user's."""
    lock_all_of(visitor)
    holdings(visitor).question.check(answers)
    for guest in every_seat_of(visitor).select_related("campaign"):
        _pass_seat(guest, by)
    owned_by(visitor).update(owner=by.user_id, visitor="")


@transaction.atomic
def offer_seat(
    by: Viewer, key: str, campaign_id: str, member_id: str, *, revoke: bool = False
) -> Member:
    """Makes a link for a guest who has lost their cookie. An earlier one stops working."""
    once(key)
    me, guest = managed(by, campaign_id, member_id)
    if guest.user_id:
        raise Refusal(f"{guest} has an account, and gets back in by signing in.")
    guest.seat_link = "" if revoke else random_id()
    guest.save(update_fields=["seat_link"])
    me.campaign.touch(players=False)
    return guest


def offered_seat(token: str) -> Member:
    """In a transaction its campaign is locked first, so that the link works only once."""
    found = Member.objects.filter(seat_link=token, campaign__deleted=None).exclude(seat_link="")
    lock(Campaign.objects.filter(pk__in=found.values("campaign")))
    return or_not_found(found.select_related("campaign").first())


@transaction.atomic
def take_seat_again(by: Viewer, key: str, token: str) -> Member:
    """What the guest has outside this campaign stays put: it is not its GM's to give away."""
    once(key)
    guest = offered_seat(token)
    own = seats_of(by).filter(campaign=guest.campaign).first()
    if own and own.gm:
        raise Refusal(f"This link is for {guest}. Send it to them.")
    member = _pass_seat(guest, by)
    if member is guest:
        announce(member, Event.SEATED_AGAIN.of(who=mention(member)))
    return member
