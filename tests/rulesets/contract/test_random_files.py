import json
import time
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.core.builder.creation import finish
from rulesets.core.files import character_file
from tests.rulesets.helpers import answer_everything, every_game, examples

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=6,
)


def check(content):
    start = time.process_time()
    try:
        subject = character_file.read(content)
    except character_file.Unreadable as unreadable:
        reasons = [message.encode() for _, message in unreadable.faults]
    else:
        answer_everything(subject)
        reasons = [subject.audit.status]
    assert reasons
    assert all(reasons)
    assert time.process_time() - start < 3


def whole_file(game, random):
    subject = random.choice(examples(game))
    subject = finish(subject).subject if random.random() < 0.5 else subject
    keys = random.sample(list(game.defaults.gear), min(3, len(game.defaults.gear)))
    document = subject.character.document()
    document["items"] = [
        *(document["items"] or []),
        *({"key": key, "equipped": True} for key in keys),
    ]
    switches = game.defaults.switches.model_dump()
    return {"format": 1, "system": game.slug, "rules": switches, **document}


def places(node):
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key])


def extreme(value, random):
    """A value of the same type, so that the file stays readable and the rules must cope."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return random.choice([-10_000, -1, 0, 1, 11, 10_000])
    if isinstance(value, str):
        return random.choice(["", "?", "ß" * 100, "strength", "{0}"])
    if isinstance(value, list) and value:
        row = value[0]
        row = {key: row[key] for key in row if key != "id"} if isinstance(row, dict) else row
        return [row] * random.choice([0, 2, 12, 200])
    if isinstance(value, dict):
        return {key: each for key, each in value.items() if random.random() < 0.7}
    return value


@given(st.binary(max_size=40) | ANY_JSON.map(lambda value: json.dumps(value).encode()))
def test_anything_at_all(content):
    check(content)


@every_game
@given(seed=st.integers(0, 2**32), value=ANY_JSON)
def test_a_file_with_anything_in_one_place(game, seed, value):
    random = Random(seed)
    document = whole_file(game, random)
    parent, key = random.choice(list(places(document)))
    parent[key] = value
    check(json.dumps(document).encode())


@every_game
@settings(max_examples=50)
@given(seed=st.integers(0, 2**32))
def test_a_file_with_extreme_values(game, seed):
    random = Random(seed)
    document = whole_file(game, random)
    spots = [spot for spot in places(document) if spot[1] not in ("format", "system", "id")]
    for parent, key in random.sample(spots, random.randint(1, 12)):
        parent[key] = extreme(parent[key], random)
    check(json.dumps(document).encode())
