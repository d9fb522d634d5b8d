"""SQLite runs one transaction at a time. On PostgreSQL, those that must not overlap take locks.

They cannot deadlock if all keep one order: campaigns, then characters, then an owner.
"""

from typing import Any

from django.db import connection
from django.db.models import QuerySet

from tabletop.accounts.viewer import Viewer


def lock(rows: QuerySet[Any]) -> None:
    """Until the transaction ends."""
    if connection.in_atomic_block and connection.features.has_select_for_update:
        list(rows.select_for_update(of=["self"]).order_by("pk").values_list("pk"))


def lock_owner(viewer: Viewer) -> None:
    """For making something new, which has no row to lock. Nor has a visitor."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            owner = str(viewer.user_id or viewer.token)
            cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [owner])
