from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from rulesets.core import undoing
from rulesets.core.edits import Overtaken
from rulesets.core.errors import Refusal
from rulesets.core.outcome import Outcome
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.characters import access
from tabletop.characters.models import Character
from tabletop.history.commit import Committed, commit
from tabletop.history.models import Change, Entry


def why_never(entry: Entry, change: Change) -> str:
    if entry.throws:
        return "Dice are final: undoing that would be a second roll."
    if entry.kind == "undo" or not change.edits:
        return "There is nothing in that to undo."
    return ""


def _standing(character: Character) -> QuerySet[Change]:
    changes = character.changes.filter(entry__undone_by=None).exclude(entry__kind="undo")
    return changes.select_related("entry").order_by("-id")


def _depends(later: Change) -> Refusal:
    advice = "It is final." if later.entry.throws else "Undo that first."
    return Refusal(f"Something later depends on it: “{later.entry.text}”. {advice}")


def reversal(change: Change, subject: Subject) -> Outcome:
    entry = change.entry
    if reason := why_never(entry, change):
        raise Refusal(reason)
    later = _standing(change.character).filter(id__gt=change.id)
    # Finishing rests on every choice of the draft, and all play rests on finishing.
    if entry.kind == "build" and (finishing := later.filter(entry__kind="finish").first()):
        raise _depends(finishing)
    if entry.kind == "finish" and (
        play := later.exclude(entry__kind="text").exclude(edits=[]).first()
    ):
        raise _depends(play)
    try:
        return undoing.undo(subject, change.edits, entry.text)
    except Overtaken as overtaken:
        for each in later:
            if any(_overlap(edit["path"], overtaken.path) for edit in each.edits):
                raise _depends(each) from None
        raise Refusal("What it changed has been changed again since.") from None


def _overlap(one: list[str], other: list[str]) -> bool:
    return all(mine == theirs for mine, theirs in zip(one, other, strict=False))


@transaction.atomic
def undo(viewer: Viewer, key: str, public_id: str, entry_id: str) -> Committed:
    character = access.find(viewer, public_id, lock=True)
    change = get_object_or_404(character.changes, entry__public_id=entry_id)

    def act(subject: Subject) -> Outcome:
        if Entry.objects.filter(undoes=change.entry).exists():
            raise Refusal("That has already been undone.")
        return reversal(change, subject)

    return commit(viewer, key, public_id, act, undoes=change.entry)
