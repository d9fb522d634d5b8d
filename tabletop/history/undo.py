"""Who may undo an entry, and whether anything later stands in the way."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from rulesets.core.changes import undoing
from rulesets.core.changes.edits import Overtaken
from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.characters import access
from tabletop.characters.models import Character
from tabletop.characters.rights import Level
from tabletop.history import visibility
from tabletop.history.commit import Committed, commit_all
from tabletop.history.models import Audience, Change, Entry
from tabletop.services import permission

THE_GMS = "Only the GM can undo the GM's changes."


def _later(character: Character, change: Change) -> QuerySet[Change]:
    standing = character.changes.filter(id__gt=change.id, entry__undone_by=None)
    # A secret roll that changed nothing must not give itself away by standing in the way.
    standing = standing.exclude(entry__audience=Audience.SECRET, edits=[])
    return standing.exclude(entry__kind="undo").select_related("entry").order_by("-id")


def _depends(later: Change) -> Refusal:
    if later.entry.audience == Audience.SECRET:
        return Refusal("Something later depends on it.")
    advice = "It is final." if later.entry.throws else "Undo that first."
    return Refusal(f"Something later depends on it: “{later.text}”. {advice}")


def _check_right(character: Character, entry: Entry, change: Change) -> None:
    right = character.right
    if not right.edits and character.role != Character.Role.STASH:
        raise Refusal("It changed someone else's character too, so only the GM can undo it.")
    if right.gm or not character.campaign:
        return
    if entry.by_gm:
        raise Refusal(THE_GMS)
    if right.referee or not right.edits:
        return
    if permission.is_damage(character.subject, change.edits):
        raise Refusal("Only the GM can undo damage.")
    if entry.kind == "play" and _later(character, change).exclude(entry__kind="text").exists():
        raise Refusal("Play has moved on since, so only the GM can undo it.")
    if entry.kind != "text" and _later(character, change).filter(entry__kind="approval").exists():
        raise Refusal("The GM has approved the character since, so only the GM can undo it.")


def _reversal(character: Character, entry: Entry, change: Change) -> Outcome:
    _check_right(character, entry, change)
    later = _later(character, change)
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


@transaction.atomic
def undo(viewer: Viewer, key: str, public_id: str, entry_id: str) -> Committed:
    """Undoes the entry for every character that it changed."""
    through = access.find(viewer, public_id)
    entry = get_object_or_404(visibility.of_character(through), entry__public_id=entry_id).entry
    changes = [
        each for each in entry.changes.select_related("character").order_by("id") if each.edits
    ]
    if entry.kind in ("fight", "turn"):
        raise Refusal("That is a step of a fight. The GM can undo it there.")
    if entry.throws:
        raise Refusal("Dice are final: undoing that would be a second roll.")
    if entry.kind in ("undo", "approval") or not changes:
        raise Refusal("There is nothing in that to undo.")
    # Before the others are looked for, since failing to find one would betray a hidden NPC.
    if entry.by_gm and through.campaign and not through.right.gm:
        raise Refusal(THE_GMS)

    def act(characters: list[Character]) -> list[Outcome]:
        if Entry.objects.filter(undoes=entry).exists():
            raise Refusal("That has already been undone.")
        outcomes = []
        for character, change in zip(characters, changes, strict=True):
            try:
                outcomes.append(_reversal(character, entry, change))
            except Refusal as refusal:
                named = len(changes) > 1 and character.right.edits
                raise Refusal(f"{character}: {refusal}" if named else str(refusal)) from None
        return outcomes

    everyone = [each.character.public_id for each in changes]
    title, audience = f"Undid: {entry.text}", Audience(entry.audience)
    try:
        return commit_all(
            viewer,
            key,
            everyone,
            act,
            need=Level.NAME,
            title=title,
            audience=audience,
            undoes=entry,
        )
    except Http404:
        raise Refusal("It changed a character who is now out of your reach.") from None
