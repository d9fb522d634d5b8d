from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tabletop.services import printing
from tabletop.web.kit.downloads import download
from tabletop.web.kit.guards import limited, unlisted
from tabletop.web.kit.viewer import viewer_of


def paper_of(request: HttpRequest) -> str:
    return request.GET.get("paper", "")


def shown(pdf: printing.Pdf) -> HttpResponse:
    return download(pdf.content, pdf.name, "pdf", "application/pdf", save=False)


@limited("pdf")
@require_safe
@never_cache
def sheet(request: HttpRequest, public_id: str) -> HttpResponse:
    return shown(printing.sheet(viewer_of(request), public_id, paper_of(request)))


@unlisted
@limited("pdf")
@require_safe
@never_cache
def shared(request: HttpRequest, token: str) -> HttpResponse:
    return shown(printing.shared(token, paper_of(request)))


@limited("pdf")
@require_safe
def blank(request: HttpRequest, slug: str) -> HttpResponse:
    return shown(printing.blank(slug, paper_of(request)))


@limited("party_pdf")
@require_safe
@never_cache
def party(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return shown(printing.party(viewer_of(request), campaign_id, paper_of(request)))
