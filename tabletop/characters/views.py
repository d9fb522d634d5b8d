"""One character's sheet and portrait."""

from django.conf import settings
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rulesets.core.fields import Text
from rulesets.core.shape import MAX_PAGE
from tabletop.accounts.viewer import viewer_of
from tabletop.characters import portraits
from tabletop.characters.access import find
from tabletop.characters.context import character_context
from tabletop.characters.models import Character
from tabletop.characters.rights import Level
from tabletop.history.record import note
from tabletop.hosting.rate_limits import limited
from tabletop.services import reminders
from tabletop.web.kit.links import link
from tabletop.web.kit.pages import Context, Notice, change, page
from tabletop.web.kit.screening import takes_a_file


@page("characters/sheet.html")
def sheet(request: HttpRequest, public_id: str) -> Context:
    context = character_context(request, public_id, Level.READ)
    character: Character = context["character"]
    offered = character.handover and character.right.gm
    return context | {
        "reminders": reminders.of_fights([member]) if (member := character.right.member) else [],
        "handover": link(request, reverse("handover", args=[character.handover]))
        if offered
        else None,
        "gm_notes": Text("gm_notes", "Only GMs see these", character.gm_notes, limit=MAX_PAGE)
        if character.right.gm
        else None,
    }


@require_safe
@cache_control(private=True, max_age=settings.A_YEAR, immutable=True)
def portrait(request: HttpRequest, public_id: str) -> HttpResponse:
    jpeg = portraits.jpeg_of(find(viewer_of(request), public_id, Level.NAME))
    if jpeg is None:
        raise Http404
    return HttpResponse(jpeg, content_type="image/jpeg")


@takes_a_file(portraits.MAX_BYTES)
@limited("portrait")
@change
def set_portrait(request: HttpRequest, public_id: str) -> Notice:
    viewer, upload = viewer_of(request), request.FILES.get("portrait")
    find(viewer, public_id)
    if not upload and "remove" not in request.POST:
        return Notice("Choose a picture first.", refused=True)
    jpeg = portraits.to_jpeg(upload, upload.size or 0) if upload else None
    text = "Changed the portrait" if jpeg else "Removed the portrait"
    with transaction.atomic():
        # Again, to lock it now that the slow work is done.
        character = find(viewer, public_id)
        portraits.store(character, jpeg)
        note(viewer, character, text)
        # Players see a revealed NPC's portrait, though not its history.
        character.touch()
    return Notice(f"{text}.")
