"""Opening an archive and refusing a bad one, before anything is stored."""

import json
from dataclasses import dataclass
from typing import IO

from pydantic import ValidationError

from rulesets.core import library
from rulesets.core.changes import command
from rulesets.core.discovery import games
from rulesets.core.errors import Refusal
from rulesets.core.fights.state import MAX_FIGHTERS
from rulesets.core.files import character_file
from rulesets.core.files.attachments import LibraryRecord
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.shape_errors import explain
from rulesets.core.subject import Subject
from tabletop.formats import pictures
from tabletop.formats.archive import shapes
from tabletop.formats.archive.container import Part, Reader, parsed, shaped
from tabletop.formats.archive.shapes import MAIN_FILE, MAX_ORDINAL, FightRecord, RequestRecord
from tabletop.formats.archive.story_shapes import PictureRecord, PostRecord, ThreadRecord
from tabletop.limits import (
    MAX_DAYS,
    MAX_IN_A_CAMPAIGN,
    MAX_JOURNAL_PAGES,
    MAX_KEPT_BOARDS,
    MAX_LIBRARY_ENTRIES,
    MAX_PICTURES,
    MAX_THREADS,
)

DAMAGED = "That is not a whole campaign archive. Export it again, as a .zip."


@dataclass(frozen=True)
class Opened:
    reader: Reader
    archive: shapes.Archive
    game: Ruleset
    library: list[LibraryRecord]
    characters: Part[shapes.CharacterRecord]
    subjects: dict[str, Subject]
    log: Part[shapes.LogRecord]
    journal: Part[shapes.JournalRecord]
    story: Part[shapes.DivisionRecord]
    days: Part[shapes.DayRecord]
    fights: Part[FightRecord]
    calls: Part[shapes.CallRecord]
    boards: Part[shapes.BoardRecord]
    threads: Part[ThreadRecord]
    posts: Part[PostRecord]
    pictures: Part[PictureRecord]

    def picture(self, name: str) -> bytes | None:
        return self.reader.file(name, pictures.MAX_BYTES) if name in self.reader.sizes else None


def _main(reader: Reader) -> shapes.Archive:
    if MAIN_FILE not in reader.sizes:
        raise Refusal(f"That zip has no {MAIN_FILE}, so it is not a campaign archive.")
    data = parsed(reader.file(MAIN_FILE, shapes.MAX_MAIN_BYTES), MAIN_FILE, shapes.MAX_MAIN_VALUES)
    if isinstance(data.get("format"), int) and data["format"] > shapes.FORMAT:
        raise Refusal("This archive is in a newer format than this Tabletop can read.")
    archive = shaped(shapes.Archive, data, MAIN_FILE)
    if archive.system not in games():
        raise Refusal(f"This server has no game called “{archive.system}”.")
    return archive


def _at_most(most: int, there: int, things: str) -> None:
    if there > most:
        raise Refusal(f"A campaign can hold {most:,} {things}, and the archive has more.")


def _subjects(
    game: Ruleset, rules: Rules, keys: list[str], characters: Part[shapes.CharacterRecord]
) -> dict[str, Subject]:
    subjects, stashes, in_play = dict[str, Subject](), 0, 0
    for each in characters:
        in_play += not (each.deleted or each.role == "stash")
        _at_most(MAX_IN_A_CAMPAIGN, in_play, "characters and NPCs")
        library.checked(game, {}, each.library)
        file = json.dumps(each.file, ensure_ascii=False, separators=(",", ":")).encode()
        try:
            found, _ = character_file.read_whole(file, [*keys, *(e.key for e in each.library)])
        except character_file.Unreadable as unreadable:
            raise Refusal(f"In character {len(subjects) + 1}: {unreadable}") from None
        if found.game is not game or each.id in subjects:
            raise Refusal(f"{found.character.title} is of another game, or is there twice.")
        subjects[each.id] = Subject(game, rules, found.character)
        for asked in each.requests:
            _check_request(found, asked)
        if each.role == "stash":
            stashes += 1
            if each.deleted:
                raise Refusal("An archive's stash cannot be deleted.")
    if stashes != 1:
        raise Refusal("An archive must have exactly one stash.")
    return subjects


