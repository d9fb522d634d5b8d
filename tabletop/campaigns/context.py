from django.http import HttpRequest

from tabletop.campaigns.access import seat
from tabletop.web.kit.pages import Context


def campaign_context(request: HttpRequest, campaign_id: str, *, gm: bool = False) -> Context:
    """What every page of a campaign starts from."""
    member = seat(request, campaign_id, gm=gm)
    return {"member": member, "campaign": member.campaign, "game": member.campaign.game}
