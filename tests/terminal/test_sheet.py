import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.printing.helpers import pages_of

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())["sheet"]
KEITH = CASES / "gaia-keith.json"


@pytest.fixture
def sheet(capsys):
    def run(*arguments):
        status = 0
        try:
            call_command("sheet", *map(str, arguments))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def keith(folder, **changes):
    path = folder / "keith.json"
    path.write_text(json.dumps(json.loads(KEITH.read_text()) | changes))
    return path


@pytest.mark.parametrize("name", EXPECTED)
def test_the_cases_get_their_answers(sheet, name):
    status, out, _ = sheet(CASES / name, "--as", "json")
    answer, expected = json.loads(out), EXPECTED[name]
    legal = expected["status"] == "legal"
    assert answer["status"] == expected["status"]
    assert status == (0 if legal else 1)
    assert bool(answer["problems"]) != legal
    for part in ("budgets", "values"):
        assert expected.get(part, {}).items() <= answer[part].items()


def test_an_unreadable_file_does_not_stop_the_others(sheet, tmp_path):
    status, out, _ = sheet(
        tmp_path / "none", tmp_path, keith(tmp_path, nmae=""), KEITH, "--as", "json"
    )
    answers = [json.loads(line) for line in out.splitlines()]
    assert status == 2
    assert [each["status"] for each in answers] == ["unreadable"] * 3 + ["legal"]
    assert "No such file" in answers[0]["problems"][0]["message"]
    assert "“name”" in answers[2]["problems"][0]["message"]


def test_text_is_the_default_and_failures_go_to_stderr(sheet, tmp_path):
    status, out, err = sheet(KEITH, tmp_path / "none")
    assert (status, out.splitlines()[0]) == (2, "Keith")
    assert "none: unreadable" in err


def test_one_pdf_holds_every_readable_file(sheet, tmp_path):
    out = tmp_path / "party.pdf"
    files = [KEITH, CASES / "roma-two-nines.json"]
    status, _, err = sheet(*files, "--as", "pdf", "--out", out, "--paper", "letter")
    assert status == 1
    assert "roma-two-nines.json: illegal" in err
    assert [page.mediabox.width for page in pages_of(out.read_bytes())] == [612, 612]


def test_a_pdf_needs_a_place_that_can_be_written(sheet, tmp_path):
    with pytest.raises(CommandError, match="needs --out"):
        sheet(KEITH, "--as", "pdf")
    with pytest.raises(CommandError, match="Cannot write"):
        sheet(KEITH, "--as", "pdf", "--out", tmp_path / "no" / "folder.pdf")


def test_an_input_is_never_overwritten(sheet, tmp_path):
    path = keith(tmp_path)
    before = path.read_bytes()
    (tmp_path / "link").symlink_to(path)
    with pytest.raises(CommandError, match="would overwrite"):
        sheet(path, "--out", tmp_path / "link")
    assert path.read_bytes() == before


def test_a_missing_glyph_is_reported(sheet, tmp_path):
    status, _, err = sheet(
        keith(tmp_path, name="\u0378"), "--as", "pdf", "--out", tmp_path / "k.pdf"
    )
    assert status == 0
    assert "U+0378" in err


@pytest.mark.parametrize("form", ["text", "json"])
@pytest.mark.parametrize("changes", [{"name": "a\x1b[2J\x9b\x7f\r"}, {"\x1b[2J": 1}])
def test_control_characters_do_not_reach_the_terminal(sheet, tmp_path, form, changes):
    _, out, err = sheet(keith(tmp_path, **changes), "--as", form)
    assert "\\u001b" in out + err
    assert not set("\x1b\x9b\x7f\r") & set(out + err)


def test_it_needs_no_data_folder(tmp_path):
    command = [sys.executable, CASES.parents[1] / "manage.py", "sheet", KEITH]
    changes = {
        "TABLETOP_DATA": str(tmp_path / "data"),
        "DJANGO_SETTINGS_MODULE": "tabletop.settings",
    }
    subprocess.run(command, env=os.environ | changes, check=True, capture_output=True)
    assert not (tmp_path / "data").exists()


def test_what_is_piped_is_utf_8_whatever_the_code_page(tmp_path):
    command = [
        sys.executable,
        CASES.parents[1] / "manage.py",
        "sheet",
        keith(tmp_path, name="Łucja"),
    ]
    changes = {"PYTHONIOENCODING": "cp1252", "DJANGO_SETTINGS_MODULE": "tabletop.settings"}
    done = subprocess.run(command, env=os.environ | changes, check=True, capture_output=True)
    assert "łucja" in done.stdout.decode().lower()


def test_a_post_shows_how_the_points_were_spent(sheet):
    spent = "Melee +4 (8), Focus Damage +2 (8)"
    no_smiley = spent.replace("8)", "8\N{WORD JOINER})")
    assert f"[b]Points, 16 of 25:[/b] {no_smiley}" in sheet(KEITH, "--as", "bbcode")[1]
    assert f"**Points, 16 of 25:** {spent}" in sheet(KEITH, "--as", "markdown")[1]
