"""Reaching the database and bringing it up to date, with several servers starting at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from tabletop.hosting import data
from tabletop.hosting.models import Secret

# Any number will do, if every server uses the same.
MIGRATION_LOCK = 2007


@contextmanager
def one_server_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def place() -> str:
    return str(settings.DATA if connection.vendor == "sqlite" else connection.display_name)


def connect() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise CommandError(f"Cannot reach the database: {error}") from None


def migrate() -> None:
    """Make the database, or bring it up to date."""
    connect()
    with one_server_at_a_time():
        call_command("migrate", interactive=False, verbosity=0)
        call_command("createcachetable", verbosity=0)
        share_secret_key()


def share_secret_key() -> None:
    """Settings are read before the database, so the data folder holds a copy of its key."""
    kept = Secret.objects.first() or Secret.objects.create(key=settings.SECRET_KEY)
    if kept.key != settings.SECRET_KEY:
        data.keep_secret_key(kept.key)
        settings.SECRET_KEY = kept.key
