"""One character's sheet and portrait."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tabletop.accounts.viewer import viewer_of
from tabletop.characters import portraits
from tabletop.characters.access import find
from tabletop.characters.controls import controls_for
from tabletop.history.commit import record
from tabletop.site.ids import public_id as fresh_key
from tabletop.site.pages import Context, Notice, change, page
from tabletop.site.views import A_YEAR


def about(request: HttpRequest, public_id: str) -> Context:
    """What every page of a character starts from."""
    character = find(viewer_of(request), public_id)
    return {
        "character": character,
        "subject": character.subject,
        "game": character.subject.game,
        "controls": controls_for(character),
    }


@page("characters/sheet.html")
def sheet(request: HttpRequest, public_id: str) -> Context:
    return about(request, public_id)


@require_safe
@cache_control(private=True, max_age=A_YEAR, immutable=True)
def portrait(request: HttpRequest, public_id: str) -> HttpResponse:
    jpeg = portraits.jpeg_of(find(viewer_of(request), public_id))
    if jpeg is None:
        raise Http404
    return HttpResponse(jpeg, content_type="image/jpeg")


@change
def set_portrait(request: HttpRequest, public_id: str) -> Notice:
    viewer, upload = viewer_of(request), request.FILES.get("portrait")
    character = find(viewer, public_id)
    if not upload and "remove" not in request.POST:
        return Notice("Choose a picture first.", refused=True)
    jpeg = portraits.to_jpeg(upload, upload.size or 0) if upload else None
    text = "Changed the portrait" if jpeg else "Removed the portrait"
    with transaction.atomic():
        portraits.store(character, jpeg)
        record(viewer, fresh_key(), character, [], kind="note", text=text)
    return Notice(f"{text}.")
