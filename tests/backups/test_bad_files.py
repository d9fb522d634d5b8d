import errno
import json
from random import Random

import pytest
from django.core.management import CommandError, call_command

from tabletop.ops.backups import archive
from tests.backups.helpers import every_row, files_in
from tests.server import manage
from tests.transfer.archives import zipped


def refusal(*command):
    with pytest.raises(CommandError) as raised:
        call_command(*map(str, command))
    return str(raised.value)


def with_manifest(backup, **changes):
    files = files_in(backup)
    return zipped(files | {"manifest.json": json.loads(files["manifest.json"]) | changes})


def test_a_file_is_refused_with_its_reason_before_the_database_is_touched(demo, tmp_path):
    whole, file = demo.backup.read_bytes(), tmp_path / "backup.zip"
    assert "No such file" in refusal("restore", file)
    assert "Is a directory" in refusal("restore", tmp_path)
    for content, reason in [
        (b"", "empty"),
        (b"Dear diary", "not a ZIP"),
        (whole[: len(whole) // 2], "cut short"),
        (whole[:-1], "cut short"),
        (whole[:100] + bytes(200) + whole[300:], "damaged"),
        (zipped({"campaign.json": {}}), "not a backup"),
        (zipped({"manifest.json": {"name": "A browser extension"}}), "not a backup"),
        (with_manifest(demo.backup, format=2, tables="rearranged"), "newer version"),
        (with_manifest(demo.backup, migrations=[["hosting", "9999_later"]]), "newer version"),
        (with_manifest(demo.backup, tables=None), "damaged"),
    ]:
        file.write_bytes(content)
        assert reason in refusal("restore", file, "--overwrite")


def test_a_changed_byte_is_refused_or_changes_nothing(demo, tmp_path):
    whole, file, random = demo.backup.read_bytes(), tmp_path / "backup.zip", Random(1)
    expected, refused = files_in(demo.backup), 0
    for place in random.sample(range(len(whole)), 300):
        file.write_bytes(whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :])
        try:
            with archive.opened(file):
                assert files_in(file) == expected
        except CommandError:
            refused += 1
    assert refused > 200


def test_missing_rows_are_noticed(demo, tmp_path):
    file = tmp_path / "backup.zip"
    file.write_bytes(zipped(files_in(demo.backup) | {"tables/characters.portrait.jsonl": b""}))
    said = manage(tmp_path / "data", "restore", file, status=1)
    assert "characters.portrait has 0 rows, and should have 1" in said


@pytest.mark.django_db(transaction=True)
def test_a_backup_that_fails_leaves_the_last_one(tmp_path, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = tmp_path / "backup.zip"
    assert "is a folder" in refusal("backup", tmp_path)
    assert "No such file or directory" in refusal("backup", tmp_path / "nowhere" / "backup.zip")
    file.write_text("yesterday's")
    monkeypatch.setattr(archive, "write_rows", full)
    assert "No space left" in refusal("backup", file, "--overwrite")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["yesterday's"]


def test_one_that_was_zipped_again_in_a_folder_is_whole(demo, tmp_path):
    file = tmp_path / "again.zip"
    file.write_bytes(zipped({f"old/{k}": each for k, each in files_in(demo.backup).items()}))
    manage(tmp_path / "data", "restore", file)
    assert every_row(tmp_path / "data") == demo.rows