def opened(file: IO[bytes]) -> Opened:
    reader = Reader(file, DAMAGED, MAIN_FILE)
    archive = _main(reader)
    game = games()[archive.system]
    entries = Part(reader, "library", LibraryRecord, archive.library)
    _at_most(MAX_LIBRARY_ENTRIES, len(entries), "library entries")
    stock = list(entries)
    try:
        rules = library.checked(game, archive.rules, stock)
    except ValidationError as error:
        where, why = explain(error)[0]
        raise Refusal(f"In {MAIN_FILE}, “{where}” {why}.") from None
    characters = Part(reader, "characters", shapes.CharacterRecord, archive.characters)
    found = Opened(
        reader,
        archive,
        game,
        stock,
        characters,
        _subjects(game, rules, [each.key for each in stock], characters),
        Part(reader, "log", shapes.LogRecord, archive.log),
        Part(reader, "journal", shapes.JournalRecord, archive.journal),
        Part(reader, "story", shapes.DivisionRecord, archive.story),
        Part(reader, "days", shapes.DayRecord, archive.days),
        Part(reader, "fights", FightRecord, archive.fights),
        Part(reader, "calls", shapes.CallRecord, archive.calls),
        Part(reader, "boards", shapes.BoardRecord, archive.boards),
        Part(reader, "threads", ThreadRecord, archive.threads),
        Part(reader, "posts", PostRecord, archive.posts),
        Part(reader, "pictures", PictureRecord, archive.pictures),
    )
    _at_most(MAX_THREADS, len(found.threads), "threads")
    _at_most(MAX_PICTURES, len(found.pictures), "pictures")
    _at_most(MAX_JOURNAL_PAGES, sum(not each.deleted for each in found.journal), "journal entries")
    kept = sum(each.fight is None and not each.deleted for each in found.boards)
    _at_most(MAX_KEPT_BOARDS, kept, "kept boards")
    for record in found.fights:
        _check_fight(record)
        _check_spoils(game, rules, record)
    _at_most(MAX_DAYS, len(found.days), "days of games")
    found.days.check()
    for part in (found.log, found.story, found.calls, found.threads, found.posts, found.pictures):
        part.check()
    return found


def _check_fight(record: FightRecord) -> None:
    fight = record.fight
    ids = [each.id for each in fight.fighters]
    named = [each for group in fight.order for each in group]
    if pending := fight.pending:
        named += [pending.attacker, pending.waits_for, *pending.targets]
    if not 0 <= fight.round <= MAX_ORDINAL:
        raise Refusal(f"The round of the fight “{record.name}” must be 0 to {MAX_ORDINAL:,}.")
    whole = len(set(ids)) == len(ids) <= 2 * MAX_FIGHTERS and set(named) <= set(ids)
    if not whole or any(each.summoner not in ("", *ids) for each in fight.fighters):
        raise Refusal(f"The fight “{record.name}” names fighters who are not in it.")


def _check_spoils(game: Ruleset, rules: Rules, record: FightRecord) -> None:
    if spoils := record.spoils:
        where, awards = f"the spoils of “{record.name}”", {e.action for e in game.awards(rules)}
        shaped(game.character, {"items": spoils.added}, where)
        # One that a change of house rules has left behind is refused when it is given.
        awards |= {each.action for each in game.awards(game.defaults)}
        if any(each.action not in awards for each in spoils.awards):
            raise Refusal(f"In {where}, there is an award that the game does not have.")


def _check_request(subject: Subject, asked: RequestRecord) -> None:
    try:
        command.from_data(asked.command)
    except Refusal:
        raise Refusal(f"A request of {subject.character.title} has no whole “command”.") from None
