"""Whether there is room for another character."""

from django.conf import settings

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seats_of
from tabletop.campaigns.models import Campaign
from tabletop.characters.access import owned_by
from tabletop.limits import MAX_CHARACTERS, MAX_IN_A_CAMPAIGN

MEMBERS_ONLY = "On this server you need an account, or an invitation from your GM."


def check_room_in(campaign: Campaign, more: int = 1) -> None:
    if campaign.characters.filter(deleted=None).count() + more > MAX_IN_A_CAMPAIGN:
        raise Refusal(f"A campaign can hold {MAX_IN_A_CAMPAIGN} characters and NPCs.")


def check_room_for(owner: Viewer) -> None:
    if owned_by(owner).filter(deleted=None).count() >= MAX_CHARACTERS:
        raise Refusal(f"You have {MAX_CHARACTERS} characters, which is the limit. Delete some.")


def may_keep_characters(by: Viewer) -> bool:
    """Where sign-up is closed, a visitor needs an invitation."""
    return bool(by.user_id or settings.SIGN_UP_OPEN or seats_of(by).exists())
