"""A character's Share page, and what anyone with a link can read."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rulesets.core.inputs import changed
from rulesets.core.words import dotted
from tabletop.services import printing, sharing
from tabletop.web.kit.addresses import shareable
from tabletop.web.kit.context import character_context
from tabletop.web.kit.guards import unlisted
from tabletop.web.kit.links import link
from tabletop.web.kit.pages import Context, Notice, change, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("sharing/share.html")
def share(request: HttpRequest, public_id: str) -> Context:
    found = sharing.sharing_of(viewer_of(request), public_id)
    shared = found.token and link(request, reverse("shared_sheet", args=[found.token]))
    return character_context(found.character) | {"may_share": found.may_share, "link": shared}


@change
def set_link(request: HttpRequest, public_id: str) -> Notice:
    entry = sharing.set_link(*viewer_and_key(request), public_id, revoke="revoke" in request.POST)
    return Notice(entry.text)


@change
def share_notes(request: HttpRequest, public_id: str) -> Notice:
    sharing.share_notes(*viewer_and_key(request), public_id, shown=(on := "notes" in request.POST))
    return Notice(f"The link {'shows' if on else 'leaves out'} your notes.")


@unlisted
@page("sharing/sheet.html")
def sheet(request: HttpRequest, token: str) -> Context:
    found, picture = sharing.shared_sheet(token), reverse("shared_portrait", args=[token])
    character, subject = found.character, found.subject
    return {
        "token": token,
        "subject": subject,
        "game": subject.game,
        "doubts": found.doubts,
        "unprintable": printing.unprintable([subject]),
        "house_rules": changed(subject.rules.switches),
        "preview": dotted(subject.game.name, subject.summary, subject.audit.status.capitalize()),
        "picture": picture if character.portrait_version else "",
        "picture_url": shareable(request, picture),
    }


@unlisted
@require_safe
@never_cache
def portrait(request: HttpRequest, token: str) -> HttpResponse:
    return HttpResponse(sharing.shared_portrait(token), content_type="image/jpeg")


@unlisted
@page("sharing/roll.html")
def roll(request: HttpRequest, entry_id: str) -> Context:
    return vars(sharing.shared_roll(viewer_of(request), entry_id))
