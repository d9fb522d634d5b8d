"""Saving a step of a fight: the sheets, the fight and the history, together. And taking it back."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from rulesets.core.action import Told
from rulesets.core.changes import undoing
from rulesets.core.changes.edits import Overtaken
from rulesets.core.changes.outcome import Outcome
from rulesets.core.dice import Throw
from rulesets.core.errors import Refusal
from rulesets.core.fights.arena import CallLine
from rulesets.core.fights.state import Attack, Fight
from rulesets.core.sheet import Pool
from rulesets.core.subject import Subject
from rulesets.core.words import dotted
from tabletop.db.prepared import insert, prepared
from tabletop.encounters.models import Call, Encounter
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.history.commit import write
from tabletop.history.models import Audience, Change, Entry
from tabletop.history.record import record
from tabletop.party.npcs import set_hidden

# The kind of entry for housekeeping, which the campaign's log leaves out.
TURN = "turn"


def _readings(subject: Subject) -> dict[str, object]:
    return {
        each.label: each.current if isinstance(each, Pool) else each.stages[each.position].label
        for each in subject.gauges
    }


def _changes(viewpoint: Viewpoint, headline: str) -> list[Change]:
    changes = []
    for key, character in viewpoint.characters.items():
        fighter = viewpoint.arena.everyone.get(key)
        before = character.subject
        if fighter and fighter.differs_from(before.character):
            fighter.character.committed = fighter.character.build
            after = Subject(before.game, before.rules, fighter.character).settled()
            old = _readings(before)
            moved = [
                f"{k} {old[k]} → {now}"
                for k, now in _readings(after).items()
                if old.get(k, now) != now
            ]
            changes.append(
                write(character, Outcome(after, "fight", Told(headline, "; ".join(moved))))
            )
    return changes


def _record(viewpoint: Viewpoint, key: str, changes: Sequence[Change], **told: object) -> Entry:
    return record(viewpoint.member.viewer, key, changes, viewpoint.member, **told)


def _open_dice(viewpoint: Viewpoint) -> dict[str, object]:
    """The dice that the roll's link shows. The size of an NPC's pool would give its build away."""
    unseen = viewpoint.arena.unseen
    lines = [
        each
        for each in viewpoint.arena.lines
        if each.throws and viewpoint.rolls_openly(each.who) and unseen.isdisjoint(each.reveals)
    ]
    typed = {each.typed for each in lines}
    throws = [
        throw._replace(
            label=dotted(
                viewpoint.arena[line.who].name,
                throw.label,
                "typed in" * (line.typed and len(typed) > 1),
            )
        )
        for line in lines
        for throw in line.throws
    ]
    return {"throws": throws, "typed": any(typed)}


def make_call(
    viewpoint: Viewpoint,
    key: str,
    headline: str,
    *,
    kind: str = "fight",
    secret: bool = False,
    narration: str = "",
    attack: Attack | None = None,
) -> None:
    arena, encounter = viewpoint.arena, viewpoint.encounter
    before, named = (
        encounter.state,
        {each for line in arena.lines for each in (line.who, *line.reveals)},
    )
    cast = {
        k: [each.character.title, each.hidden] for k, each in arena.everyone.items() if k in named
    }
    was = encounter.fight
    unseen = arena.unseen | ({each.id for each in was.fighters} - set(arena.everyone))
    encounter.keep(arena.stored())
    if secret and was.acting(unseen) != arena.fight.acting(unseen):
        viewpoint.member.campaign.touch()
    secret = secret or encounter.phase == Encounter.Phase.PREPARED
    audience = Audience.SECRET if secret else Audience.TABLE
    entry = _record(
        viewpoint,
        key,
        _changes(viewpoint, headline),
        kind=kind,
        text=headline,
        audience=audience,
        **_open_dice(viewpoint),
    )
    call = Call(
        encounter=encounter,
        entry=entry,
        round=arena.fight.round,
        turn=len(was.done) if was.round == arena.fight.round else 0,
        lines=[line for line in arena.lines if line.text],
        cast=cast,
        narration=narration,
        before=before,
        attack=attack.model_dump(mode="json") if attack else None,
    )
    insert(call)


def standing(encounter: int) -> QuerySet[Call]:
    """The latest first."""
    calls = Call.objects.filter(encounter=encounter, entry__undone_by=None)
    return calls.select_related("entry").order_by("-pk")


@prepared
def _latest(encounter: int) -> QuerySet[Call]:
    return standing(encounter)[:1]


def latest(encounter: Encounter) -> Call | None:
    return next(iter(_latest(encounter.pk)), None)


def take_back(viewpoint: Viewpoint, key: str, call_id: str) -> Call:
    """Only the latest: each step rests on the one before."""
    call = latest(viewpoint.encounter)
    if call is None or call.entry.public_id != call_id:
        raise Refusal("Only the latest step of a fight can be undone, and that is no longer it.")
    if call.entry.imported:
        raise Refusal("What came from an archive cannot be undone.")
    changes = []
    for change in call.entry.changes.select_related("character").order_by("pk"):
        character = viewpoint.characters.get(change.character.public_id)
        if character is None:
            # Deleted, or gone from the campaign: that sheet is no longer the fight's to change.
            continue
        try:
            changes.append(
                write(character, undoing.undo(character.subject, change.edits, change.text))
            )
        except Overtaken:
            raise Refusal(f"{change.name} has changed since. Undo that first.") from None
        except Refusal as refusal:
            raise Refusal(f"{change.name}: {refusal}") from None
    before = Fight.model_validate(call.before)
    revealed = set(viewpoint.arena.fight.revealed) - set(before.revealed)
    for each in revealed & viewpoint.characters.keys():
        set_hidden(viewpoint.member, viewpoint.characters[each], hidden=True)
    viewpoint.encounter.keep(before)
    entry = call.entry
    kind = TURN if entry.kind == TURN else "undo"
    _record(
        viewpoint,
        key,
        changes,
        kind=kind,
        text=f"Undid: {entry.text}",
        audience=entry.audience,
        undoes=entry,
    )
    return call


class Said(NamedTuple):
    """A line of a call, as one member may hear it."""

    name: str
    text: str
    throws: tuple[Throw, ...] = ()
    typed: bool = False


def heard(viewpoint: Viewpoint, call: Call, *, in_public: bool = False) -> tuple[Said, ...]:
    """`in_public`, a GM hears no more than the players may."""
    said, gm = [], viewpoint.member.gm and not in_public
    viewpoint.recall(call.cast)
    knows = viewpoint.everyone_knows if in_public and viewpoint.member.gm else viewpoint.knows
    for line in map(CallLine._make, call.lines):
        name, hidden = call.cast.get(line.who, ("", False))
        throws = tuple(
            Throw(label, sides, tuple(faces), tuple(ignored))
            for label, sides, faces, ignored in line.throws
        )
        about = [each for each in line.reveals if each in call.cast]
        unseen = hidden or any(call.cast[each][1] for each in about)
        if gm or (not unseen and all(map(knows, about))):
            said.append(Said(name, line.text, throws, line.typed))
        elif line.veiled and not hidden:
            said.append(Said(name, line.veiled))
        elif line.throws and not unseen and knows(line.who) and viewpoint.controls(line.who):
            # The dice are the player's own, even if what they were rolled against is not.
            said.append(Said(name, "rolls", throws, line.typed))
    return tuple(said)
