"""An archive into a new campaign, whose GM then hands the characters back to their players."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from lzma import LZMAError
from math import isfinite
from typing import TypeVar
from zipfile import BadZipFile, ZipFile

from django.db import transaction
from pydantic import ValidationError

from rulesets.core import file, library
from rulesets.core.discovery import games
from rulesets.core.errors import Refusal
from rulesets.core.fights.state import MAX_FIGHTERS, Fight
from rulesets.core.ruleset import Ruleset
from rulesets.core.shape import MAX_NUMBER
from rulesets.core.shape_errors import explain
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.creating import create_campaign
from tabletop.campaigns.models import Campaign, LibraryEntry, Member
from tabletop.characters import portraits
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.db.storable import UNSTORABLE
from tabletop.encounters.models import Call
from tabletop.encounters.viewpoint import character_id
from tabletop.history.models import Change, Entry
from tabletop.history.record import announce
from tabletop.transfer import records, uploads
from tabletop.transfer.archive import (
    FORMAT,
    MAIN_FILE,
    MAX_BYTES,
    Archive,
    FightRecord,
    portrait_file,
)

T = TypeVar("T")


@dataclass(frozen=True)
class Opened:
    archive: Archive
    game: Ruleset
    subjects: dict[str, Subject]
    pictures: dict[str, bytes]


def _files(content: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(BytesIO(content)) as zipped:
            # Reading stops at the size that an entry declares, so this bounds the work.
            if sum(each.file_size for each in zipped.infolist()) > MAX_BYTES:
                raise Refusal(
                    f"Unpacked, the archive is over the limit of {MAX_BYTES // 10**6} MB."
                )
            return {name: zipped.read(name) for name in set(zipped.namelist())}
    except (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError, OSError):
        raise Refusal("That is not a whole campaign archive. Export it again, as a .zip.") from None


def _check_storable(data: object) -> None:
    """Parts of an archive are stored as they come, and PostgreSQL refuses these in JSON."""
    waiting = [data]
    while waiting:
        match waiting.pop():
            case dict(members):
                waiting += [*members, *members.values()]
            case list(members):
                waiting += members
            case str(text) if found := UNSTORABLE.search(text):
                raise Refusal(f"In {MAIN_FILE}, no text may hold U+{ord(found[0]):04X}.")
            case float(number) if not isfinite(number):
                raise Refusal(f"In {MAIN_FILE}, no number may be {number}.")


def opened(content: bytes) -> Opened:
    files = _files(content)
    if MAIN_FILE not in files:
        raise Refusal(f"That zip has no {MAIN_FILE}, so it is not a campaign archive.")
    try:
        data = file.parse(files[MAIN_FILE], MAX_BYTES)
        if isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise Refusal("This archive is in a newer format than this Tabletop can read.")
        _check_storable(data)
        archive = Archive.model_validate(data)
        if archive.system not in games():
            raise Refusal(f"This server has no game called “{archive.system}”.")
        game = games()[archive.system]
        rules = library.checked(game, archive.rules, archive.library)
        subjects = {}
        for each in archive.characters:
            found = file.read(json.dumps(each.file).encode())
            if found.game is not game or each.id in subjects:
                raise Refusal(f"{found.character.title} is of another game, or is there twice.")
            subjects[each.id] = Subject(game, rules, found.character)
        for record in archive.fights:
            _check(record)
    except file.Unreadable as unreadable:
        raise Refusal(f"In {MAIN_FILE}: {unreadable}") from None
    except ValidationError as error:
        where, why = explain(error)[0]
        raise Refusal(f"In {MAIN_FILE}, “{where}” {why}.") from None
    if [each.role for each in archive.characters].count("stash") != 1:
        raise Refusal("An archive must have exactly one stash.")
    pictures = {key: files[portrait_file(key)] for key in subjects if portrait_file(key) in files}
    return Opened(archive, game, subjects, pictures)


def _check(record: FightRecord) -> None:
    fight = record.fight
    ids = [each.id for each in fight.fighters]
    named = [each for group in fight.order for each in group]
    if pending := fight.pending:
        named += [pending.attacker, pending.waits_for, *pending.targets]
    if not 0 <= fight.round <= MAX_NUMBER:
        raise Refusal(f"The round of the fight “{record.name}” must be 0 to {MAX_NUMBER:,}.")
    whole = len(set(ids)) == len(ids) <= 2 * MAX_FIGHTERS and set(named) <= set(ids)
    if not whole or any(each.summoner not in ("", *ids) for each in fight.fighters):
        raise Refusal(f"The fight “{record.name}” names fighters who are not in it.")


def _at(items: Sequence[T], place: int) -> T:
    if place >= len(items):
        raise Refusal("The archive points to a place in its log that is not there.")
    return items[place]


def _characters(campaign: Campaign, found: Opened) -> dict[str, Character]:
    campaign.characters.all().delete()
    made = {}
    for each in found.archive.characters:
        fields = each.model_dump(
            include={"role", "standing", "comment", "gm_notes", "hidden", "archived"}
        )
        character = made[each.id] = Character.of(
            found.subjects[each.id], campaign=campaign, imported=True, **fields
        )
        if each.role == "player":
            character.handover = random_id()
            if each.player and each.standing != "returned":
                # The GM needs to know whose it was, to hand it back.
                character.comment = each.player
        character.save()
        if picture := found.pictures.get(each.id):
            portraits.store(character, uploads.portrait(picture))
    return made


def _fight(
    campaign: Campaign,
    record: FightRecord,
    ids: dict[str, str],
    entries: list[Entry],
    used: set[int],
) -> None:
    def renamed(text: str) -> str:
        # Characters have new ids here, and a fighter's id starts with its character's.
        return text.replace(character_id(text), ids.get(character_id(text), character_id(text)), 1)

    def walk(data: object) -> object:
        if isinstance(data, dict):
            return {renamed(key): walk(each) for key, each in data.items()}
        if isinstance(data, list):
            return [walk(each) for each in data]
        return renamed(data) if isinstance(data, str) else data

    record = FightRecord.model_validate(walk(record.model_dump(mode="json")))
    encounter = campaign.encounters.create(
        name=record.name, show_numbers=record.show_numbers, created=record.at
    )
    encounter.keep(record.fight)
    calls = []
    for each in record.calls:
        if each.entry not in used:
            used.add(each.entry)
            fields = each.model_dump(mode="json", exclude={"entry"})
            calls.append(
                Call(
                    encounter=encounter,
                    entry=_at(entries, each.entry),
                    before=Fight().model_dump(),
                    **fields,
                )
            )
    Call.objects.bulk_create(calls)


@transaction.atomic
def unpack(viewer: Viewer, key: str, found: Opened) -> Member:
    archive, story = found.archive, found.game.story
    member = create_campaign(viewer, archive.name, archive.system)
    campaign = member.campaign
    campaign.history.all().delete()
    campaign.switches = found.game.rules(archive.rules).switches.model_dump(
        mode="json", exclude_defaults=True
    )
    campaign.typed_dice, campaign.open_sheets = archive.typed_dice, archive.open_sheets
    campaign.save()
    stock = {
        each.key: LibraryEntry(campaign=campaign, **each.model_dump()) for each in archive.library
    }
    LibraryEntry.objects.bulk_create(stock.values())
    campaign.rules_changed()

    characters = _characters(campaign, found)
    more = [
        {
            "audience": each.audience,
            "by_gm": each.by_gm,
            "campaign": campaign if each.in_campaign else None,
        }
        for each in archive.log
    ]
    entries = records.restored(archive.log, more)
    Change.objects.bulk_create(
        Change(
            entry=entry,
            character=characters[each.character],
            name=each.name,
            text=each.text,
            price=each.price,
        )
        for entry, logged in zip(entries, archive.log, strict=True)
        for each in logged.changes
        if each.character in characters
    )
    for page in archive.journal:
        campaign.journal.create(
            created=page.at,
            author_name=page.by[:150],
            title=page.title,
            text=page.text,
            shared=page.shared,
        )
    for each in archive.story:
        if not story or each.depth >= len(story.divisions):
            raise Refusal("The archive's story has a division that its game does not.")
        closed_by = None if each.closed_by is None else _at(entries, each.closed_by)
        campaign.story.create(
            depth=each.depth, number=each.number, title=each.title, closed_by=closed_by
        )
    ids, used = {old: each.public_id for old, each in characters.items()}, set[int]()
    for record in archive.fights:
        _fight(campaign, record, ids, entries, used)
    announce(member, "Imported the campaign from an archive", key)
    return member
