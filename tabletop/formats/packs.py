"""Creatures, gear, boards and prepared fights, as a shelf keeps them and a pack file holds them.

docs/preparing.md describes the file.
"""

import binascii
import json
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import Field

from rulesets.core import library
from rulesets.core.boards.layout import Layout, StoredSquare
from rulesets.core.builder import creation
from rulesets.core.discovery import games
from rulesets.core.errors import Refusal
from rulesets.core.fights.matching import FOES
from rulesets.core.fights.state import MAX_FIGHTERS
from rulesets.core.files import character_file
from rulesets.core.files.tidy import Tidier
from rulesets.core.shape import Key, Line, Shape, Titled
from rulesets.core.subject import Subject
from rulesets.core.words import dotted, folded, listed, slug
from tabletop.formats import pictures
from tabletop.formats.archive.container import parsed, shaped
from tabletop.limits import MAX_ON_A_SHELF, MAX_SHELF_BYTES

FORMAT = 1
MAX_BYTES = 100_000_000
# Each counts for at least so many bytes, since each takes time to check.
CREATURE_BYTES, PICTURE_BYTES = 12_000, 100_000
KINDS = {"creature": "Creatures", "gear": "Gear", "board": "Boards", "fight": "Prepared fights"}


class Foe(Shape):
    # A character file.
    character: dict[str, Any]
    side: Line = FOES
    at: StoredSquare | None = None


