"""A character's legality and numbers, as `sheet --as json` and the API give them."""

from typing import Any

from rulesets.core.audit import Problem
from rulesets.core.files.character_file import Unreadable
from rulesets.core.subject import Subject


def status(found: Subject | Unreadable) -> str:
    return "unreadable" if isinstance(found, Unreadable) else found.audit.status


def summary(found: Subject | Unreadable) -> dict[str, Any]:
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
