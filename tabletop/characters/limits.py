"""How many characters there may be, and how long they are kept."""

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign
from tabletop.characters.access import owned_by

DAYS_IN_THE_BIN = 30

DAYS_A_DRAFT_IS_KEPT = 90

MAX_CHARACTERS = 500

MAX_IN_A_CAMPAIGN = 500


def check_room_in(campaign: Campaign, more: int = 1) -> None:
    if campaign.characters.filter(deleted=None).count() + more > MAX_IN_A_CAMPAIGN:
        raise Refusal(f"A campaign can hold {MAX_IN_A_CAMPAIGN} characters and NPCs.")


def check_room_for(owner: Viewer) -> None:
    if owned_by(owner).filter(deleted=None).count() >= MAX_CHARACTERS:
        raise Refusal(f"You have {MAX_CHARACTERS} characters, which is the limit. Delete some.")
