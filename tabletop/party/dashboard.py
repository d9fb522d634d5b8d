from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rulesets.core.subject import Subject
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.campaigns.views import at_the_table
from tabletop.characters.access import of_campaign
from tabletop.characters.models import Character, Petition
from tabletop.characters.portraits import jpeg_of
from tabletop.characters.shelf import DAYS_IN_THE_BIN
from tabletop.chronicle import story
from tabletop.encounters import waiting
from tabletop.history import visibility
from tabletop.party import cards, together
from tabletop.printing import pdf
from tabletop.printing.views import printed
from tabletop.site.limits import limited
from tabletop.site.pages import Context, page

RECENT = 8


def _cards(member: Member, characters: list[Character], by: str) -> list[cards.Card]:
    names = {(each.user_id, each.visitor): each.name for each in member.campaign.members.all()}
    drawn = [cards.card(each, names.get((each.owner_id, each.visitor), "")) for each in characters]
    # A player's own characters come first.
    return (
        cards.ordered(drawn, by)
        if by
        else sorted(drawn, key=lambda each: not each.character.right.owner)
    )


def _bin(member: Member) -> list[tuple[str, str]]:
    lately = timezone.now() - timedelta(days=DAYS_IN_THE_BIN)
    kept = member.campaign.characters.filter(owner=None, visitor="", deleted__gt=lately)
    return list(kept.order_by("-deleted").values_list("public_id", "document__name"))


@page("party/dashboard.html")
def dashboard(request: HttpRequest, campaign_id: str) -> Context:
    context = at_the_table(request, campaign_id)
    member: Member = context["member"]
    known, by = of_campaign(member), request.GET.get("sort", "")
    everyone = _cards(member, [each for each in known if not each.archived], by)
    players = [each for each in everyone if each.character.role == Character.Role.PLAYER]
    party = [each for each in players if each.character.approved]
    npcs = [each for each in everyone if each.character.role == Character.Role.NPC]
    mine = {each.pk: each for each in known if each.right.edits}
    petitions = Petition.objects.filter(character__in=mine).order_by("pk")
    recent = visibility.of_campaign(member, known).exclude(kind__in=("text", "build"))[:RECENT]
    return context | {
        "summons": waiting.fights([member]),
        "party": party,
        "arriving": [each for each in players if not each.character.approved],
        "npcs": npcs,
        "petitions": [(each, mine[each.character_id]) for each in petitions],
        "has_a_character": any(each.character.right.owner for each in players),
        "as_table": request.GET.get("view") == "table",
        "sort": by,
        "columns": cards.columns(party + npcs),
        "deleted": _bin(member) if member.gm else [],
        "harm": together.HARM,
        "awards": together.awards(member.campaign) if member.gm else [],
        "recent": visibility.shown(member, known, recent),
        "story": story.where_we_are(member.campaign),
    }


def _party(member: Member) -> list[Character]:
    return [each for each in of_campaign(member, archived=False) if each.in_the_party]


@page("party/summary.html")
def summary(request: HttpRequest, campaign_id: str) -> Context:
    context = at_the_table(request, campaign_id, gm=True)
    party = _cards(context["member"], _party(context["member"]), "Name")
    return context | {"party": party, "columns": cards.columns(party)}


@limited("party_pdf")
@require_safe
@never_cache
def all_sheets(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = seat(request, campaign_id, gm=True)
    campaign = member.campaign
    pages = [pdf.Page(each.subject, jpeg_of(each)) for each in _party(member)]
    blank = Subject(campaign.game, campaign.rules, campaign.game.new(campaign.rules))
    return printed(request, pages or [pdf.Page(blank, blank=True)], campaign.name)
