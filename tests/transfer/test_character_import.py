import json

import jsonschema
import pytest
from django.test import Client

from rulesets.core.files.character_file import MAX_FILE_BYTES
from rulesets.core.files.schema import schema
from tabletop.characters.models import Character
from tests.campaigning import accepted, do, refusal, view
from tests.factories import CharacterFactory
from tests.playing import act
from tests.transfer.helpers import (
    case,
    confirmation,
    download,
    import_character,
    preview,
    row_counts,
)
from tests.web import stored, words

AT = "2020-01-01T00:00:00Z"


def test_nothing_is_stored_until_what_was_previewed_is_confirmed(player):
    before = row_counts()
    shown = preview(player, "character", case("gaia-keith"))
    assert "Keith" in words(shown)
    swapped = preview(player, "character", case("soar-wren"), confirm=confirmation(shown))
    assert "Wren" in words(swapped)
    assert row_counts() == before


def test_a_double_click_imports_once(player):
    data = case("gaia-keith", history=[{"at": AT, "text": "Born"}])
    confirm = confirmation(preview(player, "character", data))
    for _ in range(2):
        accepted(preview(player, "character", data, confirm=confirm, key="same"))
    assert Character.objects.get().changes.count() == 2


@pytest.mark.parametrize("pasted", ["{}", "```json\r\n{}\r\n```"])
def test_a_visitor_can_paste_a_file(db, pasted):
    client = Client()
    keith = import_character(client, pasted.format(json.dumps(case("gaia-keith"), indent=1)))
    assert "Keith" in view(client, "sheet", keith)


def test_an_npc_comes_in_on_a_budget(player):
    assert not import_character(player, case("gaia-keith", npc=True)).subject.character.npc


def with_more(name, path, more):
    holder = data = case(name)
    *above, last = path.split(".")
    for key in above:
        holder = holder[key]
    there = holder.get(last, type(more)())
    holder[last] = there | more if isinstance(more, dict) else there + more
    return data


@pytest.mark.parametrize(
    ("name", "path", "more"),
    [
        ("gaia-keith", "build.spells", ["zorblax"]),
        ("gaia-keith", "build.bought", {"zorblax": 1}),
        ("gaia-keith", "items", [{"key": "zorblax", "equipped": True}]),
        ("roma-crixus", "build.ranks", {"zorblax": 1}),
        ("roma-crixus", "items", [{"key": "zorblax"}]),
        ("soar-wren", "items", [{"key": "zorblax"}]),
        ("soar-wren", "build.stats", {"zorblax": 1}),
        ("srpg-odessa", "items", [{"key": "zorblax", "equipped": True}]),
        ("srpg-odessa", "build.characteristics", {"zorblax": 1}),
    ],
)
def test_something_unknown_is_named_and_can_be_set_aside(player, name, path, more):
    data = with_more(name, path, more)
    assert "zorblax" in words(preview(player, "character", data)).lower()
    hero = import_character(player, data)
    assert "Set aside" in view(player, "builder", hero, "review")
    assert data["name"] in view(player, "sheet", hero)
    refusal(do(player, "finish", hero))
    accepted(do(player, "set_aside", hero))
    accepted(do(player, "finish", hero))
    assert stored(hero).audit.status == "legal"
    assert stored(hero).character.finished
    assert len(stored(hero).load) >= len(data.get("items", ()))


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": 2}, "newer"),
        ({"nmae": "Keith"}, "nmae"),
        ({"name": "x" * 201}, "“name”"),
        ({"state": {"money": 10**12}}, "state.money"),
        ({"items": [{"key": "knife"}] * 201}, "“items”"),
        ({"portrait": "A" * 1_000_004}, "“portrait”"),
        ({"whole_history": "AAAA"}, "“whole_history”"),
        ({"whole_history": "é"}, "“whole_history”"),
        ({"portrait": "é"}, "“portrait”"),
        ({"portrait": "AAAA"}, "picture"),
        ({"history": [{"at": "yesterday", "text": ""}]}, "history"),
        ({"history": [{"at": "0001-01-01T00:00:00+14:00", "text": ""}]}, "history"),
        ({"history": [{"at": AT, "text": "", "dice": [["", 6, [10**9], []]]}]}, "dice"),
        ({"history": [{"at": AT, "text": "\ud800"}]}, "history"),
        ({"library": [{"kind": "ship", "key": "ark", "definition": {}}]}, "ark"),
        ({"library": [{"kind": "element", "key": "ark", "definition": {}}]}, "ark"),
    ],
)
def test_a_bad_file_is_refused_by_field_and_leaves_nothing(player, changes, reason):
    before = row_counts()
    assert reason in refusal(preview(player, "character", case("gaia-keith", **changes)))
    assert row_counts() == before


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ('{\n"format": 1,\n}', "line "),
        ("[" * 100_000, "too deeply"),
        (b" " * (MAX_FILE_BYTES + 1), "30 MB"),
        ("", "Choose a file"),
    ],
    ids=["broken", "deep", "large", "none"],
)
def test_what_is_no_file_is_refused(player, content, reason):
    assert reason in refusal(preview(player, "character", content))


def test_a_long_history_comes_in(player):
    history = [{"at": AT, "text": f"Day {n}"} for n in range(600)]
    assert import_character(player, case("gaia-keith", history=history)).changes.count() == 601


def test_a_finished_character_with_an_unknown_spell_can_be_played_again(owner, player):
    keith = CharacterFactory(owner=owner, finished=True)
    data = json.loads(download(player, "export_character", keith))
    for part in ("build", "committed"):
        data[part]["spells"] = ["zorblax"]
    hero = import_character(player, data)
    assert "zorblax" in view(player, "sheet", hero).lower()
    assert "Set aside" in view(player, "builder", hero, "review")
    accepted(do(player, "set_aside", hero))
    accepted(act(player, hero, "gain", amount=5))
    assert stored(hero).audit.status == "legal"
    assert "zorblax" not in json.dumps(stored(hero).character.document())


def test_the_schema_that_an_editor_names_is_passed_over(player):
    data = {"$schema": "https://games.example.org/character-file.schema.json"} | case("gaia-keith")
    assert str(import_character(player, data)) == "Keith"
    jsonschema.validate(data, schema())
