"""Replacing the database with a backup, in one transaction."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DataError, Error, IntegrityError, connection, transaction
from django.db.models import Model

from tabletop.db.storable import storable
from tabletop.hosting import database
from tabletop.ops.backups import archive, schema

ROWS_AT_ONCE = 100
# A server that has only been started has rows in these apps' tables.
BOOKKEEPING = ("auth_", "django_", "hosting_")


def _our_tables() -> list[str]:
    """By name rather than by model, so that a newer version's tables are found too."""
    prefixes = ("django_", *(f"{app}_" for app, _ in schema.applied()))
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def _has_rows(table: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")
        return cursor.fetchone() is not None


def _drop(tables: list[str]) -> None:
    with connection.schema_editor() as editor:
        for table in tables:
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _for_postgresql(column: archive.Column, value: Any) -> tuple[Any, str]:
    """The value as it can be stored, and what had to be done to it, if anything."""
    mended = storable(value)
    if isinstance(value, str) and column.max_length and len(value) > column.max_length:
        return mended[: column.max_length], f"cut to {column.max_length} characters"
    return mended, "" if mended == value else "replaced what PostgreSQL cannot store"


def _load(zipped: ZipFile, model: type[Model], table: archive.Table, notes: list[str]) -> None:
    label, quote = model._meta.label_lower, connection.ops.quote_name
    fields = {field.attname: field for field in model._meta.local_concrete_fields}
    if set(fields) != set(table.columns):
        raise ValueError(f"the columns of {label} are not those of its migrations.")
    columns = [fields[name] for name in table.columns]
    key = columns.index(model._meta.pk)

    def prepared(row: list[Any]) -> Iterator[Any]:
        for column, value in zip(columns, row, strict=True):
            if connection.vendor == "postgresql":
                value, done = _for_postgresql(column, value)
                if done:
                    notes.append(f"{label} {row[key]}, {column.name}: {done}.")
            yield column.get_db_prep_save(value, connection)

    # Not bulk_create, which would set `auto_now` fields to the present.
    names = ", ".join(quote(str(each.column)) for each in columns)
    slots = ", ".join(["%s"] * len(columns))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({slots})"
    rows = archive.read_rows(zipped, label, columns)
    with connection.cursor() as cursor:
        while batch := [list(prepared(row)) for row in islice(rows, ROWS_AT_ONCE)]:
            cursor.executemany(insert, batch)
    if (count := model._base_manager.count()) != table.rows:
        raise ValueError(f"{label} has {count:,} rows, and should have {table.rows:,}.")


def _fill(zipped: ZipFile, manifest: archive.Manifest) -> list[str]:
    models, notes = schema.models_after(manifest.migrations), list[str]()
    if odd := models.keys() ^ manifest.tables.keys():
        raise ValueError(f"its tables and its migrations disagree about {min(odd)}.")
    # Rows that a migration makes are in the backup too.
    tables = [model._meta.db_table for model in models.values()]
    connection.check_constraints()
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
    for label, model in models.items():
        _load(zipped, model, manifest.tables[label], notes)
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
    return notes


def _replace(path: Path, zipped: ZipFile, manifest: archive.Manifest, overwrite: bool) -> list[str]:
    tables = _our_tables()
    if not overwrite and any(_has_rows(t) for t in tables if not t.startswith(BOOKKEEPING)):
        raise CommandError(
            "The database already holds data, so nothing was restored. "
            "To replace all of it with the backup, add --overwrite."
        )
    _drop(tables)
    schema.migrate(manifest.migrations)
    try:
        notes = _fill(zipped, manifest)
    except (*archive.DAMAGE, TypeError, ValidationError, DataError, IntegrityError) as error:
        raise archive.damaged(path, error) from None
    schema.migrate()
    return notes


def restore(path: Path, *, overwrite: bool = False) -> tuple[archive.Manifest, list[str]]:
    """Also returns a note of each value that had to be changed."""
    with archive.opened(path) as (zipped, manifest):
        database.connect()
        try:
            # SQLite can change its tables in a transaction only if the checks are off before it.
            with (
                database.one_server_at_a_time(),
                connection.constraint_checks_disabled(),
                transaction.atomic(),
            ):
                notes = _replace(path, zipped, manifest, overwrite)
        except Error as error:
            raise CommandError(f"The database failed, so nothing was restored: {error}") from None
    database.migrate()
    return manifest, notes
