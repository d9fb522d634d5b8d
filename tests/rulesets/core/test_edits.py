import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.core.changes.edits import Overtaken, edits_between, reverse
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import (
    click,
)
from tests.rulesets.playing import (
    after,
    finished,
    lose,
    money,
    on,
    undone,
)

numbers = st.integers(0, 3)
names = st.lists(st.sampled_from("abc"), max_size=3)
row = st.fixed_dictionaries({"quantity": numbers, "equipped": st.booleans(), "traits": names})
rows = st.dictionaries(st.sampled_from("12345"), row).map(
    lambda found: [{"id": key, **found[key]} for key in sorted(found)]
)
table = st.dictionaries(st.sampled_from("xyz"), numbers)
documents = st.fixed_dictionaries(
    {
        "name": st.sampled_from(["", "Ada"]),
        "committed": st.none(),
        "build": st.fixed_dictionaries({"bought": table, "spells": names, "skills": rows}),
        "awards": st.fixed_dictionaries({"points": numbers}),
        "items": rows,
        "state": st.fixed_dictionaries({"money": numbers, "conditions": rows}),
    }
)


@settings(max_examples=100)
@given(documents, documents)
def test_reverse_inverts_edits_between(before, then):
    as_stored = json.loads(json.dumps(edits_between(before, then)))
    assert reverse(then, as_stored) == before


def test_a_counter_is_reversed_whatever_came_after():
    before = finished(gaia(), 100)
    spent = after(before, "spend", amount=30)
    assert money(undone(after(spent, "gain", amount=5), before, spent)) == 105


def test_a_replaced_value_is_not():
    before = finished(gaia())
    once = click(before, "raise", "build.bought.melee")
    with pytest.raises(Overtaken):
        undone(click(once, "raise", "build.bought.melee"), before, once)


def test_mana_that_has_been_used_cannot_be_given_back():
    drained = lose(finished(gaia("magi")), "Mana", 8)
    rested = after(drained, "rest", hours=8)
    with pytest.raises(Overtaken):
        undone(lose(rested, "Mana", 1), drained, rested)


def test_a_purchase_is_not_refunded_while_it_is_worn():
    one = after(finished(gaia(), 4_000), "buy.full_plate")
    two = after(one, "buy.full_plate")
    with pytest.raises(Overtaken):
        undone(after(two, on(two, "equip", "Full Plate")), one, two)


def test_a_sale_does_not_come_back_as_two_suits_worn_at_once():
    two = after(finished(gaia()), "add.full_plate", quantity=2)
    one = after(two, on(two, "sell", "Full Plate"))
    with pytest.raises(Overtaken):
        undone(after(one, on(one, "equip", "Full Plate")), two, one)
