"""Queries that are turned into SQL once. It keeps the SQL, and never a row.

Django takes about ten times as long to write a small query as SQLite takes to answer it, and that
was most of the time of a page. Only the queries of the busiest pages are worth preparing.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache, lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import get_related_populators

P = ParamSpec("P")
M = TypeVar("M", bound=Model)


class _Place(NamedTuple):
    """Of a value, among those that a query is called with."""

    at: int


class _Slot(Expression):
    """Stands for a value, or a list of them, while the query is written."""

    def __init__(self, places: range) -> None:
        super().__init__(Field())
        self.places = places

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return f"({', '.join('%s' for _ in self.places)})", list(map(_Place, self.places))


def _shape(argument: Any, values: list[Any]) -> Any:
    """What the SQL depends on. The rest goes into `values`, and its place there is returned."""
    many = isinstance(argument, list | tuple)
    if not argument or isinstance(argument, bool | Enum):
        return () if many else argument
    start = len(values)
    values += argument if many else [argument]
    return range(start, len(values))


def _stand_in(shape: Any) -> Any:
    return _Slot(shape) if isinstance(shape, range) else shape


def _reader(rows: QuerySet[M]) -> Callable[[list[Any]], list[M]]:
    """The part of Django's `ModelIterable` that follows from compiling."""
    compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
    try:
        sql, parameters = compiler.as_sql()
    except EmptyResultSet:
        return lambda values: []
    columns = [each[0] for each in compiler.select]
    converters = compiler.get_converters(columns)
    own = [columns[place].target.attname for place in compiler.klass_info["select_fields"]]
    related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def read(values: list[Any]) -> list[M]:
        filled = [values[each.at] if type(each) is _Place else each for each in parameters]
        with connection.cursor() as cursor:
            cursor.execute(sql, filled)
            fetched = cursor.fetchall()
        found = []
        for row in compiler.apply_converters(fetched, converters):
            found.append(rows.model.from_db(DEFAULT_DB_ALIAS, own, row[: len(own)]))
            for populator in related:
                populator.populate(row, found[-1])
        return found

    return read


def prepared(query: Callable[P, QuerySet[M]]) -> Callable[P, list[M]]:
    """`query` takes ids and keys, or lists of them, and may only hand those to its filters.

    It may branch on a boolean, an enum, or whether an argument is empty.
    """

    @lru_cache(maxsize=128)
    def reader(*shapes: Any, **named: Any) -> Callable[[list[Any]], list[M]]:
        write: Callable[..., QuerySet[M]] = query
        filters = {name: _stand_in(each) for name, each in named.items()}
        return _reader(write(*map(_stand_in, shapes), **filters))

    @wraps(query)
    def run(*arguments: P.args, **named: P.kwargs) -> list[M]:
        values: list[Any] = []
        shapes = [_shape(each, values) for each in arguments]
        named_shapes = {name: _shape(each, values) for name, each in named.items()}
        return reader(*shapes, **named_shapes)(values)

    return run


def _values(row: Model, fields: Sequence[Any]) -> list[Any]:
    database, adding = connections[DEFAULT_DB_ALIAS], row._state.adding
    return [each.get_db_prep_save(each.pre_save(row, adding), database) for each in fields]


@cache
def _inserting(model: type[Model]) -> tuple[str, Sequence[Any]]:
    fields = [each for each in model._meta.concrete_fields if not each.primary_key]
    columns, slots = (
        ", ".join(f'"{each.column}"' for each in fields),
        ", ".join(["%s"] * len(fields)),
    )
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({slots})", fields


@cache
def _updating(model: type[Model], names: Sequence[str]) -> tuple[str, Sequence[Any]]:
    fields = [each for each in model._meta.concrete_fields if each.name in names]
    columns = ", ".join(f'"{each.column}" = %s' for each in fields)
    return f"UPDATE {model._meta.db_table} SET {columns} WHERE id = %s", fields


def insert(row: Model) -> None:
    """As `row.save()` does for a new row."""
    statement, fields = _inserting(type(row))
    # SQLite has RETURNING only from 3.35.
    returns = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        cursor.execute(statement + " RETURNING id" * returns, _values(row, fields))
        row.pk = cursor.fetchone()[0] if returns else cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, *names: str) -> None:
    """As `row.save(update_fields=names)` does."""
    statement, fields = _updating(type(row), names)
    with connection.cursor() as cursor:
        cursor.execute(statement, [*_values(row, fields), row.pk])
