"""Character files, out and in."""

import binascii
import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from typing import Any
from zipfile import is_zipfile

from django.db import transaction

from rulesets.core.errors import Refusal
from rulesets.core.files import character_file
from rulesets.core.files.attachments import MAX_HISTORY, Attachments, HistoryRecord
from rulesets.core.library import Homebrew
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.characters import portraits
from tabletop.characters.access import owned_by
from tabletop.characters.models import Character
from tabletop.db.batches import AT_A_TIME
from tabletop.formats import pictures
from tabletop.formats.archive import whole_history
from tabletop.formats.archive.container import Part
from tabletop.history.events import Event
from tabletop.history.models import Audience, Change, Entry
from tabletop.services import builder
from tabletop.services.characters import open_character
from tabletop.services.saving import create
from tabletop.services.transfer import records
from tabletop.services.transfer.uploads import check_size

# Past this, a history is packed, and a file is not indented.
PLAIN_BYTES = 5_000_000
# What is spelt out of a packed history, for people and scripts to read.
LATEST = 200


def _history(changes: Iterable[Change]) -> Iterator[dict[str, Any]]:
    places: dict[int, int] = {}
    for place, each in enumerate(changes):
        places[each.entry_id] = place
        yield records.written(each.entry, each.text, each.price, places)


def _if_short(history: Iterable[dict[str, Any]]) -> list[dict[str, Any]] | None:
    kept, size = [], 0
    for each in history:
        kept.append(each)
        size += len(json.dumps(each))
        if size > PLAIN_BYTES:
            return None
    return kept


def _histories(character: Character, *, own: bool) -> dict[str, Any]:
    """A file is for passing on, so a GM's has no secret roll, nor what a player has whispered."""
    shown = character.changes.exclude(entry__audience=Audience.SECRET)
    shown = shown.filter(withheld=False) if own else shown.filter(entry__readers="")
    shown = shown.select_related("entry").defer("edits").order_by("id")
    few = shown.count() <= MAX_HISTORY
    if few and (history := _if_short(_history(shown.iterator(AT_A_TIME)))) is not None:
        return {"history": history}
    return {
        "history": _if_short(_history(list(shown.reverse()[:LATEST])[::-1])),
        "whole_history": whole_history.packed(_history(shown.iterator(AT_A_TIME))),
    }


def exported(character: Character, *, own: bool = True) -> bytes:
    attached = {
        "library": [Homebrew._make(each)._asdict() for each in character.own_rules()["library"]],
        **_histories(character, own=own),
        "portrait": b64encode(portraits.jpeg_of(character) or b"").decode(),
    }
    data = character_file.written(character.subject)
    data |= {key: each for key, each in attached.items() if each}
    content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    if len(content) > PLAIN_BYTES:
        return content
    return json.dumps(data, ensure_ascii=False, indent=1).encode()


def export(by: Viewer, public_id: str) -> tuple[Character, bytes]:
    character = open_character(by, public_id)
    return character, exported(character, own=character.right.owner)


@dataclass(frozen=True)
class Preview:
    subject: Subject
    attachments: Attachments
    history: Sequence[HistoryRecord] | Part[HistoryRecord]
    jpeg: bytes | None
    was_npc: bool


def _portrait(attachments: Attachments) -> bytes | None:
    try:
        picture = b64decode(attachments.portrait)
    except (binascii.Error, ValueError):
        raise Refusal("“portrait” is not base64.") from None
    return pictures.from_a_file(picture) if picture else None


def check_file(content: bytes) -> None:
    check_size(len(content), character_file.MAX_FILE_BYTES)
    if is_zipfile(BytesIO(content)):
        raise Refusal("That is a ZIP file. A campaign's archive is imported under Campaigns.")


def preview(content: bytes, *, any_size: bool = False) -> Preview:
    """Raises `Unreadable`, with every fault, for what is not a character file."""
    if not any_size:
        check_file(content)
    subject, attachments = character_file.read_whole(content, any_size=any_size)
    # Being free of budgets is for a GM to grant, in their own campaign.
    was_npc, subject.character.npc = subject.character.npc, False
    packed = attachments.whole_history
    history = whole_history.opened(packed) if packed else attachments.history
    return Preview(subject, attachments, history, _portrait(attachments), was_npc)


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

    def change(entry: Entry) -> Change:
        return Change(entry=entry, character=character, name=name, price=entry.price)

    # Histories are in the order of their changes, and the arrival comes last.
    character.changes.all().delete()
    records.restore(found.history, lambda _, entry: [change(entry)])
    change(arrival).save()
    return character


@transaction.atomic
def take_in_finished(by: Viewer, key: str, found: Preview) -> Character:
    """Ready to play. Unless it is legal, nothing is stored."""
    character = take_in(by, key, found)
    return builder.finish(by, sha256(key.encode()).hexdigest(), character.public_id).character


def namesakes(by: Viewer, found: Preview) -> list[Character]:
    """The viewer's own that the file may be a later version of."""
    name, game = found.subject.character.name, found.subject.game
    return list(owned_by(by).filter(system=game.slug, deleted=None, document__name=name)[:5])
