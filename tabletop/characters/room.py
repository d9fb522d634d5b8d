"""Whether there is room for another character."""

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign
from tabletop.characters.access import owned_by
from tabletop.limits import MAX_CHARACTERS, MAX_IN_A_CAMPAIGN


def check_room_in(campaign: Campaign, more: int = 1) -> None:
    if campaign.characters.filter(deleted=None).count() + more > MAX_IN_A_CAMPAIGN:
        raise Refusal(f"A campaign can hold {MAX_IN_A_CAMPAIGN} characters and NPCs.")


def check_room_for(owner: Viewer) -> None:
    if owned_by(owner).filter(deleted=None).count() >= MAX_CHARACTERS:
        raise Refusal(f"You have {MAX_CHARACTERS} characters, which is the limit. Delete some.")
