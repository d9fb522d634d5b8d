"""A new campaign, with its GM and its stash."""

from rulesets.core.errors import Refusal
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seats_of
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.history.record import announce

MAX_CAMPAIGNS = 100


def create_campaign(viewer: Viewer, name: str, slug: str, key: str = "") -> Member:
    if seats_of(viewer).filter(role=Member.Role.HEAD).count() >= MAX_CAMPAIGNS:
        raise Refusal(f"You run {MAX_CAMPAIGNS} campaigns, which is the limit.")
    campaign = Campaign.objects.create(name=name, system=slug)
    member = campaign.members.create(
        user_id=viewer.user_id, name=viewer.name, role=Member.Role.HEAD
    )
    game = campaign.game
    stash = game.load({"name": "the party stash", "npc": True, "items": [], "committed": {}})
    approved = {"role": Character.Role.STASH, "standing": Character.Standing.APPROVED}
    Character.of(Subject(game, game.defaults, stash), campaign=campaign, **approved).save()
    announce(member, f"Started the campaign {name}", key)
    return member
