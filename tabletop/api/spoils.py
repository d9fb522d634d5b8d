from typing import Any

from django.http import HttpRequest

from tabletop.api.fights import FIGHT
from tabletop.api.kit.callers import by, by_and_key
from tabletop.api.kit.routes import Answers, Done, In, Out, Routes
from tabletop.api.kit.shapes import Entry, Question, outcome
from tabletop.encounters.viewpoint import FightId
from tabletop.errors import or_not_found
from tabletop.services.fights import spoils

routes = Routes("Spoils")
SPOILS = FIGHT + "/spoils"


class Lot(Out):
    key: str
    name: str
    facts: str
    quantity: int
    held: bool
    claims: dict[str, int]
    """By character."""


class Spoils(Out):
    lots: list[Lot]
    money: int
    awards: dict[str, str]
    """By key."""
    additions: list[str]
    """The keys of what a GM can add."""
    shared: bool
    shares: list[str]


class Claiming(In):
    character: str | None = None
    quantity: int | None = None
    """1 unless you say otherwise. 0 takes a claim back."""


class Holding(In):
    held: bool


def _spoils(request: HttpRequest, id: str, fight: str) -> Spoils:
    now = or_not_found(spoils.look(by(request), FightId(id, fight)))
    kept, member, open_ = now.hoard.spoils, now.viewpoint.member, not now.shared
    return Spoils(
        lots=[
            Lot.model_validate(
                vars(each) | {"name": each.thing.name, "facts": each.thing.gear.facts}
            )
            for each in now.lots * open_
        ],
        money=now.hoard.money * open_,
        awards={each.id: each.words for each in kept.awards * open_},
        additions=[each.action for each in spoils.additions(member.campaign) * member.gm],
        shared=now.shared,
        shares=[f"{name}: {words}" for name, words in kept.shares * now.shared],
    )


@routes.get(SPOILS, response=Spoils)
def get_spoils(request: HttpRequest, id: str, fight: str) -> Spoils:
    """Once they are offered, as ending a fight usually does."""
    return _spoils(request, id, fight)


@routes.post(SPOILS, response=Spoils)
def offer_spoils(request: HttpRequest, id: str, fight: str) -> Spoils:
    """Of a fight that has ended."""
    spoils.offer(*by_and_key(request), FightId(id, fight))
    return _spoils(request, id, fight)


@routes.delete(SPOILS, response=Done)
def withdraw_spoils(request: HttpRequest, id: str, fight: str) -> Done:
    """It all stays with the beaten."""
    spoils.withdraw(*by_and_key(request), FightId(id, fight), {})
    return Done(message="The spoils are left.")


@routes.put(SPOILS + "/lots/{lot}/claim", response=Spoils)
def claim_spoils(request: HttpRequest, id: str, fight: str, lot: str, body: Claiming) -> Spoils:
    """The first to claim a thing has it."""
    spoils.claim(*by_and_key(request), FightId(id, fight), lot, body.answers)
    return _spoils(request, id, fight)


@routes.put(SPOILS + "/lots/{lot}/held", response=Spoils)
def hold_spoils(request: HttpRequest, id: str, fight: str, lot: str, body: Holding) -> Spoils:
    """Holds a lot back, or offers it. With an award's key, drops the award."""
    spoils.hold_back(*by_and_key(request), FightId(id, fight), lot, held=body.held)
    return _spoils(request, id, fight)


@routes.get(SPOILS + "/additions/{key}", response=Question)
def get_spoils_addition(request: HttpRequest, id: str, fight: str, key: str) -> Question:
    """What adding money, an item or an award asks."""
    return Question.of(spoils.ask_to_add(by(request), FightId(id, fight), key))


@routes.post(SPOILS + "/additions/{key}", response=Spoils)
def add_to_spoils(request: HttpRequest, id: str, fight: str, key: str, body: Answers) -> Spoils:
    """Nobody has it until the spoils are shared out."""
    spoils.add(*by_and_key(request), FightId(id, fight), key, body.answers)
    return _spoils(request, id, fight)


@routes.get(SPOILS + "/sharing", response=Question)
def get_spoils_sharing(request: HttpRequest, id: str, fight: str) -> Question:
    """`who` takes the characters that get money and awards."""
    return Question.of(spoils.ask_to_share(by(request), FightId(id, fight)))


@routes.post(SPOILS + "/sharing", response=Entry)
def share_spoils(request: HttpRequest, id: str, fight: str, body: Answers = Answers()) -> Any:
    """As one entry, which one undo takes back."""
    return outcome(request, spoils.share(*by_and_key(request), FightId(id, fight), body.answers))
