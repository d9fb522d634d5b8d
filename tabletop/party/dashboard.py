from datetime import timedelta

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rulesets.core.subject import Subject
from tabletop.campaigns.access import seat
from tabletop.campaigns.context import campaign_context
from tabletop.campaigns.models import Member
from tabletop.characters.access import of_campaign, party_of
from tabletop.characters.limits import DAYS_IN_THE_BIN
from tabletop.characters.models import Character, requests_of
from tabletop.characters.portraits import jpeg_of
from tabletop.chronicle import story
from tabletop.db.prepared import prepared
from tabletop.formats.pdf import sheets
from tabletop.history import visibility
from tabletop.hosting.rate_limits import limited
from tabletop.party import together
from tabletop.printing.responses import pdf_response
from tabletop.services import reminders
from tabletop.web.kit.pages import Context, page
from tabletop.web.party import cards


@prepared
def _members(campaign: int) -> QuerySet[Member]:
    return Member.objects.filter(campaign=campaign)


@prepared
def _deleted(campaign: int) -> QuerySet[Character]:
    kept = Character.objects.filter(campaign=campaign, owner=None, visitor="")
    return kept.exclude(deleted=None).order_by("-deleted")


def _cards(member: Member, characters: list[Character], by: str) -> list[cards.Card]:
    names = {(each.user_id, each.visitor): each.name for each in _members(member.campaign_id)}
    drawn = [cards.card(each, names.get((each.owner_id, each.visitor), "")) for each in characters]
    # A player's own characters come first.
    return (
        cards.ordered(drawn, by)
        if by
        else sorted(drawn, key=lambda each: not each.character.right.owner)
    )


def _bin(member: Member) -> list[tuple[str, str]]:
    lately = timezone.now() - timedelta(days=DAYS_IN_THE_BIN)
    return [
        (each.public_id, each.document["name"])
        for each in _deleted(member.campaign_id)
        if each.deleted and each.deleted > lately
    ]


@page("party/dashboard.html")
def dashboard(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id)
    member: Member = context["member"]
    known, by = of_campaign(member), request.GET.get("sort", "")
    everyone = _cards(member, [each for each in known if not each.archived], by)
    players = [each for each in everyone if each.character.role == Character.Role.PLAYER]
    party = [each for each in players if each.character.approved]
    npcs = [each for each in everyone if each.character.role == Character.Role.NPC]
    mine = {each.pk: each for each in known if each.right.edits}
    return context | {
        "reminders": reminders.of_fights([member]),
        "party": party,
        "arriving": [each for each in players if not each.character.approved],
        "npcs": npcs,
        "requests": [
            (each, mine[each.character_id]) for each in requests_of(list(mine), member.gm)
        ],
        "has_a_character": any(each.character.right.owner for each in players),
        "as_table": request.GET.get("view") == "table",
        "sort": by,
        "columns": cards.columns(party + npcs),
        "deleted": _bin(member) if member.gm else [],
        "harm": together.HARM,
        "awards": together.awards(member.campaign) if member.gm else [],
        "recent": visibility.recent(member, known),
        "story": story.where_we_are(member.campaign),
    }


@page("party/summary.html")
def summary(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id, gm=True)
    party = _cards(context["member"], party_of(context["member"]), "Name")
    return context | {"party": party, "columns": cards.columns(party)}


@limited("party_pdf")
@require_safe
@never_cache
def all_sheets(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = seat(request, campaign_id, gm=True)
    campaign = member.campaign
    pages = [sheets.Page(each.subject, jpeg_of(each)) for each in party_of(member)]
    blank = Subject.blank(campaign.game, campaign.rules)
    return pdf_response(request, pages or [sheets.Page(blank, blank=True)], campaign.name)
