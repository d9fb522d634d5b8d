"""The backup file, which docs/backups.md describes. Every later release must open it."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, TypeAlias
from zipfile import BadZipFile, ZipFile

from django.core.management import CommandError
from django.db.models import BinaryField, Field
from pydantic import BaseModel, ValidationError

from rulesets.core.shape_errors import explain
from tabletop.formats.zips import beside
from tabletop.ops.backups import schema

FORMAT = 1
MANIFEST = "manifest.json"
ZIP_BEGINS = b"PK\x03\x04"
# What ZipFile raises for bytes that are not what was written. A flipped bit in a header can
# read as an unknown version, compression or password, which are RuntimeErrors.
DAMAGE = (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error)

Column: TypeAlias = "Field[Any, Any]"


class Label(BaseModel):
    """The part of a manifest that no format will change."""

    kind: Literal["tabletop-backup"]
    format: int


class Table(BaseModel):
    columns: list[str]
    rows: int


class Manifest(Label):
    made: datetime
    migrations: list[schema.Step]
    tables: dict[str, Table]

    @property
    def summary(self) -> str:
        return f"{sum(table.rows for table in self.tables.values()):,} rows"


def _file_of(label: str) -> str:
    return f"tables/{label}.jsonl"


def _as_text(value: bytes | memoryview | datetime) -> str:
    return value.isoformat() if isinstance(value, datetime) else b64encode(value).decode()


def write_rows(zipped: ZipFile, label: str, rows: Iterable[Sequence[Any]]) -> int:
    count = 0
    with zipped.open(_file_of(label), "w", force_zip64=True) as file:
        for row in rows:
            file.write(json.dumps(row, default=_as_text, separators=(",", ":")).encode() + b"\n")
            count += 1
    return count


def read_rows(zipped: ZipFile, label: str, columns: Sequence[Column]) -> Iterator[list[Any]]:
    readers = [b64decode if isinstance(each, BinaryField) else each.to_python for each in columns]
    with zipped.open(beside(zipped, MANIFEST)[_file_of(label)]) as file:
        for line in file:
            pairs = zip(readers, json.loads(line), strict=True)
            yield [None if value is None else read(value) for read, value in pairs]


def damaged(path: Path, cause: object) -> CommandError:
    return CommandError(f"{path} is damaged, so nothing was restored: {cause}")


def _manifest(path: Path, zipped: ZipFile) -> Manifest:
    foreign = CommandError(
        f"{path} is a ZIP file, but not a backup made by the backup command. "
        "A campaign's archive is imported on the Campaigns page."
    )
    if not (listed := beside(zipped, MANIFEST).get(MANIFEST)):
        raise foreign
    text = zipped.read(listed)
    try:
        label = Label.model_validate_json(text)
    except ValidationError:
        raise foreign from None
    newer = f"{path} was made by a newer version of Tabletop. Upgrade this one, then restore it."
    if label.format > FORMAT:
        raise CommandError(f"{newer} It has format {label.format}, and this version has {FORMAT}.")
    try:
        manifest = Manifest.model_validate_json(text)
    except ValidationError as error:
        where, why = explain(error)[0]
        raise damaged(path, f"in {MANIFEST}, “{where}” {why}.") from None
    if name := schema.unknown(manifest.migrations):
        raise CommandError(f"{newer} It has the migration {name}.")
    return manifest


@contextmanager
def opened(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        beginning = file.read(len(ZIP_BEGINS))
        try:
            zipped = ZipFile(file)
        except DAMAGE:
            if beginning == ZIP_BEGINS:
                raise damaged(path, "it is cut short, or was changed in copying.") from None
            what = "not a ZIP file" if beginning else "empty"
            raise CommandError(f"{path} is not a Tabletop backup: it is {what}.") from None
        try:
            manifest = _manifest(path, zipped)
            if broken := zipped.testzip():
                raise damaged(path, f"{broken} fails its checksum.")
        except DAMAGE as error:
            raise damaged(path, error) from None
        yield zipped, manifest
