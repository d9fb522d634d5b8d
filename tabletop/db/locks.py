"""SQLite runs one transaction at a time. On PostgreSQL, those that must not overlap take locks.

They cannot deadlock if all keep one order: campaigns, then characters, then an owner.
"""

from typing import Any

from django.db import connection
from django.db.models import QuerySet


def lock(rows: QuerySet[Any]) -> None:
    """Until the transaction ends."""
    if connection.in_atomic_block and connection.features.has_select_for_update:
        list(rows.select_for_update(of=["self"]).order_by("pk").values_list("pk"))


def lock_name(name: str) -> None:
    """For making something new, which has no row to lock."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])
