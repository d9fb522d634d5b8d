"""What the `sheet` command finds in one file."""

from pathlib import Path
from typing import Any

from rulesets.core.audit import Problem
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


def status(found: Subject | Unreadable) -> str:
    return "unreadable" if isinstance(found, Unreadable) else found.audit.status


def answer(found: Subject | Unreadable) -> dict[str, Any]:
    if isinstance(found, Unreadable):
        problems = [{"field": field, "message": message} for field, message in found.faults]
        empty: dict[str, Any] = {"warnings": [], "budgets": {}, "values": {}}
        return {"name": "", "status": status(found), "problems": problems} | empty
    audit = found.audit
    return {
        "name": found.character.name,
        "status": audit.status,
        "problems": _listed(audit.faults),
        "warnings": _listed(audit.having("warning")),
        "budgets": {
            key: {"total": each.total, "spent": each.spent} for key, each in audit.budgets.items()
        },
        "values": {key: value.total for key, value in found.values.items()},
    }


def _listed(problems: list[Problem]) -> list[dict[str, str]]:
    return [{"field": each.field, "message": each.message} for each in problems]
