from collections.abc import Iterable
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Status

from rulesets.core import fields as rules
from rulesets.core.builder import clicking
from tabletop.api.kit.callers import by, by_and_key
from tabletop.api.kit.routes import In, Out, Routes, list_of
from tabletop.api.kit.shapes import Character, Request, character, consent_request
from tabletop.errors import or_not_found
from tabletop.services import builder, characters, play

routes = Routes("Building")


class Start(In):
    start: str = ""
    """Empty for a blank draft, "surprise" for a random one, or an example's key."""


class Step(Out):
    key: str
    title: str
    intro: str


class Stepper(Out):
    """A number. Click it with `raise` or `lower`. A reason is empty if nothing is in the way."""

    kind: Literal["stepper"] = "stepper"
    path: str
    label: str
    help: str
    value: int
    price: str
    refund: str
    barred_up: str
    barred_down: str


class Choice(Out):
    key: str
    label: str
    help: str
    facts: list[str]
    price: str
    taken: int
    barred: str
    """Why it cannot be taken."""
    locked: str
    """Why it cannot be dropped."""


class Pick(Out):
    """Click it with `take` or `drop`, and an option's key as the value."""

    kind: Literal["pick"] = "pick"
    path: str
    label: str
    help: str
    many: bool
    options: list[Choice]


class Text(Out):
    """Click it with `write`, the new text as the value, and the old as `previous`."""

    kind: Literal["text"] = "text"
    path: str
    label: str
    help: str
    value: str
    limit: int
    locked: str


class Row(Out):
    id: str
    title: str
    locked: str


class Idea(Out):
    key: str
    label: str
    help: str


class Rows(Out):
    """Click it with `add` and an idea's key or none, or with `remove` and a row's id.

    The fields of its rows follow it.
    """

    kind: Literal["rows"] = "rows"
    path: str
    label: str
    help: str
    price: str
    barred: str
    complete: bool
    """Rows can be neither added nor removed."""
    cards: list[Row]
    ideas: list[Idea]


class Fields(Step):
    fields: list[Stepper | Pick | Text | Rows]


class Click(In):
    verb: clicking.Verb
    path: str
    value: str = ""
    previous: str = ""


_SHAPES: dict[type, Any] = {
    rules.Stepper: Stepper,
    rules.Pick: Pick,
    rules.Text: Text,
    rules.Rows: Rows,
}


def _fields(found: Iterable[rules.Field]) -> list[Any]:
    return [_SHAPES[type(each)].model_validate(each) for each in rules.walk(found)]


@routes.post("games/{system}/characters", response={201: Character})
def start_character(request: HttpRequest, system: str, body: Start = Start()) -> Any:
    """A new draft, outside any campaign."""
    return Status(201, character(request, builder.start(*by_and_key(request), system, body.start)))


@routes.get("characters/{id}/steps", response=list_of(Step))
def list_steps(request: HttpRequest, id: str) -> Any:
    """In order. A finished character advances through the same steps."""
    steps = characters.open_character(by(request), id).subject.steps.values()
    return {"items": [Step.model_validate(each) for each in steps], "next": None}


@routes.get("characters/{id}/steps/{step}", response=Fields)
def get_step(request: HttpRequest, id: str, step: str) -> Fields:
    """What can be chosen, with prices and the reasons why not."""
    subject = characters.open_character(by(request), id).subject
    found = or_not_found(subject.steps.get(step))
    fields = _fields(subject.fields(found))
    return Fields(key=found.key, title=found.title, intro=found.intro, fields=fields)


@routes.post("characters/{id}/steps/{step}", response={200: Character, 202: Request})
def click(request: HttpRequest, id: str, step: str, body: Click) -> Any:
    """Makes one choice."""
    saved = play.do(*by_and_key(request), id, clicking.Click(step, **body.answers))
    if saved.request:
        return Status(202, consent_request(saved.request, saved.character))
    return character(request, saved.character)


@routes.post("characters/{id}/surprise", response=Character)
def surprise(request: HttpRequest, id: str) -> Character:
    """Completes a draft at random, keeping its choices."""
    return character(request, builder.surprise(*by_and_key(request), id).character)


@routes.post("characters/{id}/set-aside", response=Character)
def set_aside(request: HttpRequest, id: str) -> Character:
    """Drops what a file brought and the game lacks."""
    return character(request, builder.set_aside(*by_and_key(request), id).character)


@routes.post("characters/{id}/finish", response=Character)
def finish(request: HttpRequest, id: str) -> Character:
    """Commits the choices. In a campaign, a player's draft then waits for approval."""
    return character(request, builder.finish(*by_and_key(request), id).character)
