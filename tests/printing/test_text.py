import pytest

from rulesets.core.discovery import games
from rulesets.core.sheet import numbers_in
from tabletop.formats.text import render
from tests.printing.helpers import empty, example


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_every_number_and_budget_is_there(game):
    subject = example(game)
    text = render(subject)
    assert text.startswith(subject.character.name)
    assert all(value.shown in text for value in numbers_in(subject.sheet.blocks))
    assert all(f"{b.spent} of {b.total} spent" in text for b in subject.audit.budgets.values())


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_problems_are_listed(game):
    subject = empty(game)
    assert "Status: unfinished" in render(subject)
    assert all(fault.message in render(subject) for fault in subject.audit.faults)


def test_damage_and_overrides_are_shown():
    overrides = {"health": {"value": 50, "reason": "A curse"}}
    text = render(example(games()["gaia"], state={"damage": 7}, overrides=overrides))
    assert "Health: 43 of 50*" in text
    assert "Set by hand: A curse" in text
