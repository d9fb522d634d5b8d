"""The dashboard, and the party's summary for printing."""

from django.http import HttpRequest

from tabletop.characters.models import Character
from tabletop.services import party, printing, together
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.pages import Context, page
from tabletop.web.kit.viewer import viewer_of
from tabletop.web.party import cards


@page("party/dashboard.html")
def dashboard(request: HttpRequest, campaign_id: str) -> Context:
    found, sort = party.dashboard(viewer_of(request), campaign_id), request.GET.get("sort", "")
    everyone = cards.ordered([cards.card(*each) for each in found.everyone], sort)
    players = [each for each in everyone if each.character.role == Character.Role.PLAYER]
    approved = [each for each in players if each.character.approved]
    npcs = [each for each in everyone if each.character.role == Character.Role.NPC]
    drawn = {
        "party": approved,
        "arriving": [each for each in players if not each.character.approved],
        "npcs": npcs,
        "has_a_character": any(each.character.right.owner for each in players),
        "as_table": request.GET.get("view") == "table",
        "sort": sort,
        "columns": cards.columns(approved + npcs),
        "harm": together.HARM,
        "awards": together.awards(found.member.campaign) if found.member.gm else [],
    }
    return campaign_context(found.member) | vars(found) | drawn


@page("party/summary.html")
def summary(request: HttpRequest, campaign_id: str) -> Context:
    member, played = party.summary(viewer_of(request), campaign_id)
    drawn = cards.ordered([cards.card(*each) for each in played], cards.NAME)
    unprintable = printing.unprintable(character.subject for character, _ in played)
    more = {"party": drawn, "columns": cards.columns(drawn), "unprintable": unprintable}
    return campaign_context(member) | more
