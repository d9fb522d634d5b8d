from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Literal

from django.http import HttpRequest
from pydantic import AfterValidator, Field

from rulesets.core.changes.answers import BadAnswer
from rulesets.core.changes.command import Perform
from rulesets.core.play import notation
from rulesets.core.shape import MAX_NUMBER
from tabletop.api.kit.callers import by, by_and_key
from tabletop.api.kit.errors import Malformed
from tabletop.api.kit.routes import AnswersAndDice, Faces, In, Routes, list_of
from tabletop.api.kit.shapes import ENTRY_OR_REQUEST, SECRET, Action, Entry, action, entry, outcome
from tabletop.history.models import Audience
from tabletop.services import play

routes = Routes("Playing")
Who = Literal["table", "gm", "secret"]


class Doing(AnswersAndDice):
    """The answers to an action, each under its input's key."""

    audience: Who = "table"
    """Who in the campaign sees a roll: everyone, the GMs and the player, or the GMs alone."""


def _not_zero(number: int) -> int:
    if not number:
        raise ValueError("0 would change nothing")
    return number


class PoolChange(In):
    change: Annotated[
        int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER, strict=True), AfterValidator(_not_zero)
    ]
    """−7 loses 7, and 7 regains it."""
    reason: str = ""


class Rolling(In):
    dice: str
    """Such as "3d6+Body", "4d6k3" or "d20+5 to hit, d8 damage". Each roll has its total."""
    faces: Faces = []
    """Of real dice, in the order rolled. With none, the server rolls."""
    audience: Who = "table"


@contextmanager
def _blaming_the_dice() -> Iterator[None]:
    """The action calls them `notation`."""
    try:
        yield
    except (notation.BadDice, BadAnswer) as bad:
        raise Malformed(str(bad), {"dice": str(bad)}) from None


def _do(request: HttpRequest, id: str, command: Perform, audience: str = "table") -> Any:
    return outcome(request, play.do(*by_and_key(request), id, command, Audience(audience)))


@routes.get("characters/{id}/actions", response=list_of(Action))
def list_actions(request: HttpRequest, id: str) -> Any:
    """What you can do with it now. The shop has the keys for buying."""
    return {"items": [action(*each) for each in play.offers(by(request), id).items()], "next": None}


@routes.get("characters/{id}/actions/{key}", response=Action)
def get_action(request: HttpRequest, id: str, key: str) -> Action:
    """What one action asks."""
    return action(key, play.ask_to_do(by(request), id, key))


@routes.post("characters/{id}/actions/{key}", response=ENTRY_OR_REQUEST)
def do_action(request: HttpRequest, id: str, key: str, body: Doing = Doing()) -> Any:
    """Does it, or asks the GM if it needs their consent."""
    return _do(request, id, Perform(key, body.answers, tuple(body.faces)), body.audience)


@routes.post("characters/{id}/pools/{key}", response=ENTRY_OR_REQUEST)
def change_pool(request: HttpRequest, id: str, key: str, body: PoolChange) -> Any:
    """Loses or regains some of a pool, such as `health`."""
    return _do(request, id, play.pool_change(by(request), id, key, body.change, body.reason))


@routes.post("characters/{id}/rolls", response=Entry)
def roll_for_character(request: HttpRequest, id: str, body: Rolling) -> Any:
    """Rolls any dice."""
    command = Perform("free", {"notation": body.dice}, tuple(body.faces))
    with _blaming_the_dice():
        return _do(request, id, command, body.audience)


@routes.post("campaigns/{id}/rolls", response=Entry)
def roll_in_campaign(request: HttpRequest, id: str, body: Rolling) -> Entry:
    """Rolls any dice, for no character."""
    answers = {"notation": body.dice, "audience": body.audience}
    with _blaming_the_dice():
        visible = play.roll(*by_and_key(request), id, answers, body.faces)
    return entry(visible) if visible else SECRET
