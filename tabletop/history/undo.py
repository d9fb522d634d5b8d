"""Whether anything later stands in the way of undoing a change."""

from collections.abc import Iterable, Sequence

from rulesets.core.changes import undoing
from rulesets.core.changes.edits import Overtaken
from rulesets.core.changes.obstacles import in_the_way, overlap
from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from tabletop.characters.models import Character
from tabletop.history.events import Event
from tabletop.history.models import Audience, Change, Entry


def still_standing(changes: Iterable[Change]) -> list[Change]:
    """Of one character's changes since some moment, those that have not been undone."""
    changes = list(changes)
    undone = {each.entry.undoes_id for each in changes}
    return [
        each
        for each in changes
        if not (each.entry.undoes_id or each.entry.kind == "undo" or each.entry_id in undone)
        # A secret roll that changed nothing must not give itself away by standing in the way.
        and (each.edits or each.entry.audience != Audience.SECRET)
    ]


def later_than(character: Character, change: Change) -> list[Change]:
    """The newest first."""
    later = character.changes.filter(id__gt=change.id).select_related("entry")
    return still_standing(later.order_by("-id"))


def _depends(later: Change, *, quoting: bool) -> Refusal:
    if later.entry.audience == Audience.SECRET or later.withheld or not quoting:
        return Refusal("Something later depends on it.")
    advice = "It is final." if later.entry.throws else "Undo that first."
    return Refusal(f"Something later depends on it: “{later.text}”. {advice}")


def _chose(change: Change) -> bool:
    return any(edit["path"][0] == "build" for edit in change.edits)


def _rests_on_it(character: Character, entry: Entry, change: Change, later: Change) -> bool:
    """Finishing rests on every choice of the draft, all play on finishing, a roll on its gear."""
    items = {
        each for edit in change.edits if edit["path"][0] == "items" for each in edit["path"][1:2]
    }
    used = str(later.entry.data.get("action", "")).partition(".")[2]
    if entry.kind == "gear" and later.entry.kind == "roll" and used in items:
        return True
    if entry.event == Event.UPDATED and _chose(change) and _chose(later):
        # It replaced the floor, and perhaps dice that have been rolled anew.
        return True
    if entry.kind == "finish":
        return bool(later.edits) and later.entry.kind != "text"
    return (
        later.entry.kind == "finish"
        and entry.kind in ("build", "text")
        and character.subject.character.finished
        and _chose(change)
    )


def reversal(
    character: Character,
    entry: Entry,
    change: Change,
    later: Sequence[Change] | None = None,
    *,
    quoting: bool = True,
) -> Outcome:
    """The character as if the change had never happened. Refuses if that cannot be known.

    Without `quoting`, the refusal does not say what is in the way.
    """
    later, subject = later_than(character, change) if later is None else later, character.subject
    for each in later:
        if _rests_on_it(character, entry, change, each):
            raise _depends(each, quoting=quoting)
    try:
        outcome = undoing.undo(subject, change.edits, change.text)
    except Overtaken as overtaken:
        for each in later:
            if any(overlap(edit["path"], overtaken.path) for edit in each.edits):
                raise _depends(each, quoting=quoting) from None
        raise Refusal("What it changed has been changed again since.") from None
    place = in_the_way(subject, outcome.subject, change.edits, [each.edits for each in later])
    if place is not None:
        raise _depends(later[place], quoting=quoting)
    return outcome
