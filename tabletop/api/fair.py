from typing import Any, Literal
from urllib.parse import urlencode

from django.http import HttpRequest
from ninja import Query, Status

from tabletop.api.fights import Chance, FightSummary, listed
from tabletop.api.kit.callers import by, by_and_key, counting
from tabletop.api.kit.routes import In, Out, Routes, whole
from tabletop.services.fights import fair

routes = Routes("Fair fights")
FAIR = "campaigns/{id}/fair-fights"


class Wanted(In):
    foes: list[str] = []
    """Keys of the bestiary."""
    party: list[str] | None = None
    """All who are standing, unless you say otherwise."""
    difficulty: Literal["easy", "even", "deadly"] = "even"


class Taking(Wanted):
    offer: str
    """An offer's `key`."""
    name: str | None = None


class LineUp(Out):
    key: str
    foes: str
    strength: str
    fits: bool
    """False for one that is only among the nearest."""
    fights: int
    win: Chance
    loss: Chance
    """That anyone of the party falls."""
    rounds: float | None


class LineUps(Out):
    offers: list[LineUp]
    finished: bool
    trouble: str
    next: str | None


def _offer(offer: fair.Offer) -> LineUp:
    return LineUp.model_validate(
        offer._asdict() | {"rounds": offer.length and offer.length["mean"]}
    )


@routes.get(FAIR, response=LineUps)
def find_fair_fights(
    request: HttpRequest,
    id: str,
    foes: Query[list[str]] = [],
    party: Query[list[str]] = [],
    difficulty: Literal["easy", "even", "deadly"] = "even",
    so_far: str = "",
) -> LineUps:
    """Plays line-ups out for two seconds. Follow `next` for more offers and narrower margins."""
    wanted = Wanted(foes=foes, party=party or None, difficulty=difficulty).answers
    found = fair.match(by(request), id, wanted, so_far, counting(request, "rehearsal"))
    onward = whole(request, f"{request.path}?{urlencode(wanted | {'so_far': found.so_far}, True)}")
    return LineUps(
        offers=[_offer(each) for each in found.offers],
        finished=found.finished,
        trouble=found.trouble,
        next=None if found.finished or found.trouble else onward,
    )


@routes.post(FAIR, response={201: FightSummary})
def prepare_fair_fight(request: HttpRequest, id: str, body: Taking) -> Any:
    """Makes an offer's foes, hidden, and prepares the fight."""
    return Status(201, listed(fair.prepare(*by_and_key(request), id, body.answers, body.offer)))
