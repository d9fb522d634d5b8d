"""Reversing a change's edits, unless the character would then break a rule."""

from pydantic import ValidationError

from rulesets.core.action import Told
from rulesets.core.changes.edits import Edit, Overtaken, reverse
from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from rulesets.core.sheet import Pool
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
    if path := _overdrawn(subject, after) or _broken_pile(subject, after):
        raise Overtaken(path.split("."))
    return Outcome(after, "undo", Told(f"Undid: {text}"))


def _overdrawn(before: Subject, after: Subject) -> str:
    """A pool that would be below 0, because what was regained has been used since."""
    lost = {each.path: each.lost for each in before.gauges if isinstance(each, Pool)}
    for pool in (each for each in after.gauges if isinstance(each, Pool)):
        if pool.lost > pool.maximum.total and 0 < lost.get(pool.path, 0) < pool.lost:
            return pool.path
    return ""


def _broken_pile(before: Subject, after: Subject) -> str:
    """An item that would be left with none of it, or with several worn as one."""
    had = {item.id: item.quantity for item in before.character.owned}
    for each in after.load:
        item = each.item
        recounted = had.get(item.id, item.quantity) != item.quantity and not each.gear.stacks
        if recounted and (not item.quantity or (item.equipped and item.quantity > 1)):
            return each.path
    return ""
