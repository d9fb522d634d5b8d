"""The key of every action that a character's pages offer, apart from buying."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from rulesets.core.sheet import Button, Pool, numbers_in
from rulesets.core.subject import Subject
from rulesets.core.values import Value

ON_ANY_ITEM = ("equip", "sell", "drop", "more", "notes")
ALWAYS = ("free", "condition", "hurt", "heal", "rest", "gain", "spend", "bestow", "waive")


def _buttons(thing: object) -> Iterator[str]:
    if isinstance(thing, Button):
        yield thing.action
    elif isinstance(thing, list | tuple) and not isinstance(thing, Value):
        for each in thing:
            yield from _buttons(each)
    elif is_dataclass(thing):
        yield from _buttons([getattr(thing, each.name) for each in fields(thing)])


def action_keys(subject: Subject) -> list[str]:
    """Some may be refused just now."""
    game, load, blocks = subject.game, subject.load, list(subject.sheet.blocks)
    sections = [subject.sheet.sections, game.advancement(subject.rules, subject.character)]
    keys = [
        *(each.roll for each in numbers_in(blocks) if each.roll),
        *(
            f"{'pool' if isinstance(e, Pool) else 'track'}.{e.path}"
            for e in subject.gauges
            if e.path
        ),
        *_buttons([*sections, game.awards(subject.rules), *map(game.kit.upkeep, load)]),
        *(f"{family}.{each.item.id}" for each in load for family in ON_ANY_ITEM),
        *(f"unequip.{each.item.id}" for each in load if each.item.equipped),
        *(f"edit.{each.item.id}" for each in load if each.item.custom and not each.item.key),
        *(f"custom.{kind}" for kind in game.gear_kinds),
        *ALWAYS,
    ]
    return list(dict.fromkeys(keys))
