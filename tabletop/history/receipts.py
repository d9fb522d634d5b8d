"""Making a retry count once, for a change that has no entry of the history to be known by."""

from time import time

from django.db import connection

from tabletop.errors import AlreadyDone

# One statement, so that of two tries at once the second waits for the first.
_TAKE = "INSERT INTO history_receipt (key, taken) VALUES (%s, %s) ON CONFLICT (key) DO NOTHING"


def once(key: str) -> None:
    """Call it first in the transaction: what a retry was about may be gone by now."""
    with connection.cursor() as cursor:
        cursor.execute(_TAKE, [key, int(time())])
        if not cursor.rowcount:
            raise AlreadyDone
