"""Opening an archive and refusing a bad one, before anything is stored."""

import json
import zlib
from dataclasses import dataclass
from io import BytesIO
from lzma import LZMAError
from math import isfinite
from zipfile import BadZipFile, ZipFile

from pydantic import ValidationError

from rulesets.core import library
from rulesets.core.changes import command
from rulesets.core.changes.answers import NOT_TEXT
from rulesets.core.discovery import games
from rulesets.core.errors import Refusal
from rulesets.core.fights.state import MAX_FIGHTERS
from rulesets.core.files import character_file
from rulesets.core.ruleset import Ruleset
from rulesets.core.shape import MAX_NUMBER
from rulesets.core.shape_errors import explain
from rulesets.core.subject import Subject
from tabletop.formats.archive.shapes import (
    FORMAT,
    MAIN_FILE,
    MAX_BYTES,
    Archive,
    FightRecord,
    RequestRecord,
    portrait_file,
)


@dataclass(frozen=True)
class Opened:
    archive: Archive
    game: Ruleset
    subjects: dict[str, Subject]
    pictures: dict[str, bytes]


def _files(content: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(BytesIO(content)) as zipped:
            # Reading stops at the size that an entry declares, so this bounds the work.
            if sum(each.file_size for each in zipped.infolist()) > MAX_BYTES:
                raise Refusal(
                    f"Unpacked, the archive is over the limit of {MAX_BYTES // 10**6} MB."
                )
            return {name: zipped.read(name) for name in set(zipped.namelist())}
    except (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError, OSError):
        raise Refusal("That is not a whole campaign archive. Export it again, as a .zip.") from None


def _check_storable(data: object) -> None:
    """Parts of an archive are stored as they come, and PostgreSQL refuses these in JSON."""
    waiting = [data]
    while waiting:
        match waiting.pop():
            case dict(members):
                waiting += [*members, *members.values()]
            case list(members):
                waiting += members
            case str(text) if found := NOT_TEXT.search(text):
                raise Refusal(f"In {MAIN_FILE}, no text may hold U+{ord(found[0]):04X}.")
            case float(number) if not isfinite(number):
                raise Refusal(f"In {MAIN_FILE}, no number may be {number}.")


def opened(content: bytes) -> Opened:
    files = _files(content)
    if MAIN_FILE not in files:
        raise Refusal(f"That zip has no {MAIN_FILE}, so it is not a campaign archive.")
    try:
        data = character_file.parse(files[MAIN_FILE], MAX_BYTES)
        if isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise Refusal("This archive is in a newer format than this Tabletop can read.")
        _check_storable(data)
        archive = Archive.model_validate(data)
        if archive.system not in games():
            raise Refusal(f"This server has no game called “{archive.system}”.")
        game = games()[archive.system]
        rules = library.checked(game, archive.rules, archive.library)
        subjects = {}
        for each in archive.characters:
            found = character_file.read(json.dumps(each.file).encode())
            if found.game is not game or each.id in subjects:
                raise Refusal(f"{found.character.title} is of another game, or is there twice.")
            subjects[each.id] = Subject(game, rules, found.character)
            for asked in each.requests:
                _check_request(found, asked)
        for record in archive.fights:
            _check_fight(record)
    except character_file.Unreadable as unreadable:
        raise Refusal(f"In {MAIN_FILE}: {unreadable}") from None
    except ValidationError as error:
        where, why = explain(error)[0]
        raise Refusal(f"In {MAIN_FILE}, “{where}” {why}.") from None
    if [each.role for each in archive.characters].count("stash") != 1:
        raise Refusal("An archive must have exactly one stash.")
    pictures = {key: files[portrait_file(key)] for key in subjects if portrait_file(key) in files}
    return Opened(archive, game, subjects, pictures)


def _check_fight(record: FightRecord) -> None:
    fight = record.fight
    ids = [each.id for each in fight.fighters]
    named = [each for group in fight.order for each in group]
    if pending := fight.pending:
        named += [pending.attacker, pending.waits_for, *pending.targets]
    if not 0 <= fight.round <= MAX_NUMBER:
        raise Refusal(f"The round of the fight “{record.name}” must be 0 to {MAX_NUMBER:,}.")
    whole = len(set(ids)) == len(ids) <= 2 * MAX_FIGHTERS and set(named) <= set(ids)
    if not whole or any(each.summoner not in ("", *ids) for each in fight.fighters):
        raise Refusal(f"The fight “{record.name}” names fighters who are not in it.")


def _check_request(subject: Subject, asked: RequestRecord) -> None:
    try:
        command.from_data(asked.command)
    except Refusal:
        raise Refusal(f"A request of {subject.character.title} has no whole “command”.") from None
