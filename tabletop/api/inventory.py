from typing import Any

from django.http import HttpRequest

from rulesets.core.gear import Carried
from tabletop.api.kit.callers import by, by_and_key
from tabletop.api.kit.routes import In, Out, PageNumber, Routes, list_of, paged
from tabletop.api.kit.shapes import Entry, Gear, gear, outcome
from tabletop.services import inventory

routes = Routes("Gear")


class Item(Out):
    id: str
    quantity: int
    equipped: bool
    notes: str
    gear: Gear
    status: str = ""
    actions: list[str] = []
    """The keys of what can be done with it."""


class Stash(Out):
    id: str
    """Give to it and from it as if it were a character."""
    money: int
    items: list[Item]


class Gift(In):
    what: str
    """An item's id, or "money"."""
    to: str
    """A character's id, or the stash's."""
    amount: int | None = None
    announce: str | None = None
    """The id of a thread to tell of it."""


def _item(carried: Carried, **more: Any) -> Item:
    held = carried.item.model_dump(include={"id", "quantity", "equipped", "notes"})
    return Item(gear=gear(carried.item.key, carried.gear.kind, carried.gear), **held, **more)


@routes.get("characters/{id}/items", response=list_of(Item))
def list_items(request: HttpRequest, id: str, page: PageNumber = 1) -> Any:
    """What it owns."""
    owned = [
        _item(each, status=status, actions=[button.action for button in (*usual, *rest)])
        for each, status, usual, rest in inventory.inventory(by(request), id).owned
    ]
    return paged(request, owned, page, lambda each: each)


@routes.get("characters/{id}/shop", response=list_of(Gear))
def list_shop(request: HttpRequest, id: str, q: str = "", page: PageNumber = 1) -> Any:
    """What it can buy, with the action `buy.KEY`. `q` searches."""
    shelves = inventory.inventory(by(request), id, q[:200]).catalog
    found = [(key, kind, each) for kind, shelf in shelves.items() for key, each in shelf.items()]
    return paged(request, found, page, lambda each: gear(*each))


@routes.post("characters/{id}/gifts", response=Entry)
def give(request: HttpRequest, id: str, body: Gift) -> Any:
    """Passes an item or money within the party."""
    answers = body.model_dump(exclude={"what"}, exclude_none=True)
    return outcome(request, inventory.give(*by_and_key(request), id, body.what, answers))


@routes.get("campaigns/{id}/stash", response=Stash)
def get_stash(request: HttpRequest, id: str) -> Stash:
    """What the party shares."""
    _, stash = inventory.stash(by(request), id)
    items = [_item(each) for each in stash.subject.load]
    return Stash(id=stash.public_id, money=stash.subject.character.state.money, items=items)
