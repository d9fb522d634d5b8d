"""Deleting a campaign, bringing it back, and erasing it.

Players' characters leave it at once, so that they need not wait for the bin to be emptied.
"""

import json
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rulesets.core.action import Answers
from tabletop.accounts.viewer import Viewer, lock_owner
from tabletop.campaigns.access import in_the_bin, seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.db.locks import lock
from tabletop.errors import NotFound, or_not_found
from tabletop.history.erasing import erase as erase_characters
from tabletop.history.events import Event, mention
from tabletop.history.models import Audience, Change
from tabletop.history.receipts import once
from tabletop.history.record import record
from tabletop.limits import DAYS_IN_THE_BIN
from tabletop.services.campaigns import check_room_to_run
from tabletop.services.enrolment import keep_notes
from tabletop.services.questions import Question

# What leaving a campaign clears.
_STANDING = ("approval", "comment", "gm_notes")


def contents(by: Viewer) -> list[Campaign]:
    return [each.campaign for each in in_the_bin(by).order_by("-campaign__deleted")]


def _head(by: Viewer, campaign_id: str) -> Member:
    member = seat(by, campaign_id)
    if not member.head:
        raise NotFound
    return member


def _players_characters(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.exclude(owner=None, visitor="").order_by("pk")


def _digest(character: Character) -> str:
    return sha256(json.dumps(character.document, sort_keys=True).encode()).hexdigest()


def _announce(head: Member, event: Event, characters: list[Character]) -> None:
    """In the campaign's log, and in the history of each character that it moved."""
    changes = [Change.noting(each) for each in characters if not each.deleted]
    what = event.of(campaign=mention(head.campaign))
    record(head.viewer, "", changes, head, what, audience=Audience.TABLE)


def _question(campaign: Campaign) -> Question:
    help_ = (
        "It closes to everyone, and players keep their characters. "
        f"You can bring it back from Campaigns for {DAYS_IN_THE_BIN} days. After that its log, "
        "journal, library, stash, NPCs and the characters that you keep for others are erased."
    )
    return Question(f"Delete {campaign}", [], "Delete", help_)


def ask_to_delete(by: Viewer, campaign_id: str) -> Question:
    return _question(_head(by, campaign_id).campaign)


@transaction.atomic
def delete(by: Viewer, key: str, campaign_id: str, answers: Answers) -> Campaign:
    once(key)
    head = _head(by, campaign_id)
    campaign = head.campaign
    _question(campaign).check(answers)
    leaving = list(_players_characters(campaign))
    _announce(head, Event.CAMPAIGN_DELETED, leaving)
    for character in leaving:
        standing = {name: getattr(character, name) for name in _STANDING}
        known_by = {"name": str(character), "digest": _digest(character)}
        asked = list(character.requests.order_by("pk").values("key", "command", "text", "declined"))
        campaign.departed[character.public_id] = standing | known_by | {"requests": asked}
        character.leave_campaign()
    campaign.deleted = timezone.now()
    campaign.save(update_fields=["deleted", "departed"])
    return campaign


def _bring_back(character: Character, campaign: Campaign) -> None:
    was = campaign.departed.pop(character.public_id)
    standing = {name: was[name] for name in _STANDING}
    if was["digest"] == _digest(character):
        for asked in was["requests"]:
            character.requests.create(**asked)
    else:
        # Its player has been its referee meanwhile.
        finished = character.subject.character.finished
        standing["approval"] = (
            Character.Approval.SUBMITTED if finished else Character.Approval.BUILDING
        )
    Character.objects.filter(pk=character.pk).update(campaign=campaign, **standing)


@transaction.atomic
def restore(by: Viewer, key: str, campaign_id: str) -> Campaign:
    """With every character that has not joined another campaign since."""
    once(key)
    lock(Campaign.objects.filter(public_id=campaign_id))
    head = or_not_found(in_the_bin(by).filter(campaign__public_id=campaign_id).first())
    campaign = head.campaign
    free = Character.objects.filter(public_id__in=list(campaign.departed), campaign=None)
    lock(free)
    lock_owner(by)
    check_room_to_run(by)
    returning = list(free.order_by("pk"))
    for character in returning:
        _bring_back(character, campaign)
    for gone in campaign.departed.values():
        keep_notes(campaign, gone["name"], gone["gm_notes"])
    campaign.deleted, campaign.departed = None, {}
    campaign.save(update_fields=["deleted", "departed"])
    _announce(head, Event.CAMPAIGN_RESTORED, returning)
    return campaign


def erase(head: Member) -> None:
    """For good, in a transaction that has locked the campaign."""
    campaign = head.campaign
    if leaving := list(_players_characters(campaign)):
        _announce(head, Event.CAMPAIGN_DELETED, leaving)
    for character in leaving:
        character.leave_campaign()
    erase_characters(campaign.characters.all())
    # What reached a character who has left stays in that character's history.
    campaign.history.filter(changes=None).delete()
    campaign.delete()


def empty(expired: QuerySet[Campaign]) -> None:
    for pk in list(expired.values_list("pk", flat=True)):
        with transaction.atomic():
            # Its GM may be bringing it back, or another server erasing it.
            if campaign := expired.select_for_update().filter(pk=pk).first():
                erase(campaign.members.get(role=Member.Role.HEAD))
