"""What a character can do with an item, and what it can buy."""

from rulesets.core.gear import BARE_HANDS, Carried, Gear
from rulesets.core.sheet import Button
from rulesets.core.subject import Subject
from rulesets.core.words import matches


def buttons(subject: Subject, each: Carried) -> tuple[list[Button], list[Button]]:
    """What is usually wanted of an item, and the rest."""
    kit, item = subject.game.kit, each.item
    ways, usual = kit.ways(each.gear), []
    if item.equipped:
        usual.append(Button(f"unequip.{item.id}", "Put away", instant=True))
    if len(ways) > item.equipped:
        usual.append(Button(f"equip.{item.id}", "Hold another way" if item.equipped else "Equip"))
    rest = {"sell": "Sell", "drop": "Drop", "more": "Get more", "notes": "Notes"}
    rest |= {"edit": "Edit"} if item.custom and not item.key else {}
    return usual + kit.upkeep(each), [
        Button(f"{key}.{item.id}", label) for key, label in rest.items()
    ]


def catalog(subject: Subject, query: str) -> dict[str, dict[str, Gear]]:
    """The gear that matches `query`, by kind and then by key."""
    spellings = subject.game.spellings
    shelves: dict[str, dict[str, Gear]] = {}
    for key, gear in subject.rules.shop.items():
        names = [key, gear.kind, *(other for other in spellings if spellings[other] == key)]
        if key != BARE_HANDS and matches(query, gear.name, gear.facts, gear.description, *names):
            shelves.setdefault(gear.kind, {})[key] = gear
    return shelves
