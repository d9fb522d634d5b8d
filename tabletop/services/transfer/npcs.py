"""A character file, brought into a campaign as an NPC."""

from django.db import transaction

from rulesets.core.errors import Refusal
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.characters import portraits
from tabletop.characters.models import Character
from tabletop.services import npcs
from tabletop.services.transfer import characters


def preview(by: Viewer, campaign_id: str, content: bytes) -> tuple[Subject, bytes | None]:
    """Under the campaign's rules, and its portrait. Raises `Unreadable` as any character file."""
    campaign, found = seat(by, campaign_id, gm=True).campaign, characters.preview(content)
    if found.subject.game is not campaign.game:
        games = f"{found.subject.game.name}, and this campaign is of {campaign.game.name}"
        raise Refusal(f"That character is for {games}.")
    character = found.subject.character.model_copy(update={"npc": True})
    return Subject(campaign.game, campaign.rules, character), found.jpeg


def take_in(by: Viewer, key: str, campaign_id: str, content: bytes) -> Character:
    """Hidden, and without its history. One that cannot be finished is left as a draft."""
    subject, jpeg = preview(by, campaign_id, content)
    with transaction.atomic():
        member = seat(by, campaign_id, gm=True)
        if earlier := npcs.made_by(member, key):
            return earlier[0]
        ready = subject.character.finished or not subject.audit.faults
        [npc] = npcs.create(member, key, [subject], hidden=True, ready=ready, imported=True)
        portraits.store(npc, jpeg)
        return npc
