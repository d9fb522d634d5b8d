"""Rate limits, by address. Those on signing in are django-allauth's, and are in the settings."""

from ipaddress import IPv6Address, ip_address, ip_network
from time import time

from django.db import connection

MINUTE = 60
MAX_A_MINUTE = {
    "draft": 60,
    "join": 60,
    "import": 60,
    "portrait": 30,
    "picture": 30,
    "board_copy": 60,
    "post": 120,
    "book": 15,
    "export": 60,
    "archive": 10,
    "pdf": 60,
    "party_pdf": 10,
    "rehearsal": 40,
    "shared": 120,
    "delete_account": 20,
}

# One statement, so that two workers cannot both take the last turn.
_COUNT_ONE = """
    INSERT INTO hosting_ratecount AS kept (key, used, ends) VALUES (%(key)s, 1, %(ends)s)
    ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN kept.ends > %(now)s THEN kept.used + 1 ELSE 1 END,
        ends = CASE WHEN kept.ends > %(now)s THEN kept.ends ELSE excluded.ends END
    WHERE kept.ends <= %(now)s OR kept.used < %(most)s
"""


def _network(remote: str) -> str:
    try:
        address = ip_address(remote)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        # One connection is given a whole /64, and can use any address in it.
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return str(address)


def within_limit(remote: str, name: str) -> bool:
    """Counts the request. Call it outside a transaction, which could undo that and hold a lock."""
    now, key = int(time()), f"{name} {_network(remote)}"
    with connection.cursor() as cursor:
        cursor.execute(
            _COUNT_ONE,
            {"key": key, "now": now, "ends": now + MINUTE, "most": MAX_A_MINUTE[name]},
        )
        return bool(cursor.rowcount)
