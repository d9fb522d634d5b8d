"""The answers of the rules about the characters that this process has lately seen.

They are used again only if the document just read from the database, and the rules in force, are
the very ones that they were worked out from. So nothing has to clear them, and none can be stale.
"""

from functools import lru_cache
from typing import Any

from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.subject import Subject

CHARACTERS_KEPT = 128

Document = dict[str, Any]


@lru_cache(maxsize=CHARACTERS_KEPT)
def _slot(public_id: str) -> list[tuple[Document, Subject]]:
    """Holds one pair at most."""
    return []


def keep(public_id: str, document: Document, subject: Subject) -> Subject:
    _slot(public_id)[:] = [(document, subject)]
    return subject


def subject_of(public_id: str, game: Ruleset, rules: Rules, document: Document) -> Subject:
    for known, subject in _slot(public_id):
        if subject.rules is rules and known == document:
            return subject
    return keep(public_id, document, Subject(game, rules, game.load(document)))
