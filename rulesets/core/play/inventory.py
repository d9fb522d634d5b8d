"""Actions on what a character owns: getting, selling, dropping and describing it, and money."""

from rulesets.core.action import REASON, Action, Answers, Told, found
from rulesets.core.changes.merging import merged
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.gear import Carried, Gear, Item
from rulesets.core.inputs import Input, flag, inputs_of, number, shape_from, text
from rulesets.core.play.equipping import if_equipped
from rulesets.core.shape import MAX_MONEY, MAX_PARAGRAPH, MAX_ROWS
from rulesets.core.subject import Subject
from rulesets.core.words import dotted

QUANTITY = number("quantity", "How many", 1, least=1)


def some(quantity: int, gear: Gear) -> str:
    return gear.name if quantity <= 1 else f"{quantity} × {gear.name}"


def pay(scratch: Subject, amount: int) -> str:
    return scratch.character.state.pay(amount, scratch.currency)


def receive(scratch: Subject, item: Item, gear: Gear) -> None:
    """Onto a pile of the same, if there is one that is not in use or marked in any way."""
    owned: list[Item] = scratch.character.owned
    for pile in owned:
        ignored = {"id", "quantity", *(["equipped", "slot", "fired"] if gear.stacks else [])}
        if (
            pile.model_dump(exclude=ignored) == item.model_dump(exclude=ignored)
            and not item.equipped
        ):
            pile.quantity += item.quantity
            return
    if len(owned) >= MAX_ROWS:
        raise Refusal(f"A character can own at most {MAX_ROWS} different things.")
    scratch.character.items = [*owned, item]


def part_with(scratch: Subject, each: Carried, quantity: int) -> None:
    each.item.quantity -= quantity
    if each.item.quantity <= 0:
        character = scratch.character
        character.items = [item for item in character.owned if item is not each.item]
        character.state.prices.pop(each.item.id, None)
        # Numbers that belong to an item are keyed by its id.
        for key in [key for key in character.overrides if key.endswith(f"_{each.item.id}")]:
            del character.overrides[key]


def own_copy(subject: Subject, key: str) -> Gear | None:
    """The game's own gear is named by its key. Any other is copied, to outlive its entry."""
    gear, usual = subject.rules.own_gear.get(key), subject.game.defaults.gear.get(key)
    repriced = gear and usual and usual.model_copy(update={"price": gear.price}) == gear
    return None if repriced else gear


def from_catalog(scratch: Subject, key: str, quantity: int = 1) -> Item:
    return scratch.game.item(key=key, quantity=quantity, custom=own_copy(scratch, key))


def _price(scratch: Subject, key: str, gear: Gear) -> Input:
    known = scratch.character.state.prices.get(key) if gear.cost is None else gear.cost
    help_ = "The game names no price. This one will be remembered." if gear.cost is None else ""
    return number("price", f"Price each, in {scratch.currency}", known, 0, MAX_MONEY, help=help_)


def add(scratch: Subject, key: str) -> Action:
    gear = found(scratch.rules.shop.get(key))

    def run(answers: Answers, dice: Dice) -> Told:
        receive(scratch, from_catalog(scratch, key, answers["quantity"]), gear)
        return Told(f"Added {some(answers['quantity'], gear)}", needs_consent=True)

    return Action(f"Add {gear.name}", "gear", run, [QUANTITY, REASON], "Add for free", gear.facts)


def buy(scratch: Subject, key: str) -> Action:
    gear, state = found(scratch.rules.shop.get(key)), scratch.character.state

    def run(answers: Answers, dice: Dice) -> Told:
        price = gear.cost
        if price is None:
            price = state.prices[key] = answers["price"]
        paid = pay(scratch, price * answers["quantity"])
        receive(scratch, from_catalog(scratch, key, answers["quantity"]), gear)
        return Told(
            f"Bought {some(answers['quantity'], gear)}", paid, needs_consent=gear.cost is None
        )

    asked = [_price(scratch, key, gear)] if gear.cost is None else []
    costs = "" if gear.cost is None else f"{gear.cost:,} {scratch.currency} each. "
    effect = if_equipped(scratch, from_catalog(scratch, key))
    enough = ", which is not enough" if (gear.cost or 0) > state.money else ""
    help_ = f"{costs}You have {state.money:,} {scratch.currency}{enough}. {effect}".strip()
    return Action(f"Buy {gear.name}", "gear", run, [*asked, QUANTITY], "Buy", help_)


def how_many(each: Carried) -> Input:
    owned = each.item.quantity
    return number("quantity", "How many", min(1, owned), min(1, owned), owned, hidden=owned < 2)


