"""A whole campaign into an archive."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import chain
from typing import Any

from django.db.models import Prefetch

from rulesets.core.files import character_file
from rulesets.core.library import Homebrew
from tabletop.campaigns.models import Campaign
from tabletop.characters.models import ConsentRequest, Portrait
from tabletop.chronicle.models import JournalPage
from tabletop.db.batches import AT_A_TIME, batches
from tabletop.encounters.models import Call
from tabletop.formats.archive import shapes
from tabletop.formats.archive.container import Writer
from tabletop.history.models import Audience, Change, Entry
from tabletop.services.enrolment import notes_page
from tabletop.services.transfer import records, threads

Records = Iterator[dict[str, Any]]
# Each entry's position in the log, by primary key.
Places = dict[int, int]


def _plain(value: Any) -> Any:
    return value.isoformat() if isinstance(value, datetime) else value


def _characters(campaign: Campaign) -> Records:
    players = {(each.user_id, each.visitor): each.name for each in campaign.members.all()}
    crops = dict(Portrait.objects.filter(character__campaign=campaign).values_list("pk", "crop"))
    ids = dict(campaign.characters.values_list("pk", "public_id"))
    requests = Prefetch("requests", ConsentRequest.objects.order_by("pk"))
    for character in campaign.characters.order_by("pk").prefetch_related(requests).iterator(20):
        yield {
            "id": character.public_id,
            "file": character_file.written(character.subject) | {"rules": {}},
            "player": players.get((character.owner_id, character.visitor), character.kept_for),
            "standing": character.approval,
            "keeper": ids.get(character.keeper_id or 0),
            "crop": crops.get(character.pk) or None,
            "library": [Homebrew._make(each)._asdict() for each in character.library],
            "requests": [
                {
                    "at": each.created.isoformat(),
                    "command": each.command,
                    "text": each.text,
                    "declined": each.declined,
                }
                for each in character.requests.all()
            ],
            "created": character.created.isoformat(),
            "updated": character.updated.isoformat(),
            **{name: _plain(getattr(character, name)) for name in shapes.AS_STORED},
        }


def _places(campaign: Campaign) -> Places:
    """In the order that they were stored, which a wrong clock does not disturb."""
    ranks = {pk: (pk, 0) for pk in campaign.history.values_list("pk", flat=True).iterator()}
    latest: dict[int, int] = {}
    theirs = Change.objects.filter(character__campaign=campaign).order_by("pk")
    rows = theirs.values_list("pk", "character", "entry", "entry__audience", "entry__readers")
    for pk, character, entry, audience, readers in rows.iterator():
        # An imported character's arrival is stored before the history that it follows.
        latest[character] = max(entry, latest.get(character, 0))
        if entry not in ranks and audience != Audience.SECRET and not readers:
            ranks[entry] = (latest[character], pk)
    return {pk: place for place, pk in enumerate(sorted(ranks, key=ranks.__getitem__))}


def _changes(campaign: Campaign, entries: dict[int, Entry]) -> dict[int, list[dict[str, str]]]:
    """An entry from elsewhere may be about strangers too, so only its part here is told."""
    found = defaultdict(list)
    rows = Change.objects.filter(entry__in=list(entries)).order_by("pk")
    for pk, public_id, now_in, name, words, price in rows.values_list(
        "entry", "character__public_id", "character__campaign", "name", "words", "price"
    ):
        if campaign.pk in (now_in, entries[pk].campaign_id):
            text = words or entries[pk].text
            found[pk].append({"character": public_id, "name": name, "text": text, "price": price})
    for pk, entry in entries.items():
        for each in entry.changes_of_the_departed if entry.campaign_id == campaign.pk else ():
            told = {"name": each.name, "text": each.text, "price": each.price}
            found[pk].append({"character": each.character.public_id, **told})
    return found


def _log(campaign: Campaign, places: Places) -> Records:
    same = {each: each for each in campaign.characters.values_list("public_id", flat=True)}
    for batch in batches(places):
        entries = Entry.objects.in_bulk(batch)
        changes = _changes(campaign, entries)
        for entry in map(entries.__getitem__, batch):
            here, theirs = entry.campaign_id == campaign.pk, changes[entry.pk]
            text, price = (
                (entry.text, entry.price) if here else (theirs[0]["text"], theirs[0]["price"])
            )
            told = records.written(entry, text, price, places)
            # The data of another campaign's fight names those who were in it.
            if here or (text == entry.text and entry.kind != "fight"):
                told |= {"event": entry.event, "data": records.with_ids(entry.data, same)}
            yield told | {
                "audience": entry.audience,
                "readers": entry.readers.split(),
                "by_gm": entry.by_gm,
                "in_campaign": here,
                "changes": theirs,
            }


def _journal(campaign: Campaign) -> Records:
    # A campaign in the bin holds these until it is brought back.
    noted = (each for each in campaign.departed.values() if each["gm_notes"].strip())
    notes = (JournalPage(**notes_page(each["name"], each["gm_notes"])) for each in noted)
    for each in chain(campaign.journal.order_by("pk").iterator(AT_A_TIME), notes):
        yield {
            "at": each.created.isoformat(),
            "by": each.author_name,
            "title": each.title,
            "text": each.text,
            "shared": each.shared,
            "shown_to": each.shown_to.split(),
            "deleted": each.deleted,
            "removed_by_gm": each.removed_by_gm,
        }


def _story(campaign: Campaign, places: Places) -> Records:
    for each in campaign.story.order_by("pk").values("depth", "number", "title", "closed_by"):
        yield {**each, "closed_by": places.get(each["closed_by"] or 0)}


def _days(campaign: Campaign) -> Records:
    for each in campaign.days.order_by("pk"):
        yield {"at": each.created.isoformat(), "name": each.name, "announced": each.announced}


def _fights(campaign: Campaign, places: Places) -> Records:
    homes, days = threads.places_of(campaign.threads.all()), threads.places_of(campaign.days.all())
    for each in campaign.encounters.order_by("pk").iterator(AT_A_TIME):
        yield {
            "at": each.created.isoformat(),
            "name": each.name,
            "show_numbers": each.show_numbers,
            "rounds_follow": each.rounds_follow,
            "thread": homes.get(each.thread_id),
            "board": each.board_stamp,
            "day": days.get(each.day_id),
            "place": each.place,
            "odds": each.odds,
            "spoils": each.spoils,
            "shared_by": places.get(each.shared_by_id or 0),
            "fight": each.state,
        }


def _boards(campaign: Campaign) -> Records:
    fights = threads.places_of(campaign.encounters.all())
    pictures = threads.places_of(campaign.pictures.filter(draft=None))
    for each in campaign.boards.order_by("pk").iterator(20):
        yield {name: _plain(getattr(each, name)) for name in shapes.BOARD_AS_STORED} | {
            "fight": fights.get(each.encounter_id),
            "picture": pictures.get(each.picture_id),
            "layout": each.layout,
        }


def _calls(campaign: Campaign, places: Places) -> Records:
    for place, fight in enumerate(campaign.encounters.order_by("pk").values_list("pk", flat=True)):
        calls = Call.objects.filter(encounter=fight).order_by("pk")
        rows = calls.values("entry", "round", "turn", "lines", "cast", "narration", "positions")
        for each in rows.iterator(AT_A_TIME):
            if each["entry"] in places:
                yield {**each, "fight": place, "entry": places[each["entry"]]}


def packed(campaign: Campaign) -> bytes:
    writer, places = Writer(), _places(campaign)
    main = {
        "format": shapes.FORMAT,
        "system": campaign.system,
        "name": campaign.name,
        "rules": campaign.switches,
        "typed_dice": campaign.typed_dice,
        "open_sheets": campaign.open_sheets,
        "archived": campaign.archived,
        "created": campaign.created.isoformat(),
        "pitch": campaign.pitch,
        "build_notes": campaign.build_notes,
        "seats": threads.seats(campaign),
    }
    writer.file(shapes.MAIN_FILE, json.dumps(main, ensure_ascii=False).encode())
    writer.part("library", (each._asdict() for each in campaign.entries()))
    writer.part("characters", _characters(campaign))
    writer.part("log", _log(campaign, places))
    writer.part("journal", _journal(campaign))
    writer.part("story", _story(campaign, places))
    writer.part("days", _days(campaign))
    writer.part("fights", _fights(campaign, places))
    writer.part("calls", _calls(campaign, places))
    writer.part("boards", _boards(campaign))
    threads.pack(writer, campaign, places)
    pictures = Portrait.objects.filter(character__campaign=campaign)
    rows = pictures.values_list("character__public_id", "jpeg", "uncropped")
    for public_id, jpeg, uncropped in rows.iterator(20):
        writer.file(shapes.portrait_file(public_id), bytes(jpeg))
        if uncropped:
            writer.file(shapes.uncropped_file(public_id), bytes(uncropped))
    return writer.finished()
