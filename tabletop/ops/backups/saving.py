"""Writing the database, as it is at one moment, into a backup."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.management import CommandError
from django.db import connection, transaction
from django.utils import timezone

from tabletop.ops.backups import archive, schema

ROWS_AT_ONCE = 100


def refuse_a_newer_database() -> None:
    if name := schema.unknown(schema.applied()):
        raise CommandError(
            f"The database is from a newer version of Tabletop: it has the migration {name}. "
            "Run that version, or restore a backup from before the upgrade."
        )


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every read sees the same data, and no writer waits."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
        else:
            # `atomic` would take SQLite's write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                connection.rollback()


@contextmanager
def _whole_or_absent(path: Path, *, overwrite: bool) -> Iterator[IO[bytes]]:
    # mkstemp makes a file that only its owner can read.
    handle, name = mkstemp(dir=path.parent, prefix=".backup-", suffix=".partial")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        path.touch(mode=0o600, exist_ok=overwrite)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def _write(zipped: ZipFile) -> archive.Manifest:
    steps, made, tables = schema.applied(), timezone.now(), {}
    # Not today's models, because the database may be about to be migrated.
    for label, model in sorted(schema.models_after(steps).items()):
        columns = [field.attname for field in model._meta.local_concrete_fields]
        rows = model._base_manager.order_by("pk").values_list(*columns).iterator(ROWS_AT_ONCE)
        tables[label] = archive.Table(columns=columns, rows=archive.write_rows(zipped, label, rows))
    manifest = archive.Manifest(
        kind="tabletop-backup",
        format=archive.FORMAT,
        made=made,
        migrations=sorted(steps),
        tables=tables,
    )
    zipped.writestr(archive.MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


def save(path: Path, *, overwrite: bool = False) -> archive.Manifest:
    refuse_a_newer_database()
    try:
        if path.is_dir():
            raise CommandError(f"{path} is a folder. Name a file, such as {path / 'backup.zip'}.")
        if path.exists() and not path.is_file():
            raise CommandError(f"{path} is not an ordinary file.")
        if path.exists() and not overwrite:
            raise CommandError(f"{path} already exists. Choose another name, or add --overwrite.")
        with (
            _whole_or_absent(path, overwrite=overwrite) as file,
            ZipFile(file, "w", ZIP_DEFLATED) as zipped,
            _one_moment(),
        ):
            return _write(zipped)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
