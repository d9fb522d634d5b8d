"""Writing the history, and telling open pages."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import joined
from tabletop.characters.access import players_of
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.db.prepared import insert, prepared
from tabletop.history.events import Happening
from tabletop.history.models import Audience, Change, Entry


def record(
    viewer: Viewer,
    key: str,
    changes: Sequence[Change],
    member: Member | None,
    what: Happening,
    **fields: Any,
) -> Entry:
    """With no `key`, it is not what a retry is known by."""
    entry = Entry(
        key=key or random_id(),
        event=what.event.value,
        data=what.data,
        actor_id=viewer.user_id,
        actor_name=member.name if member else viewer.name,
        campaign=member.campaign if member else None,
        member=member,
        by_gm=bool(member and member.gm),
        **{"kind": what.event.kind} | fields,
    )
    if entry.undoes:
        entry.readers = entry.undoes.readers
    elif member and entry.audience == Audience.GM:
        players = players_of(member.campaign, [each.character for each in changes])
        entry.readers = joined([member.public_id, *players])
    in_the_open = entry.audience == (Audience.TABLE if member else Audience.SHEET)
    rolled = bool(entry.throws) and entry.kind in ("roll", "fight")
    entry.public_roll = rolled and in_the_open and not entry.readers
    insert(entry)
    for change in changes:
        change.entry = entry
        insert(change)
    if member and entry.readers and not any(e.edits and shows_to_players(e) for e in changes):
        member.campaign.touch_only(entry.readers.split() * (entry.audience != Audience.SECRET))
    elif member:
        member.campaign.touch(players=_players_would_notice(entry, changes))
    return entry


def _players_would_notice(entry: Entry, changes: Sequence[Change]) -> bool:
    if entry.audience == Audience.TABLE or not (changes or entry.by_gm):
        return entry.audience != Audience.SECRET
    theirs = filter(shows_to_players, changes)
    return any(each.edits or entry.audience != Audience.SECRET for each in theirs)


def shows_to_players(change: Change) -> bool:
    """Of an NPC's document they see only the name and emblem, unless it is a companion."""
    npc, seen = change.character, (["name"], ["nature"], ["nature", "emblem"])
    if npc.role != Character.Role.NPC:
        return True
    return not npc.hidden and (npc.companion or any(e["path"] in seen for e in change.edits))


def note(
    viewer: Viewer, character: Character, what: Happening, key: str = "", **fields: Any
) -> Entry:
    """Something that happened to a character without changing its document."""
    return record(viewer, key, [Change.noting(character)], character.right.member, what, **fields)


def announce(member: Member, what: Happening, key: str = "", **fields: Any) -> Entry:
    """Something that happened to the campaign."""
    return record(member.viewer, key, [], member, what, **{"audience": Audience.TABLE} | fields)


@prepared
def _entries(key: str) -> QuerySet[Entry]:
    return Entry.objects.filter(key=key)


def already(key: str) -> Entry | None:
    """What the same request did before, if this is a retry."""
    return next(iter(_entries(key)), None)
