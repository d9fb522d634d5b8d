"""A finished change: the character as it now is, and what to record."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulesets.core.action import Kind, Told
from rulesets.core.dice import Roll, Throw
from rulesets.core.errors import Refusal
from rulesets.core.subject import Subject


@dataclass(frozen=True, slots=True)
class Outcome:
    subject: Subject
    kind: Kind
    told: Told
    reason: str = ""
    throws: Sequence[Throw] = ()
    rolls: Sequence[Roll] = ()
    typed: bool = False
    # In a campaign, only a GM may do it.
    gm: bool = False
    # The key of the action, if it was one.
    action: str = ""


def conclude(before: Subject, scratch: Subject, kind: Kind, told: Told) -> Outcome:
    """Close a change. A draft may break rules; a finished character may not break more."""
    after = scratch.settled()
    if after.character.finished and (problem := after.audit.worse_than(before.audit)):
        raise Refusal(f"That would break a rule. {problem.message}")
    return Outcome(after, kind, told)
