from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rulesets.core.subject import Subject
from tabletop.accounts.viewer import viewer_of
from tabletop.characters.access import find
from tabletop.characters.portraits import jpeg_of
from tabletop.characters.rights import Level
from tabletop.printing import pdf
from tabletop.site.views import game_or_404


def paper_of(request: HttpRequest) -> str:
    paper = request.GET.get("paper", "").lower()
    return paper if paper in pdf.PAPERS else "a4"


def as_download(content: bytes, name: str) -> HttpResponse:
    filename = f"{slugify(name, allow_unicode=True)[:60] or 'sheet'}.pdf"
    headers = {"Content-Disposition": content_disposition_header(False, filename) or ""}
    return HttpResponse(content, content_type="application/pdf", headers=headers)


def printed(request: HttpRequest, pages: Sequence[pdf.Page], name: str) -> HttpResponse:
    return as_download(pdf.render(pages, paper_of(request)).content, name)


@require_safe
@never_cache
def sheet(request: HttpRequest, public_id: str) -> HttpResponse:
    character = find(viewer_of(request), public_id, Level.READ)
    return printed(request, [pdf.Page(character.subject, jpeg_of(character))], str(character))


@require_safe
def blank(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    subject = Subject(game, game.defaults, game.new(game.defaults))
    return printed(request, [pdf.Page(subject, blank=True)], f"{game.name} blank sheet")
