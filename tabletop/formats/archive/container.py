"""A zip whose long lists have a record on each line, so that none is ever held whole.

A history has no greatest length. What bounds the work of reading is the size of the zip itself,
and `Writer` never makes one that `Reader` finds out of proportion.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BufferedReader, BytesIO
from math import isfinite
from typing import IO, Any, Generic
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import ValidationError

from rulesets.core.changes.answers import NOT_TEXT
from rulesets.core.errors import Refusal
from rulesets.core.files import character_file
from rulesets.core.inputs import ShapeT
from rulesets.core.shape_errors import explain
from tabletop.formats.zips import beside

# A zip may unpack to the greater of so many bytes and so many times its size.
ALWAYS_ALLOWED = 100_000_000
MAX_RATIO = 50
# What each record counts for besides its length, since each becomes a row.
RECORD_BYTES = 500
# The longest is a character with its library entries and requests.
MAX_RECORD_BYTES = 50_000_000
MAX_DIRECTORY_BYTES = 10_000_000
LINES = ".jsonl"


def _allowed(packed: int) -> int:
    return max(ALWAYS_ALLOWED, MAX_RATIO * packed)


class Writer:
    def __init__(self) -> None:
        self._content, self._records = BytesIO(), 0
        self._zip = ZipFile(self._content, "w", ZIP_DEFLATED)

    def file(self, name: str, content: bytes) -> None:
        self._zip.writestr(name, content)

    def part(self, name: str, records: Iterable[dict[str, Any]]) -> None:
        with self._zip.open(name + LINES, "w", force_zip64=True) as lines:
            for each in records:
                lines.write(json.dumps(each, ensure_ascii=False).encode() + b"\n")
                self._records += 1

    def finished(self) -> bytes:
        weight = sum(each.file_size for each in self._zip.infolist()) + RECORD_BYTES * self._records
        if weight > _allowed(self._content.tell()):
            self._zip.writestr("padding", bytes(weight // (MAX_RATIO - 1) + 1), ZIP_STORED)
        self._zip.close()
        return self._content.getvalue()


def _check_storable(data: object, where: str) -> None:
    """Some of a record is stored as it comes, and PostgreSQL refuses these in JSON."""
    waiting = [data]
    while waiting:
        match waiting.pop():
            case dict(members):
                waiting += [*members, *members.values()]
            case list(members):
                waiting += members
            case str(text) if found := NOT_TEXT.search(text):
                raise Refusal(f"In {where}, no text may hold U+{ord(found[0]):04X}.")
            case float(number) if not isfinite(number):
                raise Refusal(f"In {where}, no number may be {number}.")


def parsed(content: bytes, where: str, most_values: int = character_file.MAX_VALUES) -> Any:
    try:
        data = character_file.parse(content, most_values)
    except character_file.Unreadable as unreadable:
        raise Refusal(f"In {where}: {unreadable}") from None
    _check_storable(data, where)
    return data


def shaped(shape: type[ShapeT], data: Any, where: str) -> ShapeT:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        field, why = explain(error)[0]
        raise Refusal(f"In {where}, “{field}” {why}.") from None


class _Guarded:
    """`ZipFile` reads a zip's directory in one piece, and makes an object of every name in it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.opening = file, True

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = -1) -> bytes:
        if self.opening and size > MAX_DIRECTORY_BYTES:
            raise Refusal("That zip holds far more files than any campaign has.")
        return self._file.read(size)


class Reader:
    def __init__(self, file: IO[bytes], if_damaged: str, main: str) -> None:
        self._if_damaged = if_damaged
        room = _allowed(file.seek(0, 2))
        with self._whole():
            self._zip = ZipFile(guarded := _Guarded(file))
        guarded.opening = False
        self._members = beside(self._zip, main)
        members = self._members.values()
        # Only with these does reading stop at the size that a member declares.
        if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
            raise Refusal(if_damaged)
        self.sizes = {name: each.file_size for name, each in self._members.items()}
        self.lengths = {name: 0 for name in self.sizes if name.endswith(LINES)}
        room = self._left(room, sum(each.file_size for each in members))
        for name in self.lengths:
            for line in self.lines(name):
                self.lengths[name] += bool(line.strip())
                room = self._left(room, RECORD_BYTES)

    @staticmethod
    def _left(room: int, needed: int) -> int:
        if needed > room:
            raise Refusal(
                f"Unpacked, that is over the limit of {ALWAYS_ALLOWED // 10**6} MB, "
                f"and of {MAX_RATIO} times its own size."
            )
        return room - needed

    @contextmanager
    def _whole(self) -> Iterator[None]:
        try:
            yield
        except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
            raise Refusal(self._if_damaged) from None

    def file(self, name: str, most: int) -> bytes:
        if self.sizes[name] > most:
            raise Refusal(f"{name} is over the limit of {most // 10**6} MB.")
        with self._whole(), self._zip.open(self._members[name]) as member:
            return member.read(self.sizes[name] + 1)

    def lines(self, name: str) -> Iterator[bytes]:
        if name not in self.sizes:
            return
        with self._whole(), self._zip.open(self._members[name]) as member:
            buffered = BufferedReader(member)  # type: ignore[type-var]
            while line := buffered.readline(MAX_RECORD_BYTES + 1):
                if len(line) > MAX_RECORD_BYTES:
                    most = MAX_RECORD_BYTES // 10**6
                    raise Refusal(f"A line of {name} is over the limit of {most} MB.")
                yield line


@dataclass(frozen=True)
class Part(Generic[ShapeT]):
    """One list, read afresh each time that it is gone through."""

    reader: Reader
    name: str
    shape: type[ShapeT]
    # Those that came some other way than in the list's own file.
    first: Sequence[ShapeT] = ()

    def __len__(self) -> int:
        return len(self.first) + self.reader.lengths.get(self.name + LINES, 0)

    def __iter__(self) -> Iterator[ShapeT]:
        yield from self.first
        for number, line in enumerate(self.reader.lines(self.name + LINES), 1):
            if line.strip():
                where = f"line {number:,} of {self.name}{LINES}"
                yield shaped(self.shape, parsed(line, where), where)

    def check(self) -> None:
        for _ in self:
            pass
