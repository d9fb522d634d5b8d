"""Every route of the API, as everyone."""

from io import BytesIO
from itertools import pairwise

import pytest
from django.db import transaction
from PIL import Image

from tabletop.history.models import Entry
from tabletop.threads.models import Post
from tests.access.api_routes import API_TABLE, call_of
from tests.access.routes import REFUSED, UNSEEN, YES, Gets, everything_stored
from tests.access.test_routes import user_of
from tests.access.test_secrets import (
    BOBS_OWN,
    FROM_EVERY_PLAYER,
    ON_BOBS_SHEET,
    marks_in,
    plant,
)
from tests.api.calling import Program, operations, route_of
from tests.campaigning import playing

VERDICTS = {200: YES, 201: YES, 202: YES, 403: REFUSED, 404: UNSEEN, 409: REFUSED, 422: REFUSED}


def call(program, row, things, **how):
    method, url, body = call_of(row, things)
    if not body or "file" not in body:
        return program.call(method, url, body, **how)
    Image.new("RGB", (9, 9)).save(picture := BytesIO(), "PNG")
    content = picture.getvalue() if body["file"] == "PICTURE" else body["file"]
    return program.call(method, url, file=BytesIO(content), **how)


def test_the_table_has_every_route_and_no_other(db):
    assert {route_of(*call_of(row, {})[:2]) for row in API_TABLE} == set(operations())


def test_without_a_token_nothing_answers(db):
    assert {call(Program(), row, {}).status_code for row in API_TABLE} == {401}


def test_a_read_only_token_can_only_get(owner):
    reader, changes = Program(owner, read_only=True), (e for e in API_TABLE if e.call[:3] != "GET")
    assert {call(reader, row, {}).status_code for row in changes} == {403}


@playing("soar")
@pytest.mark.parametrize("role", Gets._fields[1:])
def test_everyone_gets_what_the_table_says(table, things, role):
    program = Program(user_of(role, table))
    program.get("games")
    before, nothing, got = everything_stored(), dict.fromkeys(things, "nothing"), {}
    for row in API_TABLE:
        with transaction.atomic():
            answer = call(program, row, things)
            got[row.call] = VERDICTS.get(answer.status_code)
            if got[row.call] != YES or row.call.startswith("GET"):
                assert everything_stored() == before, row.call
            if got[row.call] == UNSEEN:
                assert answer.content == call(program, row, nothing).content, row.call
            transaction.set_rollback(True)
    assert got == {row.call: getattr(row.gets, role) for row in API_TABLE}


@playing("soar")
def test_any_change_sent_twice_with_one_key_counts_once(table, things):
    programs = {role: Program(user_of(role, table)) for role in ("owner", "gm")}
    for row in API_TABLE:
        if not row.call.startswith("GET"):
            program = programs["gm" if row.gets.gm == YES else "owner"]
            with transaction.atomic():
                first, after = call(program, row, things, key="one"), everything_stored()
                again = call(program, row, things, key="one")
                assert (again.status_code, again.content) == (first.status_code, first.content)
                assert everything_stored() == after, row.call
                transaction.set_rollback(True)


def sweep(program, table):
    """Every GET, with every id, whether or not an answer gave it."""
    campaign = table.campaign
    characters = [each.public_id for each in campaign.characters.all()]
    fights = [each.public_id for each in campaign.encounters.all()]
    entries = [each.public_id for each in Entry.objects.all()]
    choices = {
        "characters": characters,
        "fighters": characters,
        "campaigns": [campaign.public_id],
        "fights": fights,
        "entries": entries,
        "steps": ["details"],
        "threads": [each.public_id for each in campaign.threads.all()],
        "posts": [each.public_id for each in Post.objects.exclude(kind="call")],
        "pictures": [each.public_id for each in campaign.pictures.all()],
        "journal": [each.public_id for each in campaign.journal.all()],
    }
    urls = [f"campaigns/{campaign.public_id}/log?character={each}" for each in characters]
    urls += [
        f"campaigns/{campaign.public_id}/{each}?deleted=true" for each in ("journal", "threads")
    ]
    urls += [f"campaigns/{campaign.public_id}/posts?q=hush"]
    urls += [f"campaigns/{campaign.public_id}/fights?ended=true"]
    urls += [
        f"campaigns/{campaign.public_id}/fights/{fight.public_id}/steps/{step}/post?span=round"
        for fight in campaign.encounters.all()
        for step in fight.calls.values_list("entry__public_id", flat=True)
    ]
    for method, path in operations():
        if method == "GET" and not path.endswith(("rehearsal", "archive", "fair-fights")):
            found, parts = [""], path.split("/")
            for before, part in pairwise(parts):
                ids = choices.get(before, ["free"]) if part.startswith("{") else [part]
                found = [f"{start}/{each}" for start in found for each in ids]
            urls += found
    marks = set()
    while urls:
        marks |= marks_in(answer := program.call("GET", urls.pop()))
        if b'"next": "' in answer.content:
            urls.append(answer.json()["next"])
    with transaction.atomic():
        marks = marks.union(*(marks_in(program.call("POST", f"entries/{e}/undo")) for e in entries))
        transaction.set_rollback(True)
    return marks


@pytest.mark.parametrize(
    ("table", "open_sheets"), [("soar", True), ("roma", False)], indirect=["table"]
)
def test_a_player_finds_no_secret(table, open_sheets):
    plant(table)
    table.configure(open_sheets=open_sheets)
    assert sweep(Program(table.anns_seat.user), table) == (ON_BOBS_SHEET if open_sheets else set())


def test_the_same_sweep_finds_the_gm_every_secret(table):
    plant(table)
    # A link that gives a right is shown only to the request that makes it.
    expected = (FROM_EVERY_PLAYER | BOBS_OWN | ON_BOBS_SHEET) - {"hushhandoverx"}
    assert sweep(Program(table.head.user), table) == expected
