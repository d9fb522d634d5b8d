from collections.abc import Iterable
from functools import partial
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Status

from rulesets.core.boards.squares import name_of
from tabletop.api.kit.callers import by, by_and_key, counting
from tabletop.api.kit.routes import (
    Answers,
    Done,
    In,
    Out,
    PageNumber,
    PostForm,
    Routes,
    address,
    from_page,
    list_of,
    more,
)
from tabletop.api.kit.shapes import (
    Copy,
    Entry,
    Input,
    Pool,
    Question,
    Roll,
    Track,
    entry,
    pools_of,
    rolls_of,
    tracks_of,
)
from tabletop.encounters import models, rows
from tabletop.encounters.calls import VisibleLine
from tabletop.encounters.viewpoint import FightId
from tabletop.formats import markup
from tabletop.services import copying
from tabletop.services.fights import lineup, rehearsals, rounds, watching

routes = Routes("Fights")
FIGHT = "campaigns/{id}/fights/{fight}"


class FightSummary(Out):
    id: str
    name: str
    phase: str
    """It is "prepared", "running" or "ended"."""
    round: int


class Move(Out):
    key: str
    label: str


class Fighter(Out):
    id: str
    name: str
    side: str
    condition: str
    fighting: bool
    hidden: bool
    yours: bool
    initiative: int | None
    square: str | None
    """On a board."""
    pools: dict[str, Pool]
    """Empty unless you know its numbers."""
    tracks: dict[str, Track]
    remarks: list[str]
    moves: list[Move]
    tending: list[Move]
    """More moves, for a GM at any time: damage, healing, and adding or ending a condition."""


class Pause(Out):
    """An attack that waits for an answer. An id is null for someone unseen."""

    attacker: str | None
    waits_for: str | None
    needs: str
    """For whoever must answer: the dice that are wanted, or empty for a choice of defense."""
    defenses: dict[str, str]
    inputs: list[Input]
    seen: str


class Fight(FightSummary):
    show_numbers: bool
    rounds_follow: bool
    fighters: list[Fighter]
    """In the order of the fight."""
    acting: list[str]
    pending: Pause | None
    undoable: str | None
    """For a GM, the id of the step that can be undone."""


class Line(Out):
    name: str
    text: str
    rolls: list[Roll]


class Call(Out):
    """One step of a fight, as far as you may know it."""

    id: str
    event: str
    text: str
    round: int
    narration: str
    lines: list[Line]


class NewFight(In):
    name: str | None = None
    party: list[str] | None = None
    """Ids. By default, all of the party who can fight."""
    foes: list[str] = []
    thread: str | None = None
    """The id of a thread in which its calls appear."""
    groups: list[str] | None = None
    """Groups of NPCs, whose standing members join the foes."""


class FightSettings(In):
    name: str | None = None
    show_numbers: bool | None = None
    rounds_follow: bool | None = None
    """A round begins as soon as everyone in sight has had their turn."""
    thread: str | None = None
    """Empty for none."""


class Newcomers(In):
    who: list[str]
    side: str | None = None


class NextRound(In):
    after: int
    """The round that is ending. 0 starts the fight."""
    reveal: bool = False
    """Reveal the hidden fighters."""


class Chance(Out):
    label: str
    chance: float
    margin: float


class Rehearsal(Out):
    fights: int
    finished: bool
    trouble: str
    wins: list[Chance]
    falls: list[Chance]
    next: str | None
    """The address that plays another batch."""


def lines_of(lines: Iterable[VisibleLine]) -> list[Line]:
    return [Line(name=e.name, text=e.text, rolls=rolls_of(e.throws)) for e in lines]


def listed(row: models.Encounter) -> dict[str, Any]:
    state = {"phase": row.phase, "round": row.state.get("round", 0)}
    return {"id": row.public_id, "name": row.name} | state


def _fighter(row: rows.Row) -> Fighter:
    return Fighter(
        **{
            k: getattr(row, k)
            for k in ("id", "name", "condition", "fighting", "initiative", "remarks")
        },
        side=row.me.fighter.side,
        square=name_of(row.me.square) if row.me.fighter.at else None,
        hidden=row.me.hidden,
        yours=row.mine,
        pools=pools_of(row.gauges),
        tracks=tracks_of(row.gauges),
        moves=[Move(key=each.action, label=each.label) for each in row.offers],
        tending=[Move(key=e.action, label=e.label) for e in (*row.tending, *row.endings)],
    )


def _pause(found: watching.Watched) -> Pause | None:
    if not (attack := found.pending):
        return None
    arena, visible = found.viewpoint.arena, {row.id for row in found.rows}
    asked, mine = arena[attack.waits_for], found.viewpoint.controls(attack.waits_for)
    choosing = mine and not attack.needs
    return Pause(
        attacker=attack.attacker if attack.attacker in visible else None,
        waits_for=asked.id if asked.id in visible else None,
        needs=attack.needs if mine else "",
        defenses=arena.combat.defenses(asked, attack.weapon) if choosing else {},
        inputs=[Input.of(each) for each in arena.combat.defense_options(asked) if choosing],
        seen=found.seen["pause"] if mine else "",
    )


