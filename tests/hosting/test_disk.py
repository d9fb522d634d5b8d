import os
import re
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.conf import settings
from django.db import connection
from django.urls import reverse

from tests import postgres
from tests.server import manage, request, serving
from tests.web import choose, words

pytestmark = pytest.mark.skipif(bool(postgres.URL), reason="These are about SQLite's files.")

# Root may write anywhere.
NOT_AS_ROOT = "import os; from tabletop.cli import main; os.getuid() or os.setuid(65534); main()"


def open_to_others(folder):
    return {each.name: bool(each.stat().st_mode & 0o077) for each in folder.glob("*.*")}


def test_our_files_are_private_in_a_folder_that_is_not(tmp_path):
    data = tmp_path / "data"
    data.mkdir(0o755)
    old = [data / name for name in ("secret-key", "before-upgrade-1.zip", "theirs.txt")]
    for path in old:
        path.write_text("k" * 60)
    ours = "tabletop.sqlite3", "tabletop.sqlite3-wal", "tabletop.sqlite3-shm", old[1].name
    private = dict.fromkeys(ours, False) | {"theirs.txt": True}
    for path in old:
        path.chmod(0o644)
    with serving(data) as server:
        assert request(server, "/health").status == 200
        assert open_to_others(data) == private
        for name in ours:
            (data / name).chmod(0o644)
        manage(data, "backup", data / "copy.zip")
        assert open_to_others(data) == private | {"copy.zip": False}
    assert old[0].stat().st_mode & 0o077 == 0


def test_a_read_only_data_folder_is_one_line():
    with tempfile.TemporaryDirectory() as name:
        data = Path(name)
        (data / "secret-key").write_text("key")
        data.chmod(0o555)
        command = [sys.executable, "-c", NOT_AS_ROOT]
        how = {"status": 1, "command": command, "PYTHONPATH": str(settings.ASSETS)}
        (line,) = manage(data, "adduser", "ann", **how).splitlines()
    assert f"{os.path.realpath(name)} is read-only" in line


@contextmanager
def full_disk():
    """SQLite fails at its limit on pages just as it does on a full disk."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")
        try:
            yield
        finally:
            cursor.execute("PRAGMA max_page_count = 1000000")


@pytest.mark.django_db(transaction=True)
def test_a_full_disk_is_said_and_health_fails_until_there_is_room(table):
    client, text = table.ann, "word " * 3_000
    client.raise_request_exception = False
    with full_disk():
        clicked = choose(client, table.hero, "details", "write notes", text=text)
        assert (clicked.status_code, clicked["Content-Type"][:10]) == (507, "text/plain")
        url = reverse("choose", args=[table.hero.public_id, "details"])
        assert "disk is full" in words(client.post(url, {"do": "write notes", "text": text}))
        assert client.get("/health").status_code == 503
        assert client.get(table.url("dashboard")).status_code == 200
    assert client.get("/health").status_code == 200
    assert choose(client, table.hero, "details", "write notes", text=text).status_code == 200


def test_health_fails_when_the_data_folder_takes_no_file(db, client, settings, tmp_path):
    settings.DATA = tmp_path / "unmounted"
    assert client.get("/health").status_code == 503


def test_the_documented_proxy_logs_no_address():
    page = (settings.ASSETS / "docs/hosting.md").read_text()
    logs = re.findall(r"^ +(\w+_log .*);", page, re.MULTILINE)
    assert logs == ["access_log off", "error_log /dev/null"]
