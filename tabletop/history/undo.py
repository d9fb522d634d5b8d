"""Whether anything later stands in the way of undoing a change."""

from django.db.models import QuerySet

from rulesets.core.changes import undoing
from rulesets.core.changes.edits import Overtaken
from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from tabletop.characters.models import Character
from tabletop.history.models import Audience, Change, Entry


def later_than(character: Character, change: Change) -> QuerySet[Change]:
    later = character.changes.filter(id__gt=change.id, entry__undone_by=None)
    # A secret roll that changed nothing must not give itself away by later in the way.
    later = later.exclude(entry__audience=Audience.SECRET, edits=[])
    return later.exclude(entry__kind="undo").select_related("entry").order_by("-id")


def _depends(later: Change) -> Refusal:
    if later.entry.audience == Audience.SECRET:
        return Refusal("Something later depends on it.")
    advice = "It is final." if later.entry.throws else "Undo that first."
    return Refusal(f"Something later depends on it: “{later.text}”. {advice}")


def reversal(character: Character, entry: Entry, change: Change) -> Outcome:
    later = later_than(character, change)
    # Finishing rests on every choice of the draft, and all play rests on finishing.
    chose = entry.kind in ("build", "text") and any(e["path"][0] == "build" for e in change.edits)
    finishing = later.filter(entry__kind="finish").first() if chose else None
    if finishing and character.subject.character.finished:
        raise _depends(finishing)
    if entry.kind == "finish" and (
        play := later.exclude(entry__kind="text").exclude(edits=[]).first()
    ):
        raise _depends(play)
    try:
        return undoing.undo(character.subject, change.edits, change.text)
    except Overtaken as overtaken:
        for each in later:
            if any(_overlap(edit["path"], overtaken.path) for edit in each.edits):
                raise _depends(each) from None
        raise Refusal("What it changed has been changed again since.") from None


def _overlap(one: list[str], other: list[str]) -> bool:
    return all(mine == theirs for mine, theirs in zip(one, other, strict=False))