def sell(scratch: Subject, item_id: str) -> Action:
    each, state = scratch.carried(item_id), scratch.character.state
    key = each.item.key or item_id
    worn = each.item.model_dump(exclude=set(Item.model_fields), exclude_defaults=True)
    listed = scratch.rules.shop.get(key, each.gear)

    def run(answers: Answers, dice: Dice) -> Told:
        if listed.cost is None:
            state.prices[key] = answers["price"]
        earned = answers["price"] * answers["quantity"]
        state.money += earned
        part_with(scratch, each, answers["quantity"])
        return Told(
            f"Sold {some(answers['quantity'], each.gear)}",
            f"+{earned:,} {scratch.currency}",
            needs_consent=answers["price"] > (0 if worn else listed.cost or 0),
        )

    return Action(
        f"Sell {each.name}", "gear", run, [_price(scratch, key, listed), how_many(each)], "Sell"
    )


def drop(scratch: Subject, item_id: str) -> Action:
    each = scratch.carried(item_id)

    def run(answers: Answers, dice: Dice) -> Told:
        part_with(scratch, each, answers["quantity"])
        return Told(f"Dropped {some(answers['quantity'], each.gear)}")

    return Action(f"Drop {each.name}", "gear", run, [how_many(each), REASON], "Drop")


def more(scratch: Subject, item_id: str) -> Action:
    each, state = scratch.carried(item_id), scratch.character.state
    key = each.item.key or item_id

    def run(answers: Answers, dice: Dice) -> Told:
        new = scratch.game.item(key=each.item.key, custom=each.item.custom, notes=each.item.notes)
        new.quantity = answers["quantity"]
        if price := answers["price"] or 0:
            state.prices[key] = price
        paid = pay(scratch, price * new.quantity) if price else ""
        receive(scratch, new, each.gear)
        return Told(
            f"{'Bought' if price else 'Added'} {some(new.quantity, each.gear)}",
            paid,
            needs_consent=True,
        )

    price = number(
        "price",
        f"Price each, in {scratch.currency}",
        state.prices.get(key),
        0,
        MAX_MONEY,
        required=False,
        help="Leave it empty if they are free.",
    )
    return Action(f"More of {each.name}", "gear", run, [QUANTITY, price], "Add")


def notes(scratch: Subject, item_id: str) -> Action:
    each = scratch.carried(item_id)
    now = each.item.notes

    def run(answers: Answers, dice: Dice) -> Told:
        written, notice = merged("Notes", now, answers["notes"], answers["previous"], MAX_PARAGRAPH)
        each.item.notes = written
        return Told("" if written == now else f"Edited the notes on {each.name}", notice=notice)

    inputs = [
        text("notes", "Notes", now, MAX_PARAGRAPH),
        text("previous", "", now, MAX_PARAGRAPH, hidden=True),
    ]
    return Action(f"Notes on {each.name}", "gear", run, inputs)


def custom(scratch: Subject, kind: str) -> Action:
    shape = found(scratch.game.gear_kinds.get(kind))

    def run(answers: Answers, dice: Dice) -> Told:
        gear, quantity = shape_from(shape, answers), answers["quantity"]
        if answers["pay"] and gear.cost is None:
            raise Refusal("Give a price to pay for it.")
        paid = pay(scratch, (gear.cost or 0) * quantity) if answers["pay"] else ""
        receive(scratch, scratch.game.item(custom=gear, quantity=quantity), gear)
        return Told(
            f"{'Bought' if paid else 'Added'} {some(quantity, gear)}"
            + (f" ({gear.facts})" if gear.facts else ""),
            paid,
            needs_consent=True,
        )

    inputs = [*inputs_of(shape), QUANTITY, flag("pay", "Pay for it now"), REASON]
    return Action(f"Your own {kind.replace('_', ' ')}", "gear", run, inputs, "Add")


def edit(scratch: Subject, item_id: str) -> Action:
    each = scratch.carried(item_id)
    shape = type(found(each.item.custom))

    def run(answers: Answers, dice: Dice) -> Told:
        gear = each.item.custom = shape_from(shape, answers)
        return Told(
            "" if gear == each.gear else dotted(f"Edited {gear.name}", gear.facts),
            needs_consent=True,
        )

    return Action(f"Edit {each.name}", "gear", run, inputs_of(shape, each.gear))


def gain(scratch: Subject, target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        scratch.character.state.money += answers["amount"]
        return Told(f"Gained {answers['amount']:,} {scratch.currency}")

    amount = number("amount", "Amount", None, 1, MAX_MONEY)
    return Action(f"Gain {scratch.currency}", "award", run, [amount, REASON], "Gain", gm=True)


def spend(scratch: Subject, target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        return Told(f"Spent {pay(scratch, answers['amount'])}")

    amount = number("amount", "Amount", None, 1, MAX_MONEY)
    return Action(f"Spend {scratch.currency}", "gear", run, [amount, REASON], "Spend")


ACTIONS = {
    each.__name__: each for each in (add, buy, sell, drop, more, notes, custom, edit, gain, spend)
}
