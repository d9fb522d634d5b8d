from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from rulesets.core.action import Answers
from rulesets.core.changes.answers import BadAnswer, FormAnswers, checked, part_of
from rulesets.core.inputs import Input
from rulesets.core.values import Value
from tabletop.errors import Stale

# The answer that says which state of the question was answered.
SEEN = "seen"


def digest(*shown: object) -> str:
    return sha256(ascii(shown).encode()).hexdigest()[:10]


def _mark(asked: Input, value: Any) -> str:
    return digest(asked.key, sorted(map(str, value)) if asked.kind == "choices" else value or None)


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
    # Anything else that is shown with it, and that its answer rests on.
    basis: object = None
    # It is asked afresh as it is filled in, so there is no one state that was seen.
    fluid: bool = False

    @property
    def seen(self) -> str:
        """A digest of all that it shows, and one of each default, to tell later what was typed."""
        if self.fluid:
            return ""
        working = self.about.working if self.about else ""
        whole = digest(self.title, self.verb, self.help, working, self.basis, list(self.inputs))
        return " ".join([whole, *(_mark(each, each.default) for each in self.inputs)])

    def still_as_seen(self, answers: Answers) -> Answers:
        """Returns the answers without `seen`. Those that have none are taken to be for now."""
        if (seen := answers.get(SEEN)) and not self.fluid and seen != self.seen:
            raise AskAgain(self, answers)
        rest = {key: each for key, each in answers.items() if key != SEEN}
        return FormAnswers(rest) if isinstance(answers, FormAnswers) else rest

    def check(self, answers: Answers) -> dict[str, Any]:
        return checked(self.inputs, self.still_as_seen(answers))


class AskAgain(Stale):
    """The question has changed since it was asked."""

    def __init__(self, now: Question, answers: Answers) -> None:
        super().__init__("This has changed since you opened it, so nothing was done. Look again.")
        self.now, self.answers = now, answers

    @property
    def inputs(self) -> list[Input]:
        """As they are now, but for what was typed."""
        return [self._kept(each) for each in self.now.inputs]

    def _kept(self, asked: Input) -> Input:
        try:
            given = checked([asked], part_of(self.answers, [asked]))[asked.key]
        except BadAnswer:
            return asked
        untouched = _mark(asked, given) in str(self.answers[SEEN]).split()
        # What is hidden may be the text that a merge starts from, which must stay as it was seen.
        return asked if untouched and not asked.hidden else replace(asked, default=given)
