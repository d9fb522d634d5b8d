"""An archive into a new campaign, whose GM then hands the characters back to their players."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import Model

from rulesets.core.errors import Refusal
from rulesets.core.inputs import ShapeT
from rulesets.core.shape import Shape
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign, LibraryEntry, Member
from tabletop.campaigns.seats import joined, kept_for
from tabletop.characters import portraits
from tabletop.characters.models import Character
from tabletop.chronicle.models import Division, JournalPage
from tabletop.chronicle.traces import hide_from_the_log
from tabletop.db.batches import batches
from tabletop.db.ids import random_id
from tabletop.encounters.models import Call
from tabletop.encounters.viewpoint import character_id
from tabletop.formats import pictures
from tabletop.formats.archive.checking import Opened
from tabletop.formats.archive.shapes import (
    AS_STORED,
    BOARD_AS_STORED,
    CallRecord,
    LogRecord,
    portrait_file,
    uncropped_file,
)
from tabletop.history.events import Event
from tabletop.history.models import Change, Entry
from tabletop.history.record import announce
from tabletop.services.campaigns import create_empty
from tabletop.services.transfer import records, threads
from tabletop.services.transfer.records import at
from tabletop.threads.seating import move_seat


def _store(rows: Iterable[Model]) -> None:
    for batch in batches(rows):
        type(batch[0])._default_manager.bulk_create(batch)


def _date(row: Model, **moments: Any) -> None:
    """Saving a row would set these to the present."""
    given = {name: moment for name, moment in moments.items() if moment}
    type(row)._default_manager.filter(pk=row.pk).update(**given)


def _characters(campaign: Campaign, found: Opened) -> dict[str, Character]:
    made = {}
    for each in found.characters:
        fields = each.model_dump(include=set(AS_STORED))
        character = made[each.id] = Character.of(
            found.subjects[each.id],
            campaign=campaign,
            imported=True,
            approval=each.standing,
            library=[[own.kind, own.key, own.definition, True] for own in each.library],
            **fields,
        )
        if each.role == "player":
            character.handover, character.kept_for = random_id(), each.player
        character.save()
        for asked in each.requests:
            request = character.requests.create(key=random_id(), **asked.model_dump(exclude={"at"}))
            _date(request, created=asked.at)
        if picture := found.picture(portrait_file(each.id)):
            whole = found.picture(uncropped_file(each.id))
            source = (
                (pictures.reencoded_from_a_file(whole), each.crop or ()) if whole else (b"", ())
            )
            portraits.store(character, pictures.from_a_file(picture), *source)
        _date(character, created=each.created, updated=each.updated)
    for each in found.characters:
        if each.role == "npc" and (keeper := made.get(each.keeper or "")):
            campaign.characters.filter(pk=made[each.id].pk).update(keeper=keeper)
    return made


def _log(
    campaign: Campaign, found: Opened, characters: dict[str, Character], seat: threads.Seating
) -> list[int]:
    ids = {old: each.public_id for old, each in characters.items()}

    def more(logged: LogRecord) -> dict[str, Any]:
        gone = (each for each in logged.changes if each.character not in characters)
        return {
            **records.event_of(logged, ids),
            "departed": [[each.character, each.name, each.text, each.price] for each in gone],
            "audience": logged.audience,
            "readers": joined(map(seat, logged.readers)),
            "by_gm": logged.by_gm,
            "campaign": campaign if logged.in_campaign else None,
        }

    def changes(logged: LogRecord, entry: Entry) -> Iterator[Change]:
        for each in logged.changes:
            if character := characters.get(each.character):
                words = "" if each.text == logged.text else each.text
                yield Change(
                    entry=entry, character=character, name=each.name, words=words, price=each.price
                )

    return records.restore(found.log, changes, more)


def _journal(campaign: Campaign, found: Opened, seat: threads.Seating) -> Iterator[JournalPage]:
    for page in found.journal:
        yield JournalPage(
            campaign=campaign,
            created=page.at,
            author_name=page.by[:150],
            shown_to=joined(map(seat, page.shown_to)),
            **page.model_dump(exclude={"at", "by", "shown_to"}),
        )


def _story(campaign: Campaign, found: Opened, entries: list[int]) -> Iterator[Division]:
    story = found.game.story
    for each in found.story:
        if not story or each.depth >= len(story.divisions):
            raise Refusal("The archive's story has a division that its game does not.")
        closed_by = at(entries, each.closed_by)
        fields = each.model_dump(exclude={"closed_by"})
        yield Division(campaign=campaign, closed_by_id=closed_by, **fields)


def _with_new_ids(record: ShapeT, ids: dict[str, str]) -> ShapeT:
    def renamed(text: str) -> str:
        # A fighter's id starts with its character's.
        return text.replace(character_id(text), ids.get(character_id(text), character_id(text)), 1)

    def walk(data: object) -> object:
        if isinstance(data, dict):
            return {renamed(key): walk(each) for key, each in data.items()}
        if isinstance(data, list):
            return [walk(each) for each in data]
        return renamed(data) if isinstance(data, str) else data

    return record.model_validate(walk(record.model_dump(mode="json")))


def _fights(
    campaign: Campaign, found: Opened, ids: dict[str, str], entries: list[int], homes: list[int]
) -> list[int]:
    fights, used = list[int](), set[int]()
    days = [
        campaign.days.create(name=each.name, announced=each.announced, created=each.at).pk
        for each in found.days
    ]

    def stored(part: Shape | None) -> Any:
        return part and _with_new_ids(part, ids).model_dump(mode="json")

    def calls(listed: Iterable[CallRecord], fight: int | None = None) -> Iterator[Call]:
        for each in listed:
            if each.entry not in used:
                used.add(each.entry)
                yield Call(
                    encounter_id=fight or at(fights, each.fight),
                    entry_id=at(entries, each.entry),
                    way_back=[],
                    **_with_new_ids(each, ids).model_dump(mode="json", exclude={"entry", "fight"}),
                )

    for record in found.fights:
        encounter = campaign.encounters.create(
            name=record.name,
            show_numbers=record.show_numbers,
            rounds_follow=record.rounds_follow,
            created=record.at,
            board_stamp=record.board,
            thread_id=at(homes, record.thread),
            day_id=at(days, record.day),
            place=record.place,
            odds=stored(record.odds),
            spoils=stored(record.spoils),
            shared_by_id=at(entries, record.shared_by) if record.spoils else None,
        )
        encounter.keep(_with_new_ids(record.fight, ids))
        fights.append(encounter.pk)
        _store(calls(record.calls, encounter.pk))
    _store(calls(found.calls))
    return fights


def _boards(campaign: Campaign, found: Opened, fights: list[int], pictures: list[int]) -> None:
    for each in found.boards:
        campaign.boards.create(
            encounter_id=at(fights, each.fight),
            picture_id=at(pictures, each.picture),
            layout=each.layout.model_dump(mode="json"),
            **each.model_dump(include=set(BOARD_AS_STORED)),
        )
    for fight in campaign.encounters.exclude(board_stamp=""):
        if fight.boards.filter(stamp=fight.board_stamp).count() != 1:
            raise Refusal(f"The board of the fight “{fight}” is missing, or is there twice.")


def unpack(viewer: Viewer, key: str, found: Opened) -> Member:
    archive = found.archive
    member = create_empty(viewer, archive.name, archive.system)
    campaign = member.campaign
    campaign.switches = found.game.rules(archive.rules).switches.model_dump(
        mode="json", exclude_defaults=True
    )
    campaign.typed_dice, campaign.open_sheets = archive.typed_dice, archive.open_sheets
    campaign.archived, campaign.created = archive.archived, archive.created or campaign.created
    campaign.pitch, campaign.build_notes = archive.pitch, archive.build_notes
    campaign.save()
    stock = {
        each.key: LibraryEntry(campaign=campaign, **each.model_dump()) for each in found.library
    }
    LibraryEntry.objects.bulk_create(stock.values())
    campaign.rules_changed()

    characters = _characters(campaign, found)
    seat = threads.seating(campaign, archive.seats)
    entries = _log(campaign, found, characters, seat)
    _store(_journal(campaign, found, seat))
    # The first release left the title of a hidden page in the players' log.
    for page in campaign.journal.filter(shared=False).defer("text"):
        hide_from_the_log(page)
    _store(_story(campaign, found, entries))
    homes = threads.unpack_threads(campaign, found, seat)
    ids = {old: each.public_id for old, each in characters.items()}
    fights = _fights(campaign, found, ids, entries, homes)
    posts = threads.unpack_posts(found, seat, homes, characters, entries)
    _boards(campaign, found, fights, threads.unpack_pictures(campaign, found, seat, posts))
    move_seat(campaign, kept_for(campaign, member.name), member.public_id)
    announce(member, Event.CAMPAIGN_IMPORTED.of(), key)
    return member
