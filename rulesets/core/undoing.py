from pydantic import ValidationError

from rulesets.core.action import Told
from rulesets.core.edits import Edit, reverse
from rulesets.core.errors import Refusal
from rulesets.core.outcome import Outcome
from rulesets.core.subject import Subject


def undo(subject: Subject, edits: list[Edit], text: str) -> Outcome:
    """Raises `Overtaken` if a value has been replaced since."""
    try:
        character = subject.game.load(reverse(subject.character.document(), edits))
    except ValidationError as error:
        what = str(error.errors()[0]["loc"][-1])
        if what == "money":
            raise Refusal(f"The {subject.currency} that it brought has been spent since.") from None
        raise Refusal(f"The {what.replace('_', ' ')} has changed too much since.") from None
    after = Subject(subject.game, subject.rules, character)
    if character.finished and (problem := after.audit.worse_than(subject.audit)):
        raise Refusal(f"Something later depends on it. {problem.message}")
    return Outcome(after, "undo", Told(f"Undid: {text}"))
