"""Character files, out and in."""

import binascii
import json
from base64 import b64decode, b64encode
from dataclasses import dataclass
from io import BytesIO
from zipfile import is_zipfile

from django.db import transaction

from rulesets.core.errors import Refusal
from rulesets.core.files import character_file
from rulesets.core.files.attachments import MAX_HISTORY, Attachments
from rulesets.core.library import Homebrew
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.characters import portraits
from tabletop.characters.models import Character
from tabletop.formats import pictures
from tabletop.history.events import Event
from tabletop.history.models import Audience, Change
from tabletop.services.characters import open_character
from tabletop.services.saving import create
from tabletop.services.transfer import records
from tabletop.services.transfer.uploads import check_size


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


def export(by: Viewer, public_id: str) -> tuple[Character, bytes]:
    character = open_character(by, public_id)
    return character, exported(character)


@dataclass(frozen=True)
class Preview:
    subject: Subject
    attachments: Attachments
    jpeg: bytes | None
    was_npc: bool


def _portrait(attachments: Attachments) -> bytes | None:
    try:
        picture = b64decode(attachments.portrait)
    except (binascii.Error, ValueError):
        raise Refusal("“portrait” is not base64.") from None
    return pictures.from_a_file(picture) if picture else None


def preview(content: bytes) -> Preview:
    """Raises `Unreadable`, with every fault, for what is not a character file."""
    check_size(content, character_file.MAX_FILE_BYTES)
    if is_zipfile(BytesIO(content)):
        raise Refusal("That is a ZIP file. A campaign's archive is imported under Campaigns.")
    subject, attachments = character_file.read_whole(content)
    # Being free of budgets is for a GM to grant, in their own campaign.
    was_npc, subject.character.npc = subject.character.npc, False
    return Preview(subject, attachments, _portrait(attachments), was_npc)


@transaction.atomic
def take_in(by: Viewer, key: str, found: Preview) -> Character:
    character, attachments = create(by, key, found.subject, Event.IMPORTED.of()), found.attachments
    if character.imported:
        return character
    character.imported = True
    character.library = [
        [each.kind, each.key, each.definition, True] for each in attachments.library
    ]
    character.save(update_fields=["imported", "library"])
    portraits.store(character, found.jpeg)
    arrival, name = character.changes.get().entry, found.subject.character.title
    # Histories are in the order of their changes, and the arrival comes last.
    character.changes.all().delete()
    Change.objects.bulk_create(
        Change(entry=each, character=character, name=name, price=each.price)
        for each in (*records.restored(attachments.history), arrival)
    )
    return character