@routes.get("campaigns/{id}/fights", response=list_of(FightSummary))
def list_fights(request: HttpRequest, id: str, ended: bool = False, page: PageNumber = 1) -> Any:
    """Those that are open, or with `ended` those that are over."""
    found = watching.fights(by(request), id, str(page))
    if ended:
        return from_page(request, found.ended, page, [listed(each) for each in found.ended])
    return {"items": [listed(each) for each in found.open if page == 1], "next": None}


@routes.post("campaigns/{id}/fights", response={201: Fight})
def prepare_fight(request: HttpRequest, id: str, body: NewFight = NewFight()) -> Any:
    """Only GMs see it until it starts."""
    made = lineup.prepare(*by_and_key(request), id, body.answers)
    return Status(201, get_fight(request, id, made.public_id))


@routes.get(FIGHT, response=Fight)
def get_fight(request: HttpRequest, id: str, fight: str) -> Fight:
    """Who is in it, how they are, and whose turn it is."""
    found = watching.watch(by(request), FightId(id, fight))
    encounter, latest = found.viewpoint.encounter, found.latest
    return Fight(
        **listed(encounter),
        show_numbers=encounter.show_numbers,
        rounds_follow=encounter.rounds_follow,
        fighters=[_fighter(each) for each in found.rows],
        acting=found.viewpoint.acting,
        pending=_pause(found),
        undoable=latest.entry.public_id if latest and latest.round else None,
    )


@routes.patch(FIGHT, response=Fight)
def configure_fight(request: HttpRequest, id: str, fight: str, body: FightSettings) -> Fight:
    """What is left out stays as it is."""
    lineup.configure(*by_and_key(request), FightId(id, fight), body.answers)
    return get_fight(request, id, fight)


@routes.delete(FIGHT, response=Done)
def delete_fight(request: HttpRequest, id: str, fight: str) -> Done:
    """Only one that has not started."""
    deleted, _ = lineup.configure(*by_and_key(request), FightId(id, fight), {"delete": True})
    return Done(message=f"Deleted {deleted}.")


@routes.post(FIGHT + "/fighters", response=Entry)
def add_fighters(request: HttpRequest, id: str, fight: str, body: Newcomers) -> Entry:
    """Any name makes a side."""
    return entry(lineup.add(*by_and_key(request), FightId(id, fight), body.answers))


@routes.post(FIGHT + "/rounds", response=Entry)
def next_round(request: HttpRequest, id: str, fight: str, body: NextRound) -> Entry:
    """Starts the fight, or its next round."""
    here = FightId(id, fight)
    return entry(rounds.next_round(*by_and_key(request), here, body.after, reveal=body.reveal))


@routes.get(FIGHT + "/end", response=Question)
def get_ending(request: HttpRequest, id: str, fight: str) -> Question:
    """What ending it asks, in a game that records results."""
    return Question.of(rounds.ask_to_end(by(request), FightId(id, fight)))


@routes.post(FIGHT + "/end", response=Entry)
def end_fight(request: HttpRequest, id: str, fight: str, body: Answers = Answers()) -> Entry:
    """Wounds stay."""
    return entry(rounds.end(*by_and_key(request), FightId(id, fight), body.answers))


@routes.get(FIGHT + "/steps", response=list_of(Call))
def list_fight_steps(request: HttpRequest, id: str, fight: str, before: str = "") -> Any:
    """Newest first, with the referee's working."""
    found = watching.watch(by(request), FightId(id, fight), before)
    items = [
        Call(
            id=call.entry.public_id,
            event=call.entry.event,
            text=call.entry.text,
            round=call.round,
            narration=call.narration,
            lines=lines_of(lines),
        )
        for call, lines in found.calls
    ]
    return {"items": items, "next": more(request, before=found.older) if found.older else None}


@routes.post(FIGHT + "/steps/{step}/undo", response=Entry)
def undo_fight_step(request: HttpRequest, id: str, fight: str, step: str) -> Entry:
    """Only the latest can be undone."""
    return entry(rounds.undo(*by_and_key(request), FightId(id, fight), step))


@routes.get(FIGHT + "/steps/{step}/post", response=Copy)
def post_fight_step(
    request: HttpRequest,
    id: str,
    fight: str,
    step: str,
    span: Literal["turn", "round"] = "turn",
    form: PostForm = "markdown",
) -> Copy:
    """The turn or the round that a step is in, to paste into a forum or a chat."""
    link = partial(address, request, "shared_roll")
    post = copying.of_fight(by(request), FightId(id, fight), step, span, link)
    return Copy(messages=markup.messages(post, form))


@routes.get("campaigns/{id}/standings/post", response=Copy)
def post_standings(request: HttpRequest, id: str, form: PostForm = "markdown") -> Copy:
    """The results of the bouts so far, in a game that records them."""
    return Copy(messages=markup.messages(copying.of_standings(by(request), id), form))


@routes.get(FIGHT + "/rehearsal", response=Rehearsal)
def rehearse(request: HttpRequest, id: str, fight: str, so_far: str = "") -> Rehearsal:
    """Plays it out on copies, for a second or two. Follow `next` for narrower margins."""
    may_run = counting(request, "rehearsal")
    found = rehearsals.rehearse(by(request), FightId(id, fight), so_far, may_run)
    return Rehearsal(
        fights=found.tally.fights,
        finished=found.finished,
        trouble=found.trouble,
        wins=[Chance(**each._asdict()) for each in found.wins],
        falls=[Chance(**each._asdict()) for each in found.falls],
        next=None if found.finished or found.trouble else more(request, so_far=found.so_far),
    )
