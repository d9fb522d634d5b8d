"""Downloads and imports: a character, a campaign, a library and an account."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from rulesets.core.files import character_file
from rulesets.core.files.schema import schema as file_schema
from rulesets.core.library import kinds
from tabletop.errors import Stale
from tabletop.formats.archive import shapes
from tabletop.formats.spreadsheet import reading, writing
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services.campaigns import open_campaign
from tabletop.services.characters import open_character
from tabletop.services.transfer import account, campaigns, characters, library, updates
from tabletop.web.kit.context import campaign_context, character_context
from tabletop.web.kit.downloads import download
from tabletop.web.kit.guards import limited, makes_a_draft
from tabletop.web.kit.notices import notice_of
from tabletop.web.kit.pages import Context, Notice, change, go, page, redraw
from tabletop.web.kit.viewer import ensure_viewer, request_key, viewer_and_key, viewer_of
from tabletop.web.transfer.uploads import confirmed, digest, digest_of, uploaded, uploaded_file

HEADING = "heading:"
CSV = "text/csv; charset=utf-8"
NOTHING_IMPORTED = Notice("Nothing was imported.", refused=True)


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(file_schema(), content_type="application/schema+json")


@limited("export")
@require_safe
def export_character(request: HttpRequest, public_id: str) -> HttpResponse:
    character, content = characters.export(viewer_of(request), public_id)
    return download(content, str(character), "json", "application/json")


@page("transfer/character.html")
def import_character(request: HttpRequest) -> Context:
    return {}


@takes_a_file(character_file.MAX_FILE_BYTES)
@limited("import")
@makes_a_draft
@change
def receive_character(request: HttpRequest) -> HttpResponse:
    try:
        found = characters.preview(content := uploaded(request))
    except character_file.Unreadable as unreadable:
        return redraw(request, NOTHING_IMPORTED, faults=[why for _, why in unreadable.faults])
    if not confirmed(request, previewed := digest(content)):
        more = {
            "attachments": found.attachments,
            "history": found.history,
            "was_npc": found.was_npc,
            "namesakes": characters.namesakes(viewer_of(request), found),
        }
        return redraw(request, Notice(), found=found.subject, previewed=previewed, **more)
    character = characters.take_in(ensure_viewer(request), request_key(request), found)
    if found.subject.character.finished:
        address = reverse("sheet", args=[character.public_id])
    else:
        address = reverse("builder", args=[character.public_id, "review"])
    return go(request, address, f"Imported {character}.")


@page("transfer/update.html")
def update_character(request: HttpRequest, public_id: str) -> Context:
    return character_context(open_character(viewer_of(request), public_id))


@takes_a_file(character_file.MAX_FILE_BYTES)
@limited("import")
@change
def receive_update(request: HttpRequest, public_id: str) -> Notice | HttpResponse:
    (by, key), content, notice = viewer_and_key(request), uploaded(request), Notice()
    try:
        if seen := request.POST.get("confirm"):
            try:
                return notice_of(request, updates.update(by, key, public_id, content, seen))
            except Stale as stale:
                notice = Notice(str(stale), refused=True)
        return redraw(request, notice, found=updates.preview(by, public_id, content))
    except character_file.Unreadable as unreadable:
        return redraw(request, NOTHING_IMPORTED, faults=[why for _, why in unreadable.faults])


@limited("archive")
@require_safe
def export_campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign, content = campaigns.export(viewer_of(request), campaign_id)
    return download(content, campaign.name, "zip", "application/zip")


@page("transfer/campaign.html")
def import_campaign(request: HttpRequest) -> Context:
    return {}


@takes_a_file(shapes.MAX_BYTES)
@limited("import")
@change
def receive_campaign(request: HttpRequest) -> HttpResponse:
    found = campaigns.preview(viewer_of(request), file := uploaded_file(request))
    if not confirmed(request, previewed := digest_of(file)):
        return redraw(request, Notice(), found=found, previewed=previewed)
    campaign = campaigns.take_in(*viewer_and_key(request), found).campaign
    return go(request, reverse("hand_back", args=[campaign.public_id]), f"Imported {campaign}.")


@limited("export")
@require_safe
def export_library(request: HttpRequest, campaign_id: str) -> HttpResponse:
    by = viewer_of(request)
    if "template" in request.GET:
        return download(library.template(by, campaign_id), "library template", "csv", CSV)
    campaign, content = library.export(by, campaign_id)
    return download(content, f"{campaign} library", "csv", CSV)


@page("transfer/library.html")
def import_library(request: HttpRequest, campaign_id: str) -> Context:
    member = open_campaign(viewer_of(request), campaign_id, gm=True)
    game = member.campaign.game
    return campaign_context(member) | {"kinds": kinds(game), "columns": writing.columns(game)}


@takes_a_file(reading.MAX_BYTES)
@limited("import")
@change
def receive_library(request: HttpRequest, campaign_id: str) -> HttpResponse:
    content, kind = uploaded(request), request.POST.get("kind", "item")
    chosen = {
        name.removeprefix(HEADING): str(column)
        for name, column in request.POST.items()
        if name.startswith(HEADING)
    }
    # Leaving a column out is the same whether that was chosen or only shown.
    placed = [f"{heading}={column}".encode() for heading, column in chosen.items() if column]
    sure = confirmed(request, previewed := digest(content, kind.encode(), *sorted(placed)))
    if sure:
        found = library.take_in(*viewer_and_key(request), campaign_id, content, kind, chosen)
    else:
        found = library.preview(viewer_of(request), campaign_id, content, kind, chosen)
    if sure and not found.sheet.faults:
        return go(request, reverse("library", args=[campaign_id]), f"Imported {found.in_words}.")
    notice = NOTHING_IMPORTED if found.sheet.faults else Notice()
    return redraw(request, notice, previewed=previewed, **vars(found))


@login_required
@limited("archive")
@require_safe
def export_account(request: HttpRequest) -> HttpResponse:
    by = viewer_of(request)
    return download(account.export(by), f"tabletop {by.name}", "zip", "application/zip")
