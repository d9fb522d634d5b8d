"""Answering a request with a PDF."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse

from tabletop.characters.models import Character
from tabletop.characters.portraits import jpeg_of
from tabletop.formats.pdf import sheets
from tabletop.web.kit.downloads import download


def _paper(request: HttpRequest) -> str:
    paper = request.GET.get("paper", "").lower()
    return paper if paper in sheets.PAPERS else "a4"


def pdf_response(request: HttpRequest, pages: Sequence[sheets.Page], name: str) -> HttpResponse:
    content = sheets.render(pages, _paper(request)).content
    return download(content, name, "pdf", "application/pdf", save=False)


def sheet_response(
    request: HttpRequest, character: Character, *, shared: bool = False
) -> HttpResponse:
    page = sheets.Page(character.subject, jpeg_of(character), shared=shared)
    return pdf_response(request, [page], str(character))
