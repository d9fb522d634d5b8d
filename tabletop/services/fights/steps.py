"""Saving a step of a fight: the sheets, the fight and the history, together."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rulesets.core.action import Told
from rulesets.core.changes.outcome import Outcome
from rulesets.core.dice import TYPED_MARK
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.state import Attack
from rulesets.core.fights.way_back import way_back
from rulesets.core.inputs import text
from rulesets.core.shape import MAX_PARAGRAPH
from rulesets.core.sheet import Pool
from rulesets.core.subject import Subject
from rulesets.core.words import dotted
from tabletop.db.prepared import insert
from tabletop.encounters import boards
from tabletop.encounters.models import Call, Encounter
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.history.events import Happening, Mention
from tabletop.history.models import Audience, Change, Entry
from tabletop.history.record import record
from tabletop.services.fights.typed_dice import is_secret
from tabletop.services.saving import write
from tabletop.services.threads import news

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
    changes, arena = [], viewpoint.arena
    for key, character in viewpoint.characters.items():
        fighter = arena.everyone.get(key) or arena.departed.get(key)
        before = character.subject
        if fighter and fighter.fighter.apart is not None:
            for name in arena.combat.per_fight:
                setattr(fighter.character.state, name, getattr(before.character.state, name))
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
            label=dotted(viewpoint.arena[line.who].name, throw.label)
            + TYPED_MARK * (line.typed and len(typed) > 1)
        )
        for line in lines
        for throw in line.throws
    ]
    return {"throws": throws, "typed": any(typed)}


def _outward(viewpoint: Viewpoint) -> object:
    """All that a secret step could change of what players see."""
    arena, fight = viewpoint.arena, viewpoint.arena.fight
    fighters = [
        (
            each.id,
            each.condition,
            each.fighter.at,
            viewpoint.everyone_knows(each.id) and each.gauges,
            viewpoint.characters[each.fighter.summoner or each.id].kept or each.fighter.preference,
        )
        for each in arena.everyone.values()
        if not each.hidden
    ]
    waiting = fight.pending and not is_secret(arena, fight.pending)
    return fight.acting(arena.unseen), bool(waiting), fighters


@contextmanager
def pushing_what_shows(viewpoint: Viewpoint, *, secret: bool) -> Iterator[None]:
    """Around storing a step. Players' pages hear of a secret one only if they would change."""
    watched = secret and viewpoint.encounter.phase == Encounter.Phase.RUNNING
    before = _outward(viewpoint.afresh()) if watched else None
    yield
    if watched and _outward(viewpoint.afresh()) != before:
        viewpoint.encounter.touch(viewpoint.member.campaign)


def save_step(
    viewpoint: Viewpoint,
    key: str,
    what: Happening,
    *,
    kind: str = "",
    secret: bool = False,
    narration: str = "",
    attack: Attack | None = None,
    board_back: list[Any] | None = None,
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
    # A creature that has fallen is gone once the fight is stored.
    shown = _open_dice(viewpoint)
    with pushing_what_shows(viewpoint, secret=secret):
        encounter.keep(arena.stored())
        changes = _changes(viewpoint)
    secret = secret or encounter.phase == Encounter.Phase.PREPARED
    audience = Audience.SECRET if secret else Audience.TABLE
    entry = record(
        member.viewer,
        key,
        changes,
        member,
        what,
        kind=kind or what.event.kind,
        audience=audience,
        readers=encounter.readers,
        **shown,
    )
    call = Call(
        encounter=encounter,
        entry=entry,
        round=arena.fight.round,
        turn=len(was.done) if was.round == arena.fight.round else 0,
        lines=[line for line in arena.lines if line.text],
        cast=cast,
        narration=narration,
        way_back=way_back(encounter.state, before),
        attack=attack.model_dump(mode="json") if attack else None,
        board_back=board_back,
    )
    if arena.terrain and encounter.thread_id and was.round != arena.fight.round:
        call.positions = boards.positions(encounter, arena.everyone.values())
    insert(call)
    news.tell_of(member, encounter, [call])
    return entry
