import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.core.builder.clicking import Click
from rulesets.core.changes.answers import BadAnswer, FormAnswers, checked
from rulesets.core.changes.command import Perform, as_data, carry_out, completed, from_data
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice, choices, flag, number, text
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.playing import finished, money, refused

INPUTS = [
    number("amount", "Amount", 1, -5, 5),
    number("bonus", "Bonus", required=False),
    text("reason", "Reason", most=5),
    choice("hand", "Hand", {1: "One", 2: "Two"}),
    choices("who", "Who", {"ann": "Ann", "bob": "Bob"}, ["ann"]),
    flag("loud", "Loud", default=True),
    Input("tags", "Tags", "names", ["old"]),
]
DEFAULTS = {
    "amount": 1,
    "bonus": None,
    "reason": "",
    "hand": 1,
    "who": ["ann"],
    "loud": True,
    "tags": ["old"],
}


def test_what_is_left_out_takes_its_default():
    assert checked(INPUTS, {}) == DEFAULTS


def test_a_form_leaves_out_what_is_not_ticked_and_has_fields_of_its_own():
    unticked = {"who": [], "loud": False, "tags": []}
    assert checked(INPUTS, FormAnswers(key="abc")) == DEFAULTS | unticked


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("amount", "−3", -3),
        ("amount", " +4 ", 4),
        ("amount", 2.0, 2),
        ("bonus", "", None),
        ("reason", " a\r\nb ", "a\nb"),
        ("hand", "2", 2),
        ("who", "bob", ["bob"]),
        ("who", ["bob", "ann", "bob"], ["bob", "ann"]),
        ("loud", "on", True),
        ("loud", "False", False),
        ("tags", "a, b;; c", ["a", "b", "c"]),
    ],
)
def test_text_is_read_as_what_it_means(key, typed, meant):
    assert checked(INPUTS, {key: typed})[key] == meant


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("amount", 6, "Amount: this must be from −5 to 5."),
        ("amount", "x", "Amount: “x” is not a whole number."),
        ("amount", 1.5, "Amount: “1.5” is not a whole number."),
        ("amount", True, "Amount: “True” is not a whole number."),
        ("amount", None, "Amount: this is needed."),
        ("amount", [1, 2], "Amount: give one answer, not several."),
        ("reason", "sixsix", "Reason: this can hold 5 characters, and has 6."),
        ("reason", "a\x00", "Reason: this holds a character that is not allowed."),
        ("hand", 3, "Hand: “3” is not one of the choices."),
        ("hand", "", "Hand: choose one."),
        ("who", ["eve"], "Who: “eve” is not one of the choices."),
        ("loud", "maybe", "Loud: this is either on or off."),
    ],
)
def test_a_bad_answer_is_named(key, value, message):
    with pytest.raises(BadAnswer) as caught:
        checked(INPUTS, {key: value})
    assert (caught.value.key, str(caught.value)) == (key, message)


def test_an_answer_to_no_question_is_refused():
    with pytest.raises(
        Refusal, match=r"“ammount”: nothing here asks for it\. Did you mean “amount”"
    ):
        checked(INPUTS, {"ammount": 2})


anything = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)


@given(st.sampled_from(INPUTS), anything)
def test_any_value_is_refused_or_becomes_one_that_checks_to_itself(asked, value):
    try:
        once = checked([asked], {asked.key: value})
    except BadAnswer:
        return
    assert checked([asked], json.loads(json.dumps(once))) == once


@pytest.mark.parametrize("modifier", [999999, "x"])
def test_the_rules_check_an_actions_answers(modifier):
    assert refused(finished(gaia()), "roll.initiative", modifier=modifier).startswith("Modifier: ")


@pytest.mark.parametrize(
    "command",
    [Click("levels", "raise", "build.bought.body"), Perform("gain", {"amount": 3}, (1, 2))],
)
def test_a_command_is_stored_and_read_back(command):
    assert from_data(json.loads(json.dumps(as_data(command)))) == command


def test_a_kept_command_holds_checked_answers_and_nothing_else_of_the_form():
    hero = finished(gaia())
    kept = completed(hero, Perform("gain", FormAnswers(amount="3", key="abc")))
    assert kept.answers == {"amount": 3, "reason": ""}
    assert money(carry_out(hero, kept, Random()).subject) == money(hero) + 3
