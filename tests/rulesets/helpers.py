import json

import pytest

from rulesets.core.builder import clicking
from rulesets.core.discovery import games
from rulesets.core.errors import Refusal
from rulesets.core.fields import walk
from rulesets.core.files import character_file
from rulesets.core.sheet import numbers_in
from rulesets.core.subject import Subject

every_game = pytest.mark.parametrize("game", games().values(), ids=games())


def read(document):
    return character_file.read(json.dumps(document).encode())


def character(system, build, **rest):
    return read({"format": 1, "system": system, "name": "Tester", "build": build, **rest})


def draft(game, **switches):
    game = games()[game] if isinstance(game, str) else game
    rules = game.rules(switches)
    return Subject.blank(game, rules)


def examples(game):
    return [Subject(game, game.defaults, game.load(each.character)) for each in game.examples]


def wearing(*items):
    return [
        {"equipped": True, **({"key": each} if isinstance(each, str) else each)} for each in items
    ]


def codes(subject, severity="illegal"):
    return {problem.code for problem in subject.audit.having(severity)}


def missing(subject):
    return {problem.field for problem in subject.audit.having("unfinished")}


def budget(subject, key):
    """Spent, and total."""
    return subject.audit.budgets[key].spent, subject.audit.budgets[key].total


def totals(subject, *keys):
    return tuple(subject.values[key].total for key in keys)


def on_sheet(subject, label):
    return next(each.total for each in numbers_in(subject.sheet.blocks) if each.label == label)


def fields(subject):
    return [(step, each) for step in subject.steps.values() for each in walk(subject.fields(step))]


def outcome(subject, verb, path, value="", previous=""):
    step = next(step for step, field in fields(subject) if field.path == path)
    return clicking.apply(subject, clicking.Click(step.key, verb, path, value, previous))


def click(subject, *intent, times=1):
    for _ in range(times):
        subject = outcome(subject, *intent).subject
    return subject


def refusal(subject, *intent):
    with pytest.raises(Refusal) as caught:
        outcome(subject, *intent)
    return str(caught.value)


def answer_everything(subject):
    """Ask all that a page would, and check that each number is the sum of its parts."""
    assert subject.audit.status in ("legal", "unfinished", "illegal")
    assert all(problem.message for problem in subject.audit.problems)
    assert all(each.total >= 0 for each in subject.audit.budgets.values())
    for value in [*subject.values.values(), *numbers_in(subject.sheet.blocks)]:
        assert value.total == sum(part.amount for part in value.parts), value.key
        assert value.working.startswith(f"{value.label} {value.shown} = ")
    for step in subject.steps.values():
        paths = [field.path for field in walk(subject.fields(step))]
        assert len(paths) == len(set(paths))
