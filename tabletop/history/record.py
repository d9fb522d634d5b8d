"""Writing the history, and telling open pages."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Member
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.db.prepared import insert, prepared
from tabletop.history.models import Audience, Change, Entry


def record(
    viewer: Viewer, key: str, changes: Sequence[Change], member: Member | None, **told: Any
) -> Entry:
    entry = Entry(
        key=key,
        actor_id=viewer.user_id,
        actor_name=member.name if member else viewer.name,
        campaign=member.campaign if member else None,
        member=member,
        by_gm=bool(member and member.gm),
        **told,
    )
    in_the_open = entry.audience == (Audience.TABLE if member else Audience.SHEET)
    entry.public_roll = in_the_open and bool(entry.throws) and entry.kind in ("roll", "fight")
    insert(entry)
    for change in changes:
        change.entry = entry
        insert(change)
    if member:
        member.campaign.touch(players=_players_would_notice(entry, changes))
    return entry


def _players_would_notice(entry: Entry, changes: Sequence[Change]) -> bool:
    if entry.audience == Audience.TABLE or not (changes or entry.by_gm):
        return entry.audience != Audience.SECRET
    theirs = filter(shows_to_players, changes)
    return any(each.edits or entry.audience != Audience.SECRET for each in theirs)


def shows_to_players(change: Change) -> bool:
    """Of an NPC's document they see only the name, and only once it is revealed."""
    if change.character.role != Character.Role.NPC:
        return True
    return not change.character.hidden and any(edit["path"] == ["name"] for edit in change.edits)


def note(viewer: Viewer, character: Character, text: str, key: str = "", **told: Any) -> Entry:
    """Something that happened to a character without changing its document."""
    told = {"kind": "note", "text": text} | told
    return record(
        viewer, key or random_id(), [Change.noting(character, text)], character.right.member, **told
    )


def announce(member: Member, text: str, key: str = "", **told: Any) -> Entry:
    """Something that happened to the campaign."""
    told = {"kind": "event", "text": text, "audience": Audience.TABLE} | told
    return record(member.viewer, key or random_id(), [], member, **told)


@prepared
def _entries(key: str) -> QuerySet[Entry]:
    return Entry.objects.filter(key=key)


def already(key: str) -> Entry | None:
    """What the same request did before, if this is a retry."""
    return next(iter(_entries(key)), None)
