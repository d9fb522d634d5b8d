from django.http import HttpRequest, HttpResponse

from tabletop.services import campaigns
from tabletop.web.kit.viewer import viewer_of


def version(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """For a page that has no stream of its own."""
    text = campaigns.open_campaign(viewer_of(request), campaign_id).version
    return HttpResponse(text, content_type="text/plain", headers={"Cache-Control": "no-store"})
