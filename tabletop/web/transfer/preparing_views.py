"""Packs out and in, and a character file as an NPC."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from rulesets.core.discovery import games
from rulesets.core.files import character_file
from tabletop.formats import packs
from tabletop.formats.creature_cards import card
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services.campaigns import open_campaign
from tabletop.services.shelf import contents
from tabletop.services.transfer import npcs
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.downloads import download
from tabletop.web.kit.guards import limited
from tabletop.web.kit.pages import Context, Notice, change, go, page, redraw
from tabletop.web.kit.viewer import viewer_and_key, viewer_of
from tabletop.web.transfer.uploads import confirmed, digest, uploaded
from tabletop.web.transfer.views import NOTHING_IMPORTED


@login_required
@limited("export")
@require_safe
def export_pack(request: HttpRequest) -> HttpResponse:
    content = contents.export(viewer_of(request), request.GET.getlist("thing"))
    return download(content, "tabletop pack", "json", "application/json")


@page("transfer/pack.html")
def import_pack(request: HttpRequest, campaign_id: str) -> Context:
    return campaign_context(open_campaign(viewer_of(request), campaign_id, gm=True))


@takes_a_file(packs.MAX_BYTES)
@limited("import")
@change
def receive_pack(request: HttpRequest, campaign_id: str) -> HttpResponse:
    by, key = viewer_and_key(request)
    open_campaign(by, campaign_id, gm=True)
    found = contents.preview(by, content := uploaded(request))
    if not confirmed(request, previewed := digest(content, *map(str.encode, found.outcomes))):
        return redraw(request, Notice(), found=found, previewed=previewed, games=games())
    words = packs.in_words(contents.take_in(by, key, found))
    return go(request, reverse("shelf", args=[campaign_id]), f"On your shelf: {words}.")


@page("transfer/npc.html")
def import_npc(request: HttpRequest, campaign_id: str) -> Context:
    return campaign_context(open_campaign(viewer_of(request), campaign_id, gm=True))


@takes_a_file(character_file.MAX_FILE_BYTES)
@limited("import")
@change
def receive_npc(request: HttpRequest, campaign_id: str) -> HttpResponse:
    (by, key), content = viewer_and_key(request), uploaded(request)
    try:
        if confirmed(request, previewed := digest(content)):
            npc = npcs.take_in(by, key, campaign_id, content)
            return go(request, reverse("npcs", args=[campaign_id]), f"Imported {npc}.")
        found, _ = npcs.preview(by, campaign_id, content)
    except character_file.Unreadable as unreadable:
        return redraw(request, NOTHING_IMPORTED, faults=[why for _, why in unreadable.faults])
    return redraw(request, Notice(), found=found, card=card(found), previewed=previewed)
