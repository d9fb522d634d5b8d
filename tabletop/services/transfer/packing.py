"""A whole campaign into an archive."""

import json
from collections import defaultdict
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import Prefetch, Q

from rulesets.core.files import character_file
from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character, ConsentRequest
from tabletop.characters.portraits import jpeg_of
from tabletop.encounters.models import Encounter
from tabletop.formats.archive import shapes
from tabletop.history.models import Audience, Change, Entry
from tabletop.services.transfer import records


def _character(character: Character, players: dict[tuple[int | None, str], str]) -> dict[str, Any]:
    return {
        "id": character.public_id,
        "file": character_file.written(character.subject) | {"rules": {}},
        "player": players.get((character.owner_id, character.visitor), character.kept_for),
        "standing": character.approval,
        "requests": [
            {"command": each.command, "text": each.text}
            for each in character.requests.all()
            if not each.declined
        ],
        **{name: getattr(character, name) for name in shapes.AS_STORED},
    }


def _log(
    campaign: Campaign, characters: list[Character]
) -> tuple[list[dict[str, Any]], dict[int, int]]:
    """And each entry's position in it, by primary key."""
    ids, effects = {each.pk: each.public_id for each in characters}, defaultdict(list)
    theirs = Change.objects.filter(character__in=ids)
    for change in theirs.select_related("entry").defer("edits").order_by("pk"):
        told = {"name": change.name, "text": change.text, "price": change.price}
        effects[change.entry_id].append({"character": ids[change.character_id], **told})
    from_before = Q(pk__in=theirs.values("entry")) & ~Q(audience=Audience.SECRET)
    found = Entry.objects.filter(Q(campaign=campaign) | from_before)
    entries = list(found.order_by("-created", "-pk")[: shapes.MAX_LOG])[::-1]
    # An entry from elsewhere may be about strangers too, so only these characters' part is told.
    texts = [
        (each.text, each.price)
        if each.campaign_id == campaign.pk
        else (effects[each.pk][0]["text"], effects[each.pk][0]["price"])
        for each in entries
    ]
    same = {each: each for each in ids.values()}
    log = [
        told
        | (
            {"event": each.event, "data": records.with_ids(each.data, same)}
            if told.get("text") == each.text
            else {}
        )
        | {
            "audience": each.audience,
            "by_gm": each.by_gm,
            "in_campaign": each.campaign_id == campaign.pk,
            "changes": effects[each.pk],
        }
        for each, told in zip(entries, records.written(entries, texts), strict=True)
    ]
    return log, {each.pk: place for place, each in enumerate(entries)}


def _fight(encounter: Encounter, places: dict[int, int]) -> dict[str, Any]:
    calls = encounter.calls.order_by("pk").values(
        "entry", "round", "turn", "lines", "cast", "narration"
    )
    return {
        "at": encounter.created.isoformat(),
        "name": encounter.name,
        "show_numbers": encounter.show_numbers,
        "fight": encounter.state,
        "calls": [
            {**each, "entry": places[each["entry"]]} for each in calls if each["entry"] in places
        ],
    }


def packed(campaign: Campaign) -> bytes:
    requests = Prefetch("requests", ConsentRequest.objects.order_by("pk"))
    characters = list(
        campaign.characters.filter(deleted=None).order_by("pk").prefetch_related(requests)
    )
    players = {(each.user_id, each.visitor): each.name for each in campaign.members.all()}
    log, places = _log(campaign, characters)
    data = {
        "format": shapes.FORMAT,
        "system": campaign.system,
        "name": campaign.name,
        "rules": campaign.switches,
        "typed_dice": campaign.typed_dice,
        "open_sheets": campaign.open_sheets,
        "library": [each._asdict() for each in campaign.entries()],
        "characters": [_character(each, players) for each in characters],
        "log": log,
        "journal": [
            {
                "at": each.created.isoformat(),
                "by": each.author_name,
                "title": each.title,
                "text": each.text,
                "shared": each.shared,
            }
            for each in campaign.journal.filter(deleted=False).order_by("pk")
        ],
        "story": [
            {
                "depth": each.depth,
                "number": each.number,
                "title": each.title,
                "closed_by": places.get(each.closed_by_id or 0),
            }
            for each in campaign.story.order_by("pk")
        ],
        "fights": [_fight(each, places) for each in campaign.encounters.order_by("pk")],
    }
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as zipped:
        zipped.writestr(shapes.MAIN_FILE, json.dumps(data, ensure_ascii=False))
        for character in characters:
            if jpeg := jpeg_of(character):
                zipped.writestr(shapes.portrait_file(character.public_id), jpeg)
    return content.getvalue()
