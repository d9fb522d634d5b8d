"""Text is saved as it is typed. Saves that follow each other closely are one edit."""

from datetime import timedelta

from django.utils import timezone

from tabletop.accounts.viewer import Viewer
from tabletop.history.models import Change, Entry
from tabletop.history.record import shows_to_players

ONE_SITTING = timedelta(minutes=10)


def extend(viewer: Viewer, change: Change) -> Entry | None:
    """The character's last entry, with `change` folded in, if it was the same text being typed."""
    character = change.character
    last = character.changes.select_related("entry").order_by("id").last()
    if not (
        last
        and (last.entry.kind, last.entry.actor_id) == ("text", viewer.user_id)
        and last.entry.created > timezone.now() - ONE_SITTING
        and [edit["path"] for edit in last.edits] == [edit["path"] for edit in change.edits]
        and all("after" in edit for edit in (*last.edits, *change.edits))
    ):
        return None
    pairs = zip(last.edits, change.edits, strict=True)
    last.edits = [old | {"after": new["after"]} for old, new in pairs]
    last.words, last.name, last.entry.data = change.words, change.name, {"words": change.words}
    last.save(update_fields=["edits", "words", "name"])
    last.entry.save(update_fields=["data"])
    if character.campaign:
        character.campaign.touch(players=shows_to_players(change))
    return last.entry
