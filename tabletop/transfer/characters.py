"""Character files, out and in."""

import binascii
import json
from base64 import b64decode, b64encode
from io import BytesIO
from zipfile import is_zipfile

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from rulesets.core.errors import Refusal
from rulesets.core.files import character_file
from rulesets.core.files.attachments import MAX_HISTORY, Attachments
from rulesets.core.files.schema import schema as file_schema
from rulesets.core.library import Homebrew
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer, ensure_viewer
from tabletop.characters import portraits
from tabletop.characters.context import character_context
from tabletop.characters.models import Character
from tabletop.characters.visitors import makes_a_draft
from tabletop.history.commit import create
from tabletop.history.models import Audience, Change
from tabletop.hosting.rate_limits import limited
from tabletop.services.transfer import records
from tabletop.transfer import uploads
from tabletop.web.kit.downloads import download
from tabletop.web.kit.pages import Context, Notice, change, go, page, redraw, request_key
from tabletop.web.kit.screening import takes_a_file


def exported(character: Character) -> bytes:
    """With no secret roll, even for a GM: a character's file is for passing on."""
    shown = character.changes.exclude(entry__audience=Audience.SECRET).select_related("entry")
    changes = list(shown.order_by("-id")[:MAX_HISTORY])[::-1]
    data = character_file.written(character.subject) | {
        "library": [Homebrew._make(each)._asdict() for each in character.own_rules()["library"]],
        "history": [],
        "portrait": b64encode(portraits.jpeg_of(character) or b"").decode(),
    }
    while True:
        data["history"] = records.written(
            [each.entry for each in changes], [(each.text, each.price) for each in changes]
        )
        kept = {
            key: each for key, each in data.items() if each or key not in Attachments.model_fields
        }
        content = json.dumps(kept, ensure_ascii=False, indent=1).encode()
        if len(content) <= character_file.MAX_FILE_BYTES or not changes:
            return content
        # A file that import would refuse is no use, so the older half of the history goes.
        changes = changes[(len(changes) + 1) // 2 :]


@limited("export")
@require_safe
def export(request: HttpRequest, public_id: str) -> HttpResponse:
    character: Character = character_context(request, public_id)["character"]
    return download(exported(character), str(character), "json", "application/json")


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(file_schema(), content_type="application/schema+json")


def _portrait(attachments: Attachments) -> bytes | None:
    try:
        picture = b64decode(attachments.portrait)
    except (binascii.Error, ValueError):
        raise Refusal("“portrait” is not base64.") from None
    return uploads.portrait(picture) if picture else None


@transaction.atomic
def imported(viewer: Viewer, key: str, subject: Subject, attachments: Attachments) -> Character:
    character = create(viewer, key, subject, "Imported from a file")
    if character.imported:
        return character
    character.imported = True
    character.library = [
        [each.kind, each.key, each.definition, True] for each in attachments.library
    ]
    character.save(update_fields=["imported", "library"])
    portraits.store(character, _portrait(attachments))
    arrival = character.changes.get()
    name = subject.character.title
    past = [
        Change(entry=each, character=character, name=name, text=each.text, price=each.price)
        for each in records.restored(attachments.history)
    ]
    # Histories are in the order of their changes, and the arrival comes last.
    character.changes.all().delete()
    Change.objects.bulk_create(
        [*past, Change(entry=arrival.entry, character=character, name=name, text=arrival.text)]
    )
    return character


@page("transfer/character.html")
def form(request: HttpRequest) -> Context:
    return {}


@takes_a_file(character_file.MAX_FILE_BYTES)
@limited("import")
@makes_a_draft
@change
def receive(request: HttpRequest) -> HttpResponse:
    content = uploads.uploaded(request, character_file.MAX_FILE_BYTES)
    if is_zipfile(BytesIO(content)):
        raise Refusal("That is a ZIP file. A campaign's archive is imported under Campaigns.")
    try:
        subject, attachments = character_file.read_whole(content)
    except character_file.Unreadable as unreadable:
        faults = [message for _, message in unreadable.faults]
        return redraw(request, Notice("Nothing was imported.", refused=True), faults=faults)
    # Being free of budgets is for a GM to grant, in their own campaign.
    was_npc, subject.character.npc = subject.character.npc, False
    if not uploads.confirmed(request, previewed := uploads.digest(content)):
        _portrait(attachments)
        return redraw(
            request,
            Notice(),
            found=subject,
            attachments=attachments,
            was_npc=was_npc,
            previewed=previewed,
        )
    viewer = ensure_viewer(request)
    character = imported(viewer, request_key(request), subject, attachments)
    place = "sheet" if subject.character.finished else "builder"
    address = reverse(
        place, args=[character.public_id, *(["review"] if place == "builder" else [])]
    )
    return go(request, address, f"Imported {character}.")
