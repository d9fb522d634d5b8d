"""Giving a character that the GM has kept to the player it was kept for."""

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.words import folded
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat, seats_of
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import kept_for
from tabletop.characters.access import find, of_campaign
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.errors import NotFound, Stale, or_not_found
from tabletop.history.events import Event, mention
from tabletop.history.receipts import once
from tabletop.history.record import note
from tabletop.history.visibility import withhold_from
from tabletop.services.members import take_a_seat
from tabletop.threads.seating import move_seat, pass_requests


@transaction.atomic
def offer(by: Viewer, key: str, public_id: str, *, revoke: bool = False) -> str:
    """Returns the secret of the link."""
    once(key)
    character = find(by, public_id)
    if revoke and character.right.gm and not (character.kept or character.right.owner):
        raise Stale(f"Too late: {character} has been taken over. You can remove its player.")
    gms_own = character.right.gm and character.right.owner
    if not (character.kept or gms_own) or character.role != Character.Role.PLAYER:
        raise NotFound
    character.handover = "" if revoke else random_id()
    if character.handover:
        character.owner, character.visitor = None, ""
    character.save(update_fields=["owner", "visitor", "handover"])
    return character.handover


def on_offer(by: Viewer, campaign_id: str) -> tuple[Member, list[Character]]:
    member = seat(by, campaign_id, gm=True)
    return member, [each for each in of_campaign(member) if each.handover]


def _offered(token: str) -> Character:
    found = Character.objects.filter(handover=token, deleted=None, campaign__archived=False)
    return or_not_found(found.filter(campaign__deleted=None).exclude(handover="").first())


def invitation(by: Viewer, token: str) -> tuple[Character, bool]:
    """And whether the viewer is in its campaign already."""
    character = _offered(token)
    return character, seats_of(by).filter(campaign=character.campaign).exists()


@transaction.atomic
def take_over(by: Viewer, key: str, token: str, answers: Answers) -> Character:
    once(key)
    offered = _offered(token)
    assert offered.campaign
    member = take_a_seat(by, offered.campaign, answers)
    still_offered = Character.objects.filter(handover=token)
    theirs = {"owner": member.user_id, "visitor": member.visitor}
    if not still_offered.update(**theirs, handover="", kept_for=""):
        raise NotFound
    # The link alone is not enough: the character may have gone to somebody new.
    if offered.kept_for and folded(offered.kept_for) == folded(member.name):
        move_seat(offered.campaign, kept_for(offered.campaign, member.name), member.public_id)
    pass_requests(offered, member)
    withhold_from(member, offered)
    character = find(by, offered.public_id)
    note(by, character, Event.TAKEN_OVER.of(who=mention(member)))
    return character