class Thing(Shape):
    kind: Literal["creature", "gear", "board", "fight"]
    # For a board or a fight. The others have theirs inside.
    name: Line = ""
    # For gear: the game, the kind of entry in a library, and its fields.
    system: Key = ""
    entry: Key = ""
    definition: dict[Key, Any] | None = None
    character: dict[str, Any] | None = None
    foes: list[Foe] = Field(default_factory=list, max_length=MAX_FIGHTERS)
    layout: dict[str, Any] | None = None
    # Under the board, in base64.
    picture: str = ""

    @property
    def content(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    @property
    def size(self) -> int:
        files = [*filter(None, [self.character]), *(each.character for each in self.foes)]
        shown = {self.picture, *(str(each.get("portrait", "")) for each in files)} - {""}
        least = CREATURE_BYTES * len(files) + PICTURE_BYTES * len(shown)
        return max(least, len(json.dumps(self.content, ensure_ascii=False).encode()))


class Pack(Shape):
    pack: Literal[1]
    things: list[Thing] = Field(max_length=MAX_ON_A_SHELF)


class Checked(NamedTuple):
    thing: Thing
    # Empty for a board, which suits any game.
    system: str
    name: str
    about: str

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.thing.kind, self.system, folded(self.name)


def decoded(picture: str) -> bytes:
    try:
        return b64decode(picture)
    except (binascii.Error, ValueError):
        raise Refusal("A picture is not base64.") from None


def _encoded(jpeg: bytes | None) -> str:
    return b64encode(jpeg or b"").decode()


def _file(subject: Subject, jpeg: bytes | None) -> dict[str, Any]:
    file: dict[str, Any] = character_file.written(subject) | {"rules": {}}
    return file | ({"portrait": _encoded(jpeg)} if jpeg else {})


def creature(subject: Subject, jpeg: bytes | None) -> Checked:
    thing = Thing(kind="creature", character=_file(subject, jpeg))
    return Checked(thing, subject.game.slug, subject.character.title, subject.summary)


def gear(system: str, entry: str, definition: Titled) -> Checked:
    fields = definition.model_dump(mode="json")
    thing = Thing(kind="gear", system=system, entry=entry, definition=fields)
    about = dotted(entry.replace("_", " ").capitalize(), definition.facts)
    return Checked(thing, system, definition.name, about)


def _ground(layout: Layout | None, jpeg: bytes | None) -> dict[str, Any]:
    if layout is None:
        return {}
    return {"layout": layout.model_dump(mode="json"), "picture": _encoded(jpeg)}


def board(name: str, layout: Layout, jpeg: bytes | None) -> Checked:
    plain = layout.model_copy(update={"conditions": {}})
    thing = Thing(kind="board", name=name, **_ground(plain, jpeg))
    return Checked(thing, "", name, f"{layout.width} by {layout.height} squares")


class Placed(NamedTuple):
    subject: Subject
    jpeg: bytes | None
    side: str
    at: tuple[int, int] | None


def fight(name: str, foes: Sequence[Placed], layout: Layout | None, jpeg: bytes | None) -> Checked:
    if len(systems := {each.subject.game.slug for each in foes}) != 1:
        raise Refusal(f"{name} needs at least one NPC, and all of one game.")
    cast = [Foe(character=_file(e.subject, e.jpeg), side=e.side, at=e.at) for e in foes]
    names = [each.subject.character.title for each in foes]
    kinds = Counter(stem(each, names) for each in names)
    about = listed(each if n == 1 else f"{each} × {n}" for each, n in kinds.items())
    thing = Thing(kind="fight", name=name, foes=cast, **_ground(layout, jpeg))
    return Checked(thing, systems.pop(), name, dotted(about, "On a board" * bool(layout)))


def stem(name: str, among: Container[str]) -> str:
    """Without the number that tells it from others of its kind, if the first is `among` them."""
    word, _, number = name.rpartition(" ")
    numbered = number.isdecimal() and (word in among or f"{word} 1" in among)
    return word if numbered and word.strip() else name


def read_creature(file: dict[str, Any]) -> tuple[Subject, str]:
    """As a finished NPC, and its portrait in base64."""
    try:
        subject, attached = character_file.read_whole(json.dumps(file).encode())
    except character_file.Unreadable as unreadable:
        raise Refusal(str(unreadable)) from None
    subject.character.npc = True
    return creation.finish(subject.settled()).subject, attached.portrait


def layout_of(thing: Thing) -> Layout | None:
    return None if thing.layout is None else shaped(Layout, thing.layout, "its board")


def entry_of(thing: Thing) -> Titled:
    game = games().get(thing.system)
    if not game:
        raise Refusal(f"“system” must be {listed(games(), 'or')}.")
    if not (shape := library.kinds(game).get(thing.entry)):
        raise Refusal(f"“entry” must be {listed(library.kinds(game), 'or')}.")
    return shaped(shape, _tidied(thing.definition or {}, shape), "its definition")


def _tidied(data: dict[str, Any], shape: type[Shape]) -> dict[str, Any]:
    tidier = Tidier({})
    tidied = tidier.model(data, shape)
    if tidier.faults:
        raise Refusal(tidier.faults[0][1])
    return tidied


def _checked(thing: Thing, portraits: dict[str, bytes | None]) -> Checked:
    def figure(file: dict[str, Any]) -> tuple[Subject, bytes | None]:
        subject, portrait = read_creature(file)
        if portrait not in portraits:
            portraits[portrait] = pictures.from_a_file(decoded(portrait))
        return subject, portraits[portrait]

    if thing.kind == "creature":
        if thing.character is None:
            raise Refusal("“character” is missing.")
        return creature(*figure(thing.character))
    if thing.kind == "gear":
        return gear(thing.system, thing.entry, entry_of(thing))
    name, layout, under = thing.name.strip(), layout_of(thing), None
    if not name:
        raise Refusal("“name” is missing.")
    if layout and thing.picture:
        under = pictures.reencoded_from_a_file(decoded(thing.picture), pictures.MAP_SIDE)
    if thing.kind == "fight":
        foes = [Placed(*figure(e.character), e.side.strip() or FOES, e.at) for e in thing.foes]
        return fight(name, foes, layout, under)
    if layout is None:
        raise Refusal("“layout” is missing.")
    return board(name, layout, under)


def read(content: bytes) -> list[Checked]:
    data = parsed(content, "that file")
    given = {slug(key): each for key, each in data.items()}
    if "pack" not in given:
        other = "It looks like a character: import that under NPCs." * ("system" in given)
        raise Refusal(f"That is not a pack, which has “pack” and “things”. {other}".strip())
    if isinstance(given["pack"], int) and given["pack"] > FORMAT:
        raise Refusal("This pack is in a newer format than this Tabletop can read.")
    things = shaped(Pack, _tidied(data, Pack), "the pack").things
    if sum(each.size for each in things) > MAX_SHELF_BYTES:
        raise Refusal("That pack holds more than a shelf can.")
    found: dict[tuple[str, str, str], Checked] = {}
    portraits: dict[str, bytes | None] = {"": None}
    for number, thing in enumerate(things, 1):
        try:
            each = _checked(thing, portraits)
        except Refusal as refusal:
            raise Refusal(f"Thing {number} of the pack, a {thing.kind}: {refusal}") from None
        if found.setdefault(each.identity, each) is not each:
            raise Refusal(f"The pack has two things called {each.name}. Keep one.")
    if not found:
        raise Refusal("That pack is empty.")
    return list(found.values())


def written(contents: Iterable[dict[str, Any]]) -> bytes:
    """With a thing on each line."""
    lines = ",\n".join(json.dumps(each, ensure_ascii=False) for each in contents)
    return f'{{"pack": {FORMAT}, "things": [\n{lines}\n]}}\n'.encode()


def in_words(outcomes: Iterable[str]) -> str:
    return listed(f"{n:,} {each}" for each, n in Counter(outcomes).items())
