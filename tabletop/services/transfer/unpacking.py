"""An archive into a new campaign, whose GM then hands the characters back to their players."""

from collections.abc import Sequence
from typing import TypeVar

from rulesets.core.errors import Refusal
from rulesets.core.fights.state import Fight
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign, LibraryEntry, Member
from tabletop.characters import portraits
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.encounters.models import Call
from tabletop.encounters.viewpoint import character_id
from tabletop.formats import pictures
from tabletop.formats.archive.checking import Opened
from tabletop.formats.archive.shapes import AS_STORED, FightRecord
from tabletop.history.events import Event
from tabletop.history.models import Change, Entry
from tabletop.history.record import announce
from tabletop.services.campaigns import create_empty
from tabletop.services.transfer import records

T = TypeVar("T")


def _at(items: Sequence[T], place: int) -> T:
    if place >= len(items):
        raise Refusal("The archive points to a place in its log that is not there.")
    return items[place]


def _characters(campaign: Campaign, found: Opened) -> dict[str, Character]:
    made = {}
    for each in found.archive.characters:
        fields = each.model_dump(include=set(AS_STORED))
        character = made[each.id] = Character.of(
            found.subjects[each.id],
            campaign=campaign,
            imported=True,
            approval=each.standing,
            **fields,
        )
        if each.role == "player":
            character.handover, character.kept_for = random_id(), each.player
        character.save()
        for asked in each.requests:
            character.requests.create(key=random_id(), **asked.model_dump())
        if picture := found.pictures.get(each.id):
            portraits.store(character, pictures.from_a_file(picture))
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


def unpack(viewer: Viewer, key: str, found: Opened) -> Member:
    archive, story = found.archive, found.game.story
    member = create_empty(viewer, archive.name, archive.system)
    campaign = member.campaign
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
    ids = {old: each.public_id for old, each in characters.items()}
    more = [
        {
            **records.event_of(each, ids),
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
            words="" if each.text == logged.text else each.text,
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
    used = set[int]()
    for record in archive.fights:
        _fight(campaign, record, ids, entries, used)
    announce(member, Event.CAMPAIGN_IMPORTED.of(), key)
    return member
