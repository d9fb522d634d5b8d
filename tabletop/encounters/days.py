"""A day of games, as one member may know it."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from django.db.models import QuerySet

from rulesets.core.fights.state import Fight, Fighter
from rulesets.core.words import dotted, listed, signed
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import ANYONE, Reader
from tabletop.characters.models import Character
from tabletop.encounters.models import Day, Encounter
from tabletop.formats import bills
from tabletop.formats.bills import Odds

GONE = "Someone who has left"
UNANNOUNCED = bills.Side("To be announced")


def days_for(member: Member) -> QuerySet[Day]:
    days = member.campaign.days.order_by("-pk")
    return days if member.gm else days.filter(announced=True)


def basis_of(encounter: Encounter, cast: dict[str, Character]) -> str:
    fighters = [(e.side, cast[e.id].updated) for e in encounter.fight.fighters if e.id in cast]
    return sha256(ascii((fighters, encounter.board_stamp)).encode()).hexdigest()[:12]


class Billed(NamedTuple):
    encounter: Encounter
    bout: bills.Bout
    # It is yet to be fought, and has no odds or has changed since they were worked out.
    stale: bool


def _result(fight: Fight, fighters: list[Fighter], names: dict[str, str]) -> str:
    said = [
        dotted(
            f"{names[each.id]} " * (len(fighters) > 1) + result.result,
            each.out.lower(),
            f"renown {signed(result.renown)}" * bool(result.renown),
        )
        for each in fighters
        if (result := fight.results.get(each.id))
    ]
    text = "; ".join(said)
    return text[:1].upper() + text[1:]


def _sides(encounter: Encounter, names: dict[str, str]) -> list[bills.Side]:
    """Of those with `names`. Odds that count anyone else would give them away."""
    fight, sides = encounter.fight, dict[str, list[Fighter]]()
    for each in (*fight.fighters, *fight.beaten):
        if each.id in names:
            sides.setdefault(each.side, []).append(each)
    odds = Odds.model_validate(encounter.odds) if encounter.odds else None
    billed = {each.id: side for side, fighters in sides.items() for each in fighters}
    known = odds if odds and odds.fights and odds.cast == billed else None
    found = [
        bills.Side(
            listed(names[each.id] for each in fighters),
            f"{known.wins.get(side, 0) / known.fights:.0%} to win" if known else "",
            _result(fight, fighters, names),
            any(fight.results[e.id].result == "won" for e in fighters if e.id in fight.results),
        )
        for side, fighters in sides.items()
    ]
    return found + [UNANNOUNCED] * (2 - len(found))


@dataclass(frozen=True)
class Bill:
    member: Member
    day: Day
    bouts: list[Billed]

    @property
    def next(self) -> Encounter | None:
        waiting = (each.encounter for each in self.bouts)
        return next((each for each in waiting if each.phase != Encounter.Phase.ENDED), None)


def bill(member: Member, day: Day, *, in_public: bool = False) -> Bill:
    reader, stakes = ANYONE if in_public else Reader.of(member), member.campaign.game.combat.stakes
    bouts = day.bouts.select_related("thread").order_by("place", "pk")
    known = [e for e in bouts if reader.gm or e.circle is None or reader.seat in e.circle]
    rows = {e.public_id: e for e in member.campaign.characters.all()}
    seen = {key: each for key, each in rows.items() if reader.gm or not each.hidden}
    cast = {key: each for key, each in seen.items() if each.approved and not each.deleted}
    found = []
    for number, each in enumerate(known, 1):
        fight = each.fight
        set_ = fight.stakes
        words = dotted(*(f"{e.label}: {set_[e.key]:,}" for e in stakes if set_.get(e.key)))
        to_reckon = reader.gm and each.phase == Encounter.Phase.PREPARED
        stale = to_reckon and (each.odds or {}).get("basis") != basis_of(each, cast)
        # A result outlasts its fighter.
        names = dict.fromkeys(fight.results.keys() - rows.keys(), GONE)
        names |= {k: e.document["name"] for k, e in (seen if fight.ended else cast).items()}
        found.append(Billed(each, bills.Bout(number, _sides(each, names), words), stale))
    return Bill(member, day, found)
