"""What every page of a campaign, or of a character, starts from."""

from tabletop.campaigns.models import Member
from tabletop.characters.models import Character
from tabletop.web.kit.controls import controls_for
from tabletop.web.kit.pages import Context


def campaign_context(member: Member) -> Context:
    return {"member": member, "campaign": member.campaign, "game": member.campaign.game}


def character_context(character: Character) -> Context:
    return {
        "member": character.right.member,
        "character": character,
        "subject": character.subject,
        "game": character.subject.game,
        "controls": controls_for(character),
    }
