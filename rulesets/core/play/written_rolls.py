"""A roll in the middle of a sentence: any dice, or a roll of the sheet by its name.

The second is written as "Katana attack; Modifier: 2; Called shot: yes".
"""

import re
from contextlib import suppress
from itertools import count
from typing import Any

from rulesets.core.action import Action, Answers
from rulesets.core.changes.command import Perform
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input
from rulesets.core.play import notation, playing
from rulesets.core.play.offering import action_keys
from rulesets.core.subject import Subject
from rulesets.core.words import did_you_mean, folded

_MARKS = re.compile(r"[\[\];:,|\\]")


def _plain(name: str) -> str:
    return " ".join(_MARKS.sub(" ", name).split())


def _key(name: str) -> str:
    return folded(_plain(name))


def on_the_sheet(subject: Subject) -> dict[str, tuple[str, Action]]:
    """By a name that no other has: each roll's key, and its action."""
    found: dict[str, tuple[str, Action]] = {}
    scratch = subject.scratch()
    for key in action_keys(subject) if subject.character.finished else ():
        with suppress(Refusal):
            if key != "free" and (action := playing.action(scratch, key)).kind == "roll":
                name, taken = _plain(action.title), set(map(_key, found))
                names = (name if n == 1 else f"{name} {n}" for n in count(1))
                found[next(each for each in names if _key(each) not in taken)] = key, action
    return found


def _shown(asked: Input, value: Any) -> str:
    if asked.kind == "flag":
        return "yes" if value else "no"
    values = value if isinstance(value, list) else [value]
    return ", ".join(_plain(str(asked.options.get(each, each))) for each in values)


def written(name: str, action: Action, answers: Answers) -> str:
    changed = (each for each in action.inputs if answers[each.key] != each.default)
    given = (each for each in changed if answers[each.key] is not None)
    return "; ".join([name, *(f"{_plain(e.label)}: {_shown(e, answers[e.key])}" for e in given)])


def _answer(action: Action, part: str) -> tuple[str, Any]:
    label, _, value = (each.strip() for each in part.partition(":"))
    inputs = {_key(each.label): each for each in action.inputs}
    if not (asked := inputs.get(_key(label))):
        nearest = did_you_mean(label, (each.label for each in action.inputs), cutoff=0)
        raise Refusal(f"{action.title} has no “{label}”.{nearest}")
    options = {_key(name): key for key, name in asked.options.items()}
    if asked.kind == "choices":
        return asked.key, [options.get(_key(each), each) for each in value.split(",") if each]
    return asked.key, options.get(_key(value), value or ("yes" if asked.kind == "flag" else ""))


def command_for(subject: Subject, text: str) -> Perform:
    try:
        notation.read(text, subject.values.values())
    except notation.BadDice:
        name, *parts = text.split(";")
        for title, (key, action) in on_the_sheet(subject).items():
            if _key(name) in (_key(title), _key(title).removeprefix("test ")):
                return Perform(key, dict(_answer(action, each) for each in parts if each.strip()))
        raise
    return Perform("free", {"notation": text})
