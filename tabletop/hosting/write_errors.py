"""Telling a disk's refusals from faults of ours. The command line uses it before Django is up."""

import errno
import sqlite3
from collections.abc import Iterator

_POSTGRESQL_DISK_FULL = "53100"
# SQLite says "I/O error" for a quota, and when it is its shared memory that cannot grow.
_SQLITE_FULL = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def disk_is_full(error: BaseException | None) -> bool:
    return any(
        getattr(each, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(each, "sqlite_errorcode", None) in _SQLITE_FULL
        or getattr(each, "sqlstate", None) == _POSTGRESQL_DISK_FULL
        for each in _causes(error)
    )


def is_read_only(error: BaseException) -> bool:
    return any(
        getattr(each, "errno", None) in (errno.EROFS, errno.EACCES, errno.EPERM)
        or getattr(each, "sqlite_errorname", "").startswith("SQLITE_READONLY")
        for each in _causes(error)
    )
