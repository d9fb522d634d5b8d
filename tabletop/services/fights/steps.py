"""Saving a step of a fight: the sheets, the fight and the history, together. And taking it back."""

from rulesets.core.action import Told
from rulesets.core.changes import undoing
from rulesets.core.changes.edits import Overtaken
from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.state import Attack, Fight
from rulesets.core.inputs import text
from rulesets.core.shape import MAX_PARAGRAPH
from rulesets.core.sheet import Pool
from rulesets.core.subject import Subject
from rulesets.core.words import dotted
from tabletop.db.prepared import insert
from tabletop.encounters.calls import TURN, latest
from tabletop.encounters.models import Call, Encounter
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.errors import Stale
from tabletop.history.events import Happening, Mention, undoing_of
from tabletop.history.models import Audience, Change, Entry
from tabletop.history.record import record
from tabletop.services.npcs import set_hidden
from tabletop.services.saving import write

NARRATION = text(
    "narration",
    "Narration",
    most=MAX_PARAGRAPH,
    help="Whoever sees this step reads it.",
    folded=True,
)


def by_name(fighter: Combatant) -> Mention:
    """For a step that is secret if the fighter is hidden."""
    return {"id": fighter.id, "name": fighter.character.title}


def as_seen(fighter: Combatant) -> Mention:
    """For a step that anyone may read."""
    return {"name": fighter.name} if fighter.hidden else by_name(fighter)


def _readings(subject: Subject) -> dict[str, object]:
    return {
        each.label: each.current if isinstance(each, Pool) else each.stages[each.position].label
        for each in subject.gauges
    }


def _changes(viewpoint: Viewpoint) -> list[Change]:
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
            changes.append(write(character, Outcome(after, "fight", Told("", "; ".join(moved)))))
    return changes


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


def save_step(
    viewpoint: Viewpoint,
    key: str,
    what: Happening,
    *,
    kind: str = "",
    secret: bool = False,
    narration: str = "",
    attack: Attack | None = None,
) -> Entry:
    arena, encounter, member = viewpoint.arena, viewpoint.encounter, viewpoint.member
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
    entry = record(
        member.viewer,
        key,
        _changes(viewpoint),
        member,
        what,
        kind=kind or what.event.kind,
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
    return entry


def take_back(viewpoint: Viewpoint, key: str, call_id: str) -> tuple[Call, Entry]:
    """Only the latest: each step rests on the one before."""
    call = latest(viewpoint.encounter)
    if call is None or call.entry.public_id != call_id:
        raise Stale("Only the latest step of a fight can be undone, and that is no longer it.")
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
    entry, member = call.entry, viewpoint.member
    kind = TURN if entry.kind == TURN else "undo"
    fields = {"kind": kind, "audience": entry.audience, "undoes": entry}
    return call, record(member.viewer, key, changes, member, undoing_of(entry), **fields)
