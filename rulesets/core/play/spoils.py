"""Sharing out what the beaten carried.

It all stays on their sheets until then, and a claim is only a note. One step moves everything,
so nothing can be in two places or in none.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from typing import Any, NamedTuple

from pydantic import Field

from rulesets.core.action import Told
from rulesets.core.changes.outcome import Outcome, conclude
from rulesets.core.creatures.bestiary import is_natural
from rulesets.core.dice import RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.fights.state import Belongings
from rulesets.core.gear import Carried, Item, carried
from rulesets.core.play import inventory, playing
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.shape import Count, Few, Line, Money, Prose, Row, Shape, fresh
from rulesets.core.subject import Subject
from rulesets.core.words import listed

MAX_CLAIMS = 2_000
# The key under which the money that the beaten carried is held back.
MONEY = "money"


class Award(Row):
    action: Line
    answers: dict[str, Any]
    words: Prose


class Claim(Shape):
    lot: Line
    character: Line
    quantity: Count


class Spoils(Shape):
    # What the GM has added: items in the game's shape, money, and awards for each sharer.
    added: Few[dict[str, Any]] = Field(default_factory=list)
    money: Money = 0
    awards: Few[Award] = Field(default_factory=list)
    # By lot, where the GM has said whether it is held back.
    held: dict[Line, bool] = Field(default_factory=dict)
    # The earliest first.
    claims: list[Claim] = Field(default_factory=list, max_length=MAX_CLAIMS)
    # Once shared out: each taker's name, and what they got.
    shares: list[tuple[Prose, Prose]] = Field(default_factory=list)


@dataclass
class Lot:
    """Like things, whoever had them."""

    key: str
    thing: Carried
    held: bool = False
    quantity: int = 0
    # By character.
    claims: dict[str, int] = field(default_factory=dict)

    @property
    def left(self) -> int:
        return self.quantity - sum(self.claims.values())


def _key(item: Item) -> str:
    alike = item.model_dump_json(exclude={"id", "quantity", "equipped", "slot"})
    return sha256(alike.encode()).hexdigest()[:12]


def loose(subject: Subject) -> list[Carried]:
    return [each for each in subject.load if each.item.quantity and not is_natural(each.item)]


def belongings(subject: Subject) -> Belongings:
    items = {each.item.id: (_key(each.item), each.item.quantity) for each in loose(subject)}
    return Belongings(money=subject.character.state.money, items=items)


class Beaten(NamedTuple):
    """Only what it had then, and has still, is on offer."""

    now: Subject
    then: Belongings

    @property
    def money(self) -> int:
        return min(self.then.money, self.now.character.state.money)

    @property
    def things(self) -> list[tuple[Carried, int, bool]]:
        """With how many, and whether it has been changed since."""
        return [
            (each, min(had[1], each.item.quantity), had[0] != _key(each.item))
            for each in loose(self.now)
            if (had := self.then.items.get(each.item.id))
        ]


class Hoard(NamedTuple):
    spoils: Spoils
    # By id.
    beaten: Mapping[str, Beaten]
    lots: dict[str, Lot]

    @property
    def carried(self) -> int:
        return sum(each.money for each in self.beaten.values())

    @property
    def money(self) -> int:
        return self.spoils.money + (0 if self.spoils.held.get(MONEY) else self.carried)


def hoard(
    game: Ruleset, rules: Rules, spoils: Spoils, beaten: Mapping[str, Beaten], party: Sequence[str]
) -> Hoard:
    """A claim stands only while its maker is in the `party`, and there is enough."""
    added = carried(rules.gear, [game.item(**each) for each in spoils.added])
    lots: dict[str, Lot] = {}
    theirs = (thing for each in beaten.values() for thing in each.things)
    for each, quantity, changed in [*theirs, *((e, e.item.quantity, False) for e in added)]:
        key = _key(each.item)
        like = lots.setdefault(key, Lot(key, each))
        like.quantity += quantity
        # A GM's notes on a thing, or later changes to it, may be a secret.
        like.held = spoils.held.get(key, like.held or changed or bool(each.item.notes))
    for claim in spoils.claims:
        lot = lots.get(claim.lot)
        if lot and not lot.held and claim.character in party and claim.character not in lot.claims:
            lot.claims |= {claim.character: n} if (n := min(claim.quantity, lot.left)) else {}
    return Hoard(spoils, beaten, lots)


def _give(taker: Subject, lot: Lot, quantity: int) -> list[str]:
    if not quantity:
        return []
    item = fresh(lot.thing.item, quantity=quantity, equipped=False, slot="")
    inventory.receive(taker, item, lot.thing.gear)
    return [inventory.some(quantity, lot.thing.gear)]


def _share(
    subject: Subject, things: list[tuple[Lot, int]], money: int, awards: Sequence[Award]
) -> Outcome:
    after, got, awarded = subject, [], []
    try:
        for award in awards:
            outcome = playing.perform(after, award.action, award.answers, RandomDice(Random()))
            after = outcome.subject
            awarded.append(outcome.told.text)
        scratch = after.scratch()
        for lot, quantity in things:
            got += _give(scratch, lot, quantity)
        scratch.character.state.money += money
        got += [f"{money:,} {subject.currency}"] * bool(money)
        words = ". ".join(filter(None, [f"Got {listed(got)}" * bool(got), *awarded]))
        return conclude(subject, scratch, "award", Told(words))
    except Refusal as refusal:
        raise Refusal(f"{subject.character.title}: {refusal}") from None


def _stripped(beaten: Beaten, found: Hoard) -> Outcome:
    scratch, lost = beaten.now.scratch(), []
    for each, quantity, _ in beaten._replace(now=scratch).things:
        if quantity and not found.lots[_key(each.item)].held:
            lost.append(inventory.some(quantity, each.gear))
            inventory.part_with(scratch, each, quantity)
    if beaten.money and not found.spoils.held.get(MONEY):
        lost.append(inventory.pay(scratch, beaten.money))
    return conclude(beaten.now, scratch, "award", Told(f"Lost {listed(lost)}" * bool(lost)))


def share_out(
    found: Hoard, party: Mapping[str, Subject], sharers: Sequence[str], stash: tuple[str, Subject]
) -> dict[str, Outcome]:
    """By id, the takers first. `sharers` split the money, and each gets the awards."""
    if found.spoils.awards and not sharers:
        raise Refusal("Tick someone to get the awards, or remove them.")
    lots, outcomes = [each for each in found.lots.values() if not each.held], {}
    portion, remainder = divmod(found.money, len(sharers)) if sharers else (0, found.money)
    for key, subject in party.items():
        things, shares = [(lot, lot.claims.get(key, 0)) for lot in lots], key in sharers
        outcomes[key] = _share(subject, things, portion * shares, found.spoils.awards * shares)
    outcomes[stash[0]] = _share(stash[1], [(lot, lot.left) for lot in lots], remainder, ())
    return outcomes | {key: _stripped(each, found) for key, each in found.beaten.items()}
