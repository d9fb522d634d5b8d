"""Passing an item or money from one character to another."""

from rulesets.core.action import Told
from rulesets.core.changes.outcome import Outcome, conclude
from rulesets.core.errors import Refusal
from rulesets.core.play import inventory
from rulesets.core.shape import fresh
from rulesets.core.subject import Subject

MONEY = "money"


def give(giver: Subject, taker: Subject, what: str, amount: int) -> list[Outcome]:
    """`what` is an item's id, or MONEY."""
    source, target = giver.scratch(), taker.scratch()
    if what == MONEY:
        gift = inventory.pay(source, amount)
        target.character.state.money += amount
    else:
        each = source.carried(what)
        if amount > each.item.quantity:
            raise Refusal(
                f"There {'is' if each.item.quantity == 1 else 'are'} only {each.item.quantity}."
            )
        inventory.receive(
            target, fresh(each.item, quantity=amount, equipped=False, slot=""), each.gear
        )
        inventory.part_with(source, each, amount)
        gift = inventory.some(amount, each.gear)
    return [
        conclude(giver, source, "gear", Told(f"Gave {gift} to {taker.character.title}")),
        conclude(taker, target, "gear", Told(f"Got {gift} from {giver.character.title}")),
    ]
