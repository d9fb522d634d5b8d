"""The OpenAPI document is true, and the reference shows it."""

import json
import os
from collections import Counter

import pytest
import schemathesis
from django.db import transaction
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tabletop.api.kit.routes import In, Out
from tests.access.api_routes import API_TABLE, call_of
from tests.api.calling import ROOT, as_described, document, operations, route_of
from tests.campaigning import playing
from tests.web import words

# A larger number hunts for longer, and is the seed too.
EXAMPLES = int(os.environ.get("FUZZ", "3"))


def test_anyone_can_read_the_reference_and_it_needs_no_other_server(db, client):
    page = client.get(ROOT)
    page.content = page.content.replace(b"<wbr>", b"")
    shown = words(page)
    assert all(f"{way} {path.removeprefix(ROOT)} " in shown for way, path in operations())
    assert all(each["description"] for each in operations().values())
    assert "Takes anything" not in shown
    assert b'src="http' not in page.content


def test_the_document_is_valid(db):
    schemathesis.openapi.from_dict(document()).validate()


def test_no_two_shapes_have_one_name(db):
    def names(kind):
        return [name for each in kind.__subclasses__() for name in (each.__name__, *names(each))]

    assert document()
    assert [name for name, times in Counter(names(In) + names(Out)).items() if times > 1] == []


@playing("soar")
@pytest.mark.parametrize("mode", list(GenerationMode))
def test_generated_requests_get_described_answers(table, things, gm, mode):
    schema = schemathesis.openapi.from_dict(document())
    # Real ids, or nearly everything would be a 404.
    calls = {route_of(*call_of(row, things)[:2]): call_of(row, things) for row in API_TABLE[::-1]}
    statuses = Counter()
    for (method, path), (_, url, _) in calls.items():
        operation = schema[path][method]
        if operation.body or operation.query:
            statuses += fuzz(gm, operation, method, url.partition("?")[0], mode)
    assert statuses[200 if mode == GenerationMode.POSITIVE else 422] > 20


def fuzz(program, operation, method, url, mode):
    statuses = Counter()
    fixed = {"path_parameters": {each.name: "x" for each in operation.path_parameters}}
    cases = operation.as_strategy(generation_mode=mode, headers={}, **fixed)

    @seed(EXAMPLES)
    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(st.data())
    def send(data):
        case = data.draw(cases)
        query = {key: str(each) for key, each in (case.query or {}).items()}
        body = json.dumps(case.body, default=repr) if case.media_type else ""
        with transaction.atomic():
            response = program.client.generic(
                method, url, body, "application/json", query_params=query
            )
            transaction.set_rollback(True)
        statuses[as_described(method, url, response).status_code] += 1

    send()
    return statuses
