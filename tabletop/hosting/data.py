"""The folder that holds everything a server keeps."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

DATABASE = "tabletop.sqlite3"


def folder() -> Path:
    chosen = os.environ.get("TABLETOP_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("tabletop", False)


def secret_key() -> str:
    path = folder() / "secret-key"
    return path.read_text().strip() if path.exists() else ""


def _private_files() -> list[Path]:
    patterns = f"{DATABASE}*", "secret-key", "before-upgrade-*.zip", ".backup-*.partial"
    return [path for pattern in patterns for path in folder().glob(pattern) if path.is_file()]


def prepare() -> None:
    """A folder that was there already may be shared, so it is our files that are closed."""
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    if not os.environ.get("DATABASE_URL"):
        _prepare_sqlite(folder() / DATABASE)
    for path in _private_files():
        # Another process may be finishing with a log or a backup.
        with suppress(FileNotFoundError):
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)
    if not secret_key():
        keep_secret_key(secrets.token_urlsafe(50))


def _prepare_sqlite(database: Path) -> None:
    # SQLite would open it for reading, and fail only at somebody's first click.
    for path in (database.parent, database):
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(f"{path} is read-only")
    # Its write-ahead log takes the same permissions.
    if not database.exists():
        database.touch(mode=0o600)


def keep_secret_key(key: str) -> None:
    path = folder() / "secret-key"
    path.touch(mode=0o600)
    path.write_text(key)
