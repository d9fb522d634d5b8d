"""Reading a character file. docs/character-file.md describes the format."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from pydantic import ValidationError

from rulesets.core import library
from rulesets.core.audit import Problem, illegal, unknown_keys
from rulesets.core.discovery import games
from rulesets.core.errors import Refusal
from rulesets.core.files.attachments import Attachments
from rulesets.core.files.tidy import MAX_FAULTS, Tidier
from rulesets.core.inputs import ShapeT
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.shape import MAX_NUMBER, MAX_ROWS
from rulesets.core.shape_errors import explain
from rulesets.core.subject import Subject
from rulesets.core.words import did_you_mean, listed, slug

FORMAT = 1
# Editors add it, to check the file as it is typed.
SCHEMA_KEY = "$schema"
MAX_FILE_BYTES = 30_000_000
# A value can take thirty times as much memory as it does of the file.
MAX_VALUES = 5_000_000
_TEXT_OR_MARK = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([,\[{])', re.DOTALL)


class Unreadable(Exception):
    """Not a character file. `faults` holds each cause as a field and a message."""

    def __init__(self, *faults: tuple[str, str]) -> None:
        self.faults = tuple((_printable(field), _printable(why)) for field, why in faults)
        super().__init__(" ".join(message for _, message in self.faults))


def _printable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no terminal or page can be sent."""
    return text.encode(errors="replace").decode()


def written(subject: Subject) -> dict[str, Any]:
    switches = subject.rules.switches.model_dump(mode="json", exclude_defaults=True)
    return {
        "format": FORMAT,
        "system": subject.game.slug,
        "rules": switches,
        **subject.character.document(),
    }


def read(content: bytes) -> Subject:
    return read_whole(content)[0]


def read_whole(
    content: bytes, library_keys: Iterable[str] = (), *, any_size: bool = False
) -> tuple[Subject, Attachments]:
    if len(content) > MAX_FILE_BYTES and not any_size:
        raise Unreadable(("", f"A character file can be at most {MAX_FILE_BYTES:,} bytes."))
    data = parse(content, MAX_VALUES, _without_repeats)
    data.pop(SCHEMA_KEY, None)
    _check_format(_take(data, "format"))
    game = _game(_take(data, "system"))
    tidier = Tidier(game.spellings)
    rules, problems = _rules(game, _take(data, "rules") or {}, tidier)
    extra = {key: data.pop(key) for key in list(data) if slug(key) in Attachments.model_fields}
    known = ("format", "system", "rules", *Attachments.model_fields)
    attachments = _shaped(Attachments, tidier.model(extra, Attachments), tidier)
    if attachments:
        tidier.exact = {*library_keys, *(each.key for each in attachments.library)}
    character = _shaped(
        game.character, tidier.model(data, game.character, also_known=known), tidier
    )
    if tidier.faults or character is None or attachments is None:
        raise Unreadable(*tidier.faults)
    if attachments.library:
        taken_along = [each.model_copy(update={"hidden": True}) for each in attachments.library]
        try:
            rules = library.checked(game, rules.switches.model_dump(), taken_along)
        except Refusal as refusal:
            raise Unreadable(("library", str(refusal))) from None
    return Subject(game, rules, character, problems), attachments


def _shaped(shape: type[ShapeT], data: dict[str, Any], tidier: Tidier) -> ShapeT | None:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        faults = explain(error)[:MAX_FAULTS]
        tidier.faults += [(where, f"“{where}” {why}.") for where, why in faults]
        return None


def unfenced(content: bytes) -> bytes:
    """Without the ``` lines around text that was copied from a chat. Line numbers stay."""
    opening = re.match(rb"\s*```\w*(?=[\r\n])", content)
    return content[opening.end() :].rstrip().removesuffix(b"```") if opening else content


