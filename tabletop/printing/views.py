from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rulesets.core.subject import Subject
from tabletop.accounts.viewer import viewer_of
from tabletop.characters.access import find
from tabletop.characters.rights import Level
from tabletop.formats.pdf import sheets
from tabletop.hosting.rate_limits import limited
from tabletop.printing.responses import pdf_response, sheet_response
from tabletop.site.games import game_or_404


@limited("pdf")
@require_safe
@never_cache
def sheet(request: HttpRequest, public_id: str) -> HttpResponse:
    return sheet_response(request, find(viewer_of(request), public_id, Level.READ))


@limited("pdf")
@require_safe
def blank(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    subject = Subject.blank(game, game.defaults)
    return pdf_response(request, [sheets.Page(subject, blank=True)], f"{game.name} blank sheet")
