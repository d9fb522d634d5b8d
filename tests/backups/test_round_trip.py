import json

from tests import postgres
from tests.backups.helpers import SQLITE, either_database, every_row, files_in, rows_in, shell
from tests.live.playing import Game, until
from tests.server import manage, serving
from tests.transfer.archives import zipped


@either_database
def test_every_value_comes_back_and_new_rows_can_follow(demo, tmp_path, database):
    data = tmp_path / "data"
    assert "Restored" in manage(data, "restore", demo.backup, **database)
    assert every_row(data, **database) == demo.rows
    assert (data / "secret-key").read_text() == (demo.data / "secret-key").read_text()
    assert "demo-gm2" in manage(data, "demo", **database)


@postgres.only_on_postgres
def test_moving_from_sqlite_mends_and_names_what_postgresql_refuses(demo, tmp_path):
    old, new, backup = tmp_path / "old", tmp_path / "new", tmp_path / "moving.zip"
    manage(old, "restore", demo.backup, **SQLITE)
    odd = r"""
from tabletop.campaigns.models import Campaign
from tabletop.history.models import Entry
Campaign.objects.filter(pk=1).update(name="n" * 201)
Entry.objects.filter(pk=1).update(reason="a\0b", throws=[{"c\0": "d\ud800"}])
"""
    shell(old, odd, **SQLITE)
    manage(old, "backup", backup, **SQLITE)
    said = manage(new, "restore", backup)
    assert "campaigns.campaign 1, name: cut to 200 characters." in said
    assert "history.entry 1, reason: replaced" in said
    expected = json.loads(json.dumps(demo.rows))
    expected["campaigns.campaign"][0]["name"] = "n" * 200
    expected["history.entry"][0] |= {"reason": "a\ufffdb", "throws": [{"c\ufffd": "d\ufffd"}]}
    assert every_row(new) == expected


def test_a_backup_taken_during_play_is_of_one_moment(tmp_path):
    data, copy, backup = tmp_path / "data", tmp_path / "copy", tmp_path / "backup.zip"
    with serving(data) as server:
        game = Game(server)
        with game.busy(4) as done:
            until(lambda: len(done) >= 10)
            before = set(done)
            manage(data, "backup", backup)
        assert game.actions_recorded() == sorted(done)
    manage(copy, "restore", backup)
    with serving(copy) as server:
        game.move_to(server)
        assert before <= set(game.actions_recorded()) <= set(done)


def test_a_write_neither_waits_for_a_backup_nor_shows_in_it(demo, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "backup.zip"
    manage(data, "restore", demo.backup)
    interrupted = f"""
from concurrent.futures import ThreadPoolExecutor
from django.core.management import call_command
from tabletop.ops.backups import archive
from tabletop.history.models import Entry
write_rows = archive.write_rows
def after_a_write(*arguments):
    with ThreadPoolExecutor() as pool:
        pool.submit(Entry.objects.update, reason="Later").result()
    return write_rows(*arguments)
archive.write_rows = after_a_write
call_command("backup", {str(backup)!r})
"""
    shell(data, interrupted)
    assert rows_in(backup, "history.entry") == rows_in(demo.backup, "history.entry")
    assert {each["reason"] for each in every_row(data)["history.entry"]} == {"Later"}


def test_data_is_replaced_only_when_asked_and_only_by_a_whole_backup(demo, tmp_path):
    data, faulty = tmp_path / "data", tmp_path / "faulty.zip"
    manage(data, "demo")
    before, key = every_row(data), (data / "secret-key").read_text()
    assert "--overwrite" in manage(data, "restore", demo.backup, status=1)

    # Its checksums are right, so the fault shows only after the old tables have been dropped.
    files = files_in(demo.backup)
    users = files["tables/accounts.user.jsonl"].replace(b"[1,", b"[999,", 1)
    faulty.write_bytes(zipped(files | {"tables/accounts.user.jsonl": users}))
    assert "nothing was restored" in manage(data, "restore", faulty, "--overwrite", status=1)
    assert (every_row(data), (data / "secret-key").read_text()) == (before, key)

    manage(data, "restore", demo.backup, "--overwrite")
    assert every_row(data) == demo.rows


def test_a_server_that_has_only_been_started_holds_no_data(demo, tmp_path):
    with serving(data := tmp_path / "data"):
        pass
    assert "Restored" in manage(data, "restore", demo.backup)


def test_a_backup_is_private_and_replaces_a_file_only_when_asked(demo, tmp_path):
    backup = tmp_path / "backup.zip"
    backup.write_text("precious")
    assert "already exists" in manage(demo.data, "backup", backup, status=1)
    assert backup.read_text() == "precious"
    manage(demo.data, "backup", backup, "--overwrite")
    assert rows_in(backup, "characters.portrait")
    assert backup.stat().st_mode & 0o077 == 0
    assert list(tmp_path.iterdir()) == [backup]


def test_an_empty_database_is_not_passed_off_as_a_backup(tmp_path):
    assert "nothing to back up" in manage(tmp_path / "data", "backup", tmp_path / "b", status=1)
    assert not (tmp_path / "b").exists()
