"""What several areas answer with: questions, entries of the history, and characters."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Status

from rulesets.core.dice import Throw, as_roll
from rulesets.core.inputs import Input as Asked
from rulesets.core.sheet import Pool as Gauge
from rulesets.core.sheet import Track as Ladder
from tabletop.api.kit.callers import by
from tabletop.api.kit.routes import Out, address
from tabletop.characters import models
from tabletop.formats.summary import summary
from tabletop.history import models as history
from tabletop.history.visibility import VisibleEntry
from tabletop.services import questions, undo
from tabletop.services.saving import Saved


class Option(Out):
    value: str | int
    label: str
    note: str


class Input(Out):
    key: str
    label: str
    kind: Literal["number", "text", "choice", "choices", "flag", "names"]
    """`choices` takes a list of options' values, and `names` a list of texts."""
    default: Any
    required: bool
    help: str
    least: int | None
    most: int | None
    """The largest number, or the longest text."""
    options: list[Option]

    @classmethod
    def of(cls, asked: Asked) -> "Input":
        return cls(
            **{
                k: getattr(asked, k)
                for k in ("key", "label", "kind", "default", "required", "help")
            },
            least=asked.least if asked.kind == "number" else None,
            most=asked.most if asked.kind in ("number", "text") else None,
            options=[
                Option(value=value, label=label, note=asked.notes.get(value, ""))
                for value, label in asked.options.items()
            ],
        )


class Question(Out):
    label: str
    help: str
    inputs: list[Input]
    dice: str
    """What to roll, if `faces` may be typed in."""
    seen: str

    @classmethod
    def fields_of(cls, asked: questions.Question) -> dict[str, Any]:
        inputs = [Input.of(each) for each in asked.inputs]
        said = {"label": asked.title, "help": asked.help, "dice": asked.dice, "seen": asked.seen}
        return said | {"inputs": inputs}

    @classmethod
    def of(cls, asked: questions.Question) -> "Question":
        return Question(**cls.fields_of(asked))


class Action(Question):
    key: str


def action(key: str, asked: questions.Question) -> Action:
    return Action(key=key, **Question.fields_of(asked))


class Roll(Out):
    label: str
    total: int
    """The sum, or the successes. In a fight it has no modifiers, since they may be secret."""
    dice: list[int]


def rolls_of(throws: Sequence[Sequence[Any]]) -> list[Roll]:
    return [Roll(**as_roll(Throw(*each[:4]))) for each in throws]


class Change(Out):
    character: str
    name: str
    text: str
    price: str


class Entry(Out):
    """One thing that happened."""

    id: str | None
    """Null if nothing changed (`event` is "nothing"), or only the GM sees the roll ("secret")."""
    event: str
    text: str
    at: datetime | None = None
    rolls: list[Roll] = []
    by: str = ""
    price: str = ""
    result: str = ""
    reason: str = ""
    typed: bool = False
    """Some faces were typed in."""
    audience: str = ""
    undone: bool = False
    can_undo: bool = False
    changes: list[Change] = []


SECRET = Entry(id=None, event="secret", text="Rolled in secret. Only the GM sees the result.")


def entry(line: VisibleEntry | history.Entry, *, about_one: bool = False) -> Entry:
    """`about_one`, it is in the words of its one character's history."""
    line = line if isinstance(line, VisibleEntry) else VisibleEntry(line, [])
    row = line.entry
    told = line.changes[0] if about_one and len(line.changes) == 1 else row
    # An archive's data is as its writer left it.
    totals = None if row.imported else row.data.get("rolls")
    return Entry(
        id=row.public_id,
        event=row.event,
        text=told.text,
        at=row.created,
        rolls=totals or rolls_of(row.throws),
        by=row.actor_name,
        price=told.price,
        **{name: getattr(row, name) for name in ("result", "reason", "typed", "audience")},
        undone=line.undone,
        can_undo=bool(line.undo_through),
        changes=[
            Change(character=e.character.public_id, name=e.name, text=e.text, price=e.price)
            for e in line.changes
        ],
    )


