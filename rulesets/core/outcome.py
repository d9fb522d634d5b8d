from dataclasses import dataclass
from typing import Literal

from rulesets.core.errors import Refusal
from rulesets.core.subject import Subject

Kind = Literal["build", "text", "finish", "award", "gear", "play", "roll", "undo"]


@dataclass(frozen=True, slots=True)
class Told:
    """What happened, in the words that the history keeps."""

    text: str
    price: str = ""
    # Said to whoever made the change, and not kept.
    notice: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    subject: Subject
    kind: Kind
    told: Told


def conclude(before: Subject, scratch: Subject, kind: Kind, told: Told) -> Outcome:
    """Close a change. A draft may break rules; a finished character may not break more."""
    after = scratch.settled()
    if before.character.finished and (problem := after.audit.worse_than(before.audit)):
        raise Refusal(f"That would break a rule. {problem.message}")
    return Outcome(after, kind, told)
