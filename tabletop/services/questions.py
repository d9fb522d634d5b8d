from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rulesets.core.action import Answers
from rulesets.core.changes.answers import checked
from rulesets.core.inputs import Input
from rulesets.core.values import Value


@dataclass(frozen=True)
class Question:
    """What a service needs to be told. A front end draws it, or describes it."""

    title: str
    inputs: Sequence[Input] = ()
    verb: str = "Save"
    help: str = ""
    # The number that is rolled, to show its working.
    about: Value | None = None
    # What to throw, if faces may be typed in.
    dice: str = ""

    def check(self, answers: Answers) -> dict[str, Any]:
        return checked(self.inputs, answers)
