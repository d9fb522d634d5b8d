"""My Characters, and one character's sheet and portrait."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from tabletop.formats import pictures
from tabletop.hosting.body_limits import takes_a_file
from tabletop.limits import DAYS_IN_THE_BIN
from tabletop.services import characters, portraits, printing, reminders
from tabletop.web.kit.context import character_context
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.forms import answers_of, click_of, query_of
from tabletop.web.kit.guards import limited, makes_a_draft
from tabletop.web.kit.links import link
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("characters/list.html")
def my_characters(request: HttpRequest) -> Context:
    by, query, shelf = viewer_of(request), query_of(request), request.GET.get("shelf", "")
    return {
        "reminders": reminders.waiting_for(by),
        "query": query,
        "shelf": shelf if shelf in characters.SHELVES else "active",
        "shelves": characters.shelves(by, query),
        "names": characters.SHELVES,
        "days": DAYS_IN_THE_BIN,
    }


@page("characters/sheet.html")
def sheet(request: HttpRequest, public_id: str) -> Context:
    found = characters.sheet(viewer_of(request), public_id)
    handover = found.handover and link(request, reverse("handover", args=[found.handover]))
    more = {"handover": handover, "unprintable": printing.unprintable([found.character.subject])}
    return character_context(found.character) | vars(found) | more


@change
def write_gm_notes(request: HttpRequest, public_id: str) -> Notice:
    (by, key), typed = viewer_and_key(request), click_of(request)
    return Notice(characters.write_gm_notes(by, key, public_id, typed.value, typed.previous))


@require_safe
@cache_control(private=True, max_age=settings.A_YEAR, immutable=True)
def portrait(request: HttpRequest, public_id: str) -> HttpResponse:
    jpeg = portraits.portrait(viewer_of(request), public_id)
    return HttpResponse(jpeg, content_type="image/jpeg")


@takes_a_file(pictures.MAX_BYTES)
@limited("portrait")
@change
def set_portrait(request: HttpRequest, public_id: str) -> Notice:
    upload = request.FILES.get("portrait")
    picture = upload.read() if upload else None if "clear" in request.POST else b""
    return Notice(f"{portraits.choose(*viewer_and_key(request), public_id, picture)}.")


@require_safe
@never_cache
def uncropped(request: HttpRequest, public_id: str) -> HttpResponse:
    jpeg = portraits.uncropped(viewer_of(request), public_id)
    return HttpResponse(jpeg, content_type="image/jpeg")


@dialog
def ask_to_crop(request: HttpRequest, public_id: str) -> Dialog:
    question = portraits.ask_to_crop(viewer_of(request), public_id)
    return Dialog(question, template="builder/crop.html", more=public_id)


@limited("portrait")
@change
def crop(request: HttpRequest, public_id: str) -> Notice:
    return Notice(f"{portraits.crop(*viewer_and_key(request), public_id, answers_of(request))}.")


@makes_a_draft
@change
def duplicate(request: HttpRequest, public_id: str) -> Notice:
    return Notice(f"Made {characters.duplicate(*viewer_and_key(request), public_id)}.")


@change
def archive(request: HttpRequest, public_id: str) -> Notice:
    character = characters.archive(*viewer_and_key(request), public_id)
    verb = "Put away" if character.subject.character.npc else "Archived"
    return Notice(f"{verb} {character}.", undo=reverse("restore", args=[public_id]))


@change
def delete(request: HttpRequest, public_id: str) -> Notice | HttpResponse:
    character = characters.delete(*viewer_and_key(request), public_id)
    if character.kept and character.campaign:
        news = f"Deleted {character}. You can bring it back from the foot of this page."
        return go(request, reverse("dashboard", args=[character.campaign.public_id]), news)
    return Notice(f"Deleted {character}.", undo=reverse("restore", args=[public_id]))


@change
def restore(request: HttpRequest, public_id: str) -> Notice:
    return Notice(f"{characters.restore(*viewer_and_key(request), public_id)} is back.")
