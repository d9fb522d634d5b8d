import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.core.fights.way_back import gone_back, way_back

keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(2, 4) | keys,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner),
    max_leaves=12,
)
fights = st.dictionaries(keys, values)


@settings(max_examples=200)
@given(fights, fights)
def test_it_leads_back_once_it_has_been_stored(after, before):
    untouched = json.dumps(after)
    assert gone_back(after, json.loads(json.dumps(way_back(after, before)))) == before
    assert json.dumps(after) == untouched


def test_it_holds_only_what_changed():
    crowd = [{"id": str(number)} for number in range(100)]
    before = {"fighters": crowd, "done": ["0"], "round": 1}
    after = before | {"fighters": [*crowd[:99], {"id": "99", "out": "Fled"}], "done": ["0", "1"]}
    assert way_back(after, before) == [[["fighters", 99, "out"]], [["done", 1]]]
