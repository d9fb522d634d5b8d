"""A creature in a few lines: what a GM needs of its sheet during a fight."""

from typing import NamedTuple

from rulesets.core.creatures.bestiary import ATTACK
from rulesets.core.gear import BARE_HANDS, Carried
from rulesets.core.sheet import Entry, Pool, Prose, Table, Values
from rulesets.core.subject import Subject
from rulesets.core.values import Value
from rulesets.core.words import dotted

# These are told another way, or do not matter in a fight.
LEFT_OUT = ("gear", "notes", "waivers")
SHORT = 20


class Card(NamedTuple):
    name: str
    description: str
    habit: str
    # Each a label and a figure.
    numbers: list[tuple[str, str]]
    # Attacks and skills, each a name and the rest.
    rolls: list[tuple[str, str]]
    # Its spells, abilities and the like.
    others: list[str]
    gear: str


def _numbers(subject: Subject) -> list[tuple[str, str]]:
    game, values = subject.game, subject.values
    pools = [e.maximum for e in subject.gauges if isinstance(e, Pool) and e.maximum.total]
    tiles = (e for e in subject.sheet.blocks if isinstance(e, Values) and e.look == "tiles")
    shown = [*pools[:1], *(value for each in tiles for value in each.values), *pools[1:]]
    shown += [values[key] for key in game.glance]
    return list({each.label: each.shown for each in shown}.items())


def _rolls(table: Table, title: str) -> list[tuple[str, str]]:
    found, rolled = [], [(line, line.rolled.key) for line in table.lines if line.rolled]
    for line, key in rolled:
        # Bare hands are listed only for one who has nothing better.
        if len(rolled) == 1 or not key.endswith(f"_{BARE_HANDS}"):
            cells = zip(table.columns[1:], line.cells[1:], strict=True)
            said = (f"{k} {e.shown if isinstance(e, Value) else e}" for k, e in cells if e)
            name = first if isinstance(first := line.cells[0], str) else first.label
            found.append((f"{title}: {name}" if title else name, dotted(*said, line.note)))
    return found


def _named(entry: Entry) -> str:
    short = entry.tag or entry.text * (len(entry.text) <= SHORT)
    return f"{entry.title} ({short})" if short else entry.title


def _gear(each: Carried) -> str:
    return f"{each.counted} ({each.gear.facts})" if each.gear.kind == "armor" else each.counted


def card(subject: Subject) -> Card:
    character = subject.character
    blocks = [b for each in subject.sheet.sections if each.key not in LEFT_OUT for b in each.blocks]
    tables = [e for e in blocks if isinstance(e, Table) and any(line.rolled for line in e.lines)]
    entries = (entry for each in blocks if isinstance(each, Prose) for entry in each.entries)
    money = f"{character.state.money:,} {subject.currency}" * bool(character.state.money)
    return Card(
        character.title,
        subject.summary,
        character.nature.habit if character.nature else "",
        _numbers(subject),
        [roll for n, each in enumerate(tables) for roll in _rolls(each, each.columns[0] * bool(n))],
        [_named(each) for each in entries if each.title],
        dotted(*(_gear(each) for each in subject.load if each.item.id != ATTACK), money),
    )
