import json
import sys
import time

import pytest

from rulesets.core.files import character_file
from tests.rulesets.helpers import answer_everything, character, codes, read

BUILD = {"class": "fighter", "affinities": ["katana", "knife"], "starting_weapon": "katana"}
KEITH = {"format": 1, "system": "gaia", "name": "Kéith", "build": BUILD}


def complaint(content):
    with pytest.raises(character_file.Unreadable) as caught:
        character_file.read(content if isinstance(content, bytes) else json.dumps(content).encode())
    return str(caught.value)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "is empty"),
        (b'{\n"format": 1,}', "broken at line 2"),
        (b"[]", "one JSON map"),
        (b'{"name": "K\xe9ith"}', "UTF-8"),
        (b'{"name": "a", "Name": "b"}', "given twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 5_000, "far too long"),
        pytest.param(b" " * 30_000_001, "at most 30,000,000 bytes", id="large"),
        ({"system": "gaia"}, "“format” is missing"),
        ({"format": 1, "sytem": "gaia"}, "Is “sytem” meant"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_character_file(content, reason):
    assert reason in complaint(content)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, "newer"),
        ({"format": True}, "must be 1"),
        ({"system": "chess"}, "no game called “chess”"),
        ({"name": 7}, "“name” must be text"),
        ({"name": "a\0"}, "not allowed"),
        ({"rules": [1]}, "must be a map"),
        ({"rules": {"starting_points": "many"}}, "whole number"),
        ({"rules": {"base_health": 3}}, "must be “per_body” or “flat”"),
        ({"awards": {"points": 10_001}}, "at most 10,000"),
        ({"awards": {"points": -10_001}}, "at least -10,000"),
        ({"awards": {"points": 1.5}}, "whole number"),
        ({"awards": {"points": True}}, "whole number"),
        ({"awards": {"points": float("nan")}}, "whole number"),
        ({"build": {"skills": "aim"}}, "must be a list"),
        ({"build": {"skills": ["aim"] * 201}}, "at most 200"),
        ({"biuld": {}}, "“biuld” is not a known key. Did you mean “build”?"),
        ({"items": [{"equiped": True}]}, "Did you mean “equipped”?"),
        ({"items": [{"id": "a"}, {"id": "a"}]}, "same id"),
        ({"items": [{"custom": {"name": "Rope"}}]}, "must say its kind"),
    ],
)
def test_unreadable_contents(change, reason):
    assert reason in complaint(KEITH | change)


def test_every_cause_is_named():
    with pytest.raises(character_file.Unreadable) as caught:
        read(KEITH | {"nmae": "", "items": [{"key": "katana"}, {"key": 3}]})
    assert [field for field, _ in caught.value.faults] == ["nmae", "items.2.key"]


@pytest.mark.parametrize("change", [{"\ud800x": 1}, {"system": "\ud800"}, {"name": "\ud800"}])
def test_a_complaint_can_always_be_printed(change):
    assert "\ud800" not in complaint(KEITH | change)


@pytest.mark.parametrize(
    ("system", "rules"),
    [("gaia", {"cheat": 1}), ("gaia", {"base_health": "huge"}), ("roma", {"weak_below": 7})],
)
def test_a_switch_or_setting_that_the_game_lacks_is_illegal(system, rules):
    assert codes(character(system, {}, rules=rules)) == {"unknown"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings(encoding):
    keith = character_file.read(json.dumps(KEITH, ensure_ascii=False).encode(encoding))
    assert (keith.character.name, keith.audit.status) == ("Kéith", "legal")


def test_letter_case_display_names_and_quoted_numbers():
    typed = read(
        {
            "Format": "1",
            "SYSTEM": "Gaia 3d6",
            "Rules": {"Base Health": "Flat", "Starting points": " 30 "},
            "Build": {
                "Class": "Battle Magi",
                "Bought": {"Focus Damage": "2"},
                "Spells": ["Self-Centered AoE"],
            },
            "Items": [{"Key": "No-dachi", "Equipped": "true"}],
        }
    )
    build, [item] = typed.character.build, typed.character.items
    assert (build.class_, build.bought, build.spells) == (
        "battle_magi",
        {"focus_damage": 2},
        ["self_centered_aoe"],
    )
    assert (item.key, item.equipped) == ("no_dachi", True)
    assert (typed.rules.switches.base_health, typed.rules.switches.starting_points) == ("flat", 30)


def test_the_original_spellings():
    spells = ["Dispell", "Telekenesis", "Telekenetic Mending", "Bolt Straffe"]
    items = [{"key": key} for key in ("Nunchuku", "Chain Maile", "Splint Maile", "Tower Shiled")]
    typed = character(
        "gaia", {"spells": spells, "skills": ["Weapon Afinity"]}, items=items
    ).character
    assert typed.build.spells == ["dispel", "telekinesis", "telekinetic_mending", "bolt_strafe"]
    assert typed.build.skills == ["weapon_affinity"]
    assert [item.key for item in typed.items] == [
        "nunchaku",
        "chain_mail",
        "splint_mail",
        "tower_shield",
    ]
    assert not any(item.equipped for item in typed.items)


def test_brackets_nested_to_the_edge_of_the_parser():
    for depth in range(sys.getrecursionlimit() - 120, sys.getrecursionlimit()):
        content = json.dumps(KEITH | {"items": [{"id": "@"}]})
        assert complaint(content.replace('"@"', "[" * depth + "]" * depth).encode())


@pytest.mark.parametrize(
    "change", [{"rules": {f"k{n}": 0 for n in range(50_000)}}, {"items": [{"equiped": 1}] * 30_000}]
)
def test_a_flood_of_wrong_keys_is_refused_quickly(change):
    start = time.process_time()
    assert len(complaint(KEITH | change)) < 20_000
    assert time.process_time() - start < 3


def test_lists_inside_lists_cannot_multiply_without_bound():
    assert "at most" in complaint(
        KEITH | {"system": "soar", "build": {"professions": [{"skills": [{}] * 200}]}}
    )
    skills = [{"stats": ["strength"] * 12, "bought": [10_000] * 20}] * 12
    start = time.process_time()
    answer_everything(
        character("soar", {"level": 10_000, "professions": [{"skills": skills}] * 200})
    )
    assert time.process_time() - start < 5
