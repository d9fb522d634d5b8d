"""Everyone in a campaign at once, as one member may know them."""

from dataclasses import dataclass

from django.db.models import QuerySet

from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import of_campaign, party_of
from tabletop.characters.models import Character, ConsentRequest, requests_of
from tabletop.db.prepared import prepared
from tabletop.history import visibility
from tabletop.services import reminders, story, undo

# A character, and the name of its player.
Played = tuple[Character, str]


@dataclass(frozen=True)
class Dashboard:
    member: Member
    everyone: list[Played]
    requests: list[tuple[ConsentRequest, Character]]
    # The GMs' own characters that are in the bin.
    deleted: list[Character]
    reminders: list[reminders.Reminder]
    recent: list[visibility.VisibleEntry]
    story: story.Outline | None


@prepared
def _members(campaign: int) -> QuerySet[Member]:
    return Member.objects.filter(campaign=campaign)


@prepared
def _deleted(campaign: int) -> QuerySet[Character]:
    kept = Character.objects.filter(campaign=campaign, owner=None, visitor="")
    return kept.exclude(deleted=None).order_by("-deleted")


def _with_players(member: Member, characters: list[Character]) -> list[Played]:
    names = {(each.user_id, each.visitor): each.name for each in _members(member.campaign_id)}
    return [(each, names.get((each.owner_id, each.visitor), "")) for each in characters]


def dashboard(by: Viewer, campaign_id: str) -> Dashboard:
    member = seat(by, campaign_id)
    known = of_campaign(member)
    mine = {each.pk: each for each in known if each.right.edits}
    recent = visibility.recent(member, known)
    return Dashboard(
        member,
        _with_players(member, [each for each in known if not each.archived]),
        [(each, mine[each.character_id]) for each in requests_of(list(mine), member.gm)],
        _deleted(member.campaign_id) if member.gm else [],
        reminders.in_campaign(member),
        undo.offered(by, recent, known) if member.gm else recent,
        story.where_we_are(member.campaign),
    )


def summary(by: Viewer, campaign_id: str) -> tuple[Member, list[Played]]:
    member = seat(by, campaign_id, gm=True)
    return member, _with_players(member, party_of(member))