def _check_values(text: str, most: int) -> None:
    if sum(map(text.count, ",[{")) > most:
        marks = (each for each in _TEXT_OR_MARK.finditer(text) if each.lastindex)
        if next(islice(marks, most, None), None):
            raise Unreadable(("", f"There can be at most {most:,} values."))


def parse(
    content: bytes, most_values: int, map_of: Callable[[list[Any]], Any] | None = None
) -> dict[str, Any]:
    if not content.strip():
        raise Unreadable(("", "The file is empty."))
    try:
        content = unfenced(content)
        text = content.decode(json.detect_encoding(content), "surrogatepass")
        _check_values(text, most_values)
        data = json.loads(text, object_pairs_hook=map_of)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(("", f"The JSON is broken at {where}: {error.msg}.")) from None
    except UnicodeDecodeError:
        raise Unreadable(("", "The file is not UTF-8 or UTF-16 text. Save it as UTF-8.")) from None
    except RecursionError:
        raise Unreadable(("", "The brackets are nested too deeply.")) from None
    except ValueError:
        raise Unreadable(("", "A number in the file is far too long.")) from None
    if not isinstance(data, dict):
        raise Unreadable(("", "It must be one JSON map, in {curly brackets}."))
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MAX_ROWS:
        raise Unreadable(("", f"A map in a character file can have at most {MAX_ROWS} keys."))
    seen = set()
    for key, _ in pairs:
        if slug(key) in seen:
            raise Unreadable((key, f"“{key}” is given twice in the same place. Keep one."))
        seen.add(slug(key))
    return dict(pairs)


def _take(data: dict[str, Any], wanted: str) -> Any:
    key = next((key for key in data if slug(key) == wanted), None)
    if key is not None:
        return data.pop(key)
    if wanted == "rules":
        return None
    near = next((key for key in data if did_you_mean(slug(key), [wanted], cutoff=0.7)), None)
    hint = f" Is “{near}” meant to be that?" if near else ""
    raise Unreadable((wanted, f"“{wanted}” is missing.{hint}"))


def _check_format(given: Any) -> None:
    text = str(given).strip().removesuffix(".0")
    if text == str(FORMAT):
        return
    if text.isascii() and text.isdigit() and text.strip("0"):
        message = f"This file is in format {text[:20]}, which is newer than this Tabletop can read."
        raise Unreadable(("format", message))
    raise Unreadable(("format", f"“format” must be {FORMAT}."))


def _game(given: Any) -> Ruleset:
    for game in games().values():
        if isinstance(given, str) and slug(given) in (game.slug, slug(game.name)):
            return game
    message = f"There is no game called “{given!s:.50}”. “system” must be {listed(games(), 'or')}."
    raise Unreadable(("system", message))


def _rules(game: Ruleset, given: Any, tidier: Tidier) -> tuple[Rules, list[Problem]]:
    """A switch or a setting that the game lacks is a broken rule, not a broken file."""
    if not isinstance(given, dict):
        raise Unreadable(("rules", "“rules” must be a map, in {curly brackets}."))
    shape = type(game.defaults.switches)
    named = {slug(key): value for key, value in given.items()}
    problems = list(unknown_keys("rules", "switch", named, shape.model_fields))
    known = {key: value for key, value in named.items() if key in shape.model_fields}
    switches = tidier.model(known, shape, "rules")
    try:
        return game.rules(switches), problems
    except ValidationError as error:
        for fault, (where, why) in zip(error.errors(), explain(error), strict=True):
            field, message = f"rules.{where}", f"“rules.{where}” {why}."
            usual = getattr(game.defaults.switches, str(fault["loc"][0]))
            if fault["type"] == "literal_error" and _could_be_a_setting(fault["input"], usual):
                problems.append(illegal("unknown", field, message))
            else:
                tidier.faults.append((field, message))
            switches.pop(fault["loc"][0], None)
        return game.rules(switches), problems


def _could_be_a_setting(given: Any, usual: Any) -> bool:
    return isinstance(given, str) or (type(given) is type(usual) and abs(given) <= MAX_NUMBER)
