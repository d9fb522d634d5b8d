"""Reading one character file from the disk."""

from pathlib import Path

from rulesets.core.files.character_file import MAX_FILE_BYTES, Unreadable, read
from rulesets.core.subject import Subject


def load(path: Path) -> Subject | Unreadable:
    try:
        with path.open("rb") as file:
            return read(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        return Unreadable(("", f"The file cannot be read: {error.strerror}."))
    except Unreadable as unreadable:
        return unreadable