class Request(Out):
    """Something that a player has asked for, and that waits for the GM's consent."""

    id: str
    character: str
    text: str
    declined: str
    """The GM's refusal, once there is one."""


def consent_request(asked: models.ConsentRequest, character: models.Character) -> Request:
    said = {"text": asked.text, "declined": asked.declined}
    return Request(id=asked.public_id, character=character.public_id, **said)


ENTRY_OR_REQUEST = {200: Entry, 202: Request}


def outcome(request: HttpRequest, saved: Saved) -> Entry | Status[Request]:
    if saved.request:
        return Status(202, consent_request(saved.request, saved.character))
    if saved.entry is None:
        return Entry(id=None, event="nothing", text=saved.notice or "That changed nothing.")
    visible = undo.offered_after(by(request), saved)
    return entry(visible) if visible else SECRET


class Pool(Out):
    now: int
    most: int


class Track(Out):
    position: int
    stages: list[str]


def pools_of(gauges: Sequence[Gauge | Ladder]) -> dict[str, Pool]:
    found = (each for each in gauges if isinstance(each, Gauge) and each.path)
    return {each.maximum.key: Pool(now=each.current, most=each.maximum.total) for each in found}


def tracks_of(gauges: Sequence[Gauge | Ladder]) -> dict[str, Track]:
    return {
        each.path.rpartition(".")[2]: Track(
            position=each.position, stages=[stage.label for stage in each.stages]
        )
        for each in gauges
        if isinstance(each, Ladder)
    }


class Problem(Out):
    field: str
    message: str


class Budget(Out):
    total: int
    spent: int


class Character(Out):
    id: str
    system: str
    url: str
    """Of its sheet on the site."""
    name: str
    status: Literal["legal", "unfinished", "illegal"]
    problems: list[Problem]
    warnings: list[Problem]
    budgets: dict[str, Budget]
    values: dict[str, int]
    money: int
    pools: dict[str, Pool]
    """Under the keys of `values`."""
    gear_pools: dict[str, Pool]
    """Such as a suit of armor's points. They are changed as any pool is."""
    tracks: dict[str, Track]
    conditions: list[str]
    finished: bool
    """False for a draft, which cannot be played."""
    campaign: str | None
    approval: Literal["building", "submitted", "returned", "approved"] | None
    role: Literal["player", "npc", "stash"]
    hidden: bool
    archived: bool


def character(request: HttpRequest, row: models.Character) -> Character:
    subject, pools = row.subject, pools_of(row.subject.gauges)
    return Character.model_validate(
        summary(subject)
        | {
            "id": row.public_id,
            "system": row.system,
            "url": address(request, "sheet", row.public_id),
            "money": subject.character.state.money,
            "pools": {key: each for key, each in pools.items() if key in subject.values},
            "gear_pools": {key: each for key, each in pools.items() if key not in subject.values},
            "tracks": tracks_of(subject.gauges),
            "conditions": subject.afflictions,
            "finished": subject.character.finished,
            "campaign": row.campaign.public_id if row.campaign else None,
            "approval": row.approval if row.campaign else None,
            "role": row.role,
            "hidden": row.hidden,
            "archived": row.archived,
        }
    )


class Link(Out):
    url: str | None
    """Null once it is revoked."""


class Copy(Out):
    messages: list[str]
    """Markdown is cut to fit Discord. Any other form is one message."""


class Gear(Out):
    """Its game's numbers, such as `damage`, are further keys."""

    model_config = Out.model_config | {"extra": "allow"}

    key: str
    kind: str
    name: str
    price: int | None = None


def gear(key: str, kind: str, thing: Any) -> Gear:
    price = {"price": thing.cost} if hasattr(thing, "cost") else {}
    return Gear(**thing.model_dump(mode="json") | {"key": key, "kind": kind} | price)
