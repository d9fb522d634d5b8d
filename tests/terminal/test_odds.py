import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())["odds"]
KEITH, CRIXUS = CASES / "gaia-keith.json", CASES / "roma-crixus.json"


@pytest.fixture
def odds(capsys):
    def run(*arguments):
        call_command("odds", *map(str, arguments))
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["attacker"])
def test_the_cases_get_their_answers(odds, case):
    settings = [f"--set={key}={value}" for key, value in case["set"].items()]
    out = odds(CASES / case["attacker"], CASES / case["defender"], *settings, "--as", "json")
    assert json.loads(out) == {"hit": case["hit"], "harm": case["harm"]}


def test_text_is_the_default(odds):
    out = odds(CRIXUS, CRIXUS)
    assert out.startswith("Crixus (Gladius) against Crixus")
    assert "Hits: 59.0% (59/100)" in out
    assert ["2", "18.4%"] in map(str.split, out.splitlines())


def test_an_unlikely_loss_is_not_shown_as_impossible(odds):
    odessa = CASES / "srpg-odessa.json"
    assert odds(odessa, odessa).splitlines()[-1].split() == ["9", "<0.1%"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ([KEITH, CRIXUS], "from Gaia 3d6 and the other from Roma Eternal"),
        ([KEITH, CASES / "nobody.json"], "nobody.json: unreadable"),
        ([CASES / "expected.json", KEITH], "expected.json: unreadable"),
        ([KEITH, KEITH, "--set", "defence=block"], "no option “defence”"),
        ([KEITH, KEITH, "--set", "defense=deflect"], "cannot be “deflect”"),
        ([KEITH, KEITH, "--set", "defense"], "KEY=VALUE"),
        ([KEITH, KEITH, "--set", "modifier=lots"], "whole number"),
        ([KEITH, KEITH, "--set", "modifier=5000"], "must be from"),
        ([KEITH, KEITH, "--set", "called_shot=perhaps"], "true or false"),
        ([KEITH, KEITH, "--set", "at_shield=true"], "holds no shield"),
    ],
)
def test_a_refusal_exits_2_with_the_reason(odds, arguments, reason):
    with pytest.raises(CommandError, match=reason) as caught:
        odds(*arguments)
    assert caught.value.returncode == 2


def test_it_leaves_no_data_folder(tmp_path):
    done = subprocess.run(
        [sys.executable, CASES.parents[1] / "manage.py", "odds", CRIXUS, CRIXUS, "--as", "json"],
        env=os.environ
        | {"TABLETOP_DATA": str(tmp_path / "data"), "DJANGO_SETTINGS_MODULE": "tabletop.settings"},
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout)["hit"] == "59/100"
    assert not (tmp_path / "data").exists()
