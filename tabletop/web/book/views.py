from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tabletop.services import book
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.downloads import download
from tabletop.web.kit.guards import limited
from tabletop.web.kit.pages import Context, page
from tabletop.web.kit.viewer import viewer_of


def _wanted(request: HttpRequest, campaign_id: str) -> book.Wanted:
    return book.Wanted(campaign_id, request.GET.get("thread", ""), "public" in request.GET)


@page("book/book.html")
def offer(request: HttpRequest, campaign_id: str) -> Context:
    wanted = _wanted(request, campaign_id)
    found = book.contents(viewer_of(request), wanted)
    return campaign_context(found.member) | {"contents": found, "wanted": wanted}


@limited("book")
@require_safe
def pdf(request: HttpRequest, campaign_id: str, volume: int) -> HttpResponse:
    wanted, paper = _wanted(request, campaign_id), request.GET.get("paper", "")
    title, content = book.pdf(viewer_of(request), wanted, volume, paper)
    return download(content, title, "pdf", "application/pdf", save=False)


@limited("book")
@require_safe
def text(request: HttpRequest, campaign_id: str, form: str) -> HttpResponse:
    title, content = book.text(viewer_of(request), _wanted(request, campaign_id), form)
    suffix = "md" if form == "markdown" else "txt"
    return download(content, title, suffix, "text/plain; charset=utf-8")
