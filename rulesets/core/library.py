"""A campaign's own gear and choices, laid over a game's rules."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Any, NamedTuple

from pydantic import ValidationError

from rulesets.core.errors import Refusal
from rulesets.core.files.attachments import LibraryRecord
from rulesets.core.gear import Gear
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.shape import Shape, Titled
from rulesets.core.shape_errors import explain
from rulesets.core.words import folded, name_key


class Homebrew(NamedTuple):
    """An entry of a library, as it is stored."""

    kind: str
    key: str
    definition: Mapping[str, Any]
    # No longer offered, but still known, for the characters who took it.
    hidden: bool = False


def kinds(game: Ruleset) -> dict[str, type[Titled]]:
    return {**game.gear_kinds, **game.library_kinds}


def stocked(game: Ruleset, switches: Mapping[str, Any], entries: Iterable[Homebrew]) -> Rules:
    rules: Rules = game.rules(switches)
    shapes, hidden = kinds(game), set()
    gear: dict[str, Gear] = {}
    others: dict[str, Shape] = {}
    for entry in entries:
        shape = shapes[entry.kind].model_validate(entry.definition)
        if isinstance(shape, Gear):
            gear[entry.key] = shape
        else:
            others[entry.key] = shape
        if entry.hidden:
            hidden.add(entry.key)
    # An item that names the game's own gear keeps the game's figures, whatever the shop now sells.
    rules = replace(rules, gear={**gear, **rules.gear}, own_gear=gear, hidden=frozenset(hidden))
    return game.stock(rules, others) if others else rules


def checked(game: Ruleset, switches: Mapping[str, Any], stock: Sequence[LibraryRecord]) -> Rules:
    """The same, for entries from a file."""
    shapes = kinds(game)
    for each in stock:
        usual = game.defaults.gear.get(each.key)
        if each.kind not in shapes or (usual and usual.kind != each.kind):
            raise Refusal(f"The library's “{each.key}” cannot be of the kind “{each.kind}”.")
        try:
            shapes[each.kind].model_validate(each.definition)
        except ValidationError as error:
            where, why = explain(error)[0]
            raise Refusal(f"In the library's “{each.key}”, “{where}” {why}.") from None
    return stocked(game, switches, (Homebrew(**each.model_dump()) for each in stock))


def chosen(entries: Iterable[Homebrew], build: Any) -> list[Homebrew]:
    """The entries that a build names by key, and so must take along when it leaves."""
    named = set(_words(build))
    return [entry._replace(hidden=True) for entry in entries if entry.key in named]


def _words(data: Any) -> Iterable[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _words(each)


class Listed(NamedTuple):
    kind: str
    key: str
    thing: Titled
    hidden: bool
    # The game's own version, if it has one.
    usual: Gear | None

    @property
    def deleted(self) -> bool:
        return self.hidden and not self.usual


def listing(game: Ruleset, entries: Iterable[Homebrew]) -> dict[str, Listed]:
    """The campaign's own entries, and then the game's gear as the campaign has it."""
    shapes, usual = kinds(game), game.defaults.gear
    own = {
        key: Listed(kind, key, shapes[kind].model_validate(definition), hidden, usual.get(key))
        for kind, key, definition, hidden in entries
    }
    games = {
        key: own.get(key) or Listed(gear.kind, key, gear, False, gear)
        for key, gear in usual.items()
    }
    return {key: each for key, each in own.items() if key not in games} | games


def key_for(name: str, taken: Container[str]) -> str:
    """For a new entry. One that is renamed keeps its key, so a free name's may be taken."""
    key = name_key(name)
    if not key:
        raise Refusal("It has no name.")
    return next(
        each for each in chain([key], (f"{key}_{n}" for n in count(2))) if each not in taken
    )


def by_name(entries: Iterable[Listed]) -> dict[str, Listed]:
    """By `folded` name. A deleted entry gives way to a namesake."""
    ordered = sorted(entries, key=lambda each: not each.deleted)
    return {folded(each.thing.name): each for each in ordered}
