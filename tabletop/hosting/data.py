"""The folder that holds everything a server keeps."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path


def folder() -> Path:
    chosen = os.environ.get("TABLETOP_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("tabletop", False)


def secret_key() -> str:
    path = folder() / "secret-key"
    return path.read_text().strip() if path.exists() else ""


def prepare() -> None:
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    if not secret_key():
        keep_secret_key(secrets.token_urlsafe(50))


def keep_secret_key(key: str) -> None:
    path = folder() / "secret-key"
    path.touch(mode=0o600)
    path.write_text(key)
