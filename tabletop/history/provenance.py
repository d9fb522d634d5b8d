"""What a character's own history cannot vouch for, for a GM or a stranger who judges it."""

from tabletop.characters.models import Character
from tabletop.history.events import Event


def doubts(character: Character) -> list[str]:
    found, changes = [], character.changes.select_related("entry").order_by("id")
    if character.imported:
        found.append(
            "It was imported from a file, so this server did not see its earlier awards and dice."
        )
    updates = changes.filter(entry__event=Event.UPDATED, entry__kind="build", entry__by_gm=False)
    if updates.filter(entry__undone_by=None).exists():
        found.append("Its player has changed its choices, gear or awards from a file.")
    copying = changes.filter(entry__event__in=(Event.COPIED, Event.DUPLICATED)).first()
    if copying is None:
        return found
    if copying.entry.event == Event.COPIED:
        found.append("It is a copy, so its earlier awards and dice are not in its history.")
    rolls = changes.filter(id__gt=copying.id).exclude(entry__throws=[]).exclude(edits=[])
    if any(edit["path"][0] == "build" for each in rolls for edit in each.edits):
        found.append("It rolled for points after being duplicated, so that may be a second try.")
    return found
