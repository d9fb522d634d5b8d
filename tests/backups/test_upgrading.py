import shutil

import pytest
from django.conf import settings

from tests.backups.helpers import SQLITE, either_database, every_row, rows_in
from tests.server import manage, serving

SETTINGS = """
from tabletop.settings import *
MIGRATION_MODULES = {"chronicle": "later_migrations"}
"""
MIGRATION = """
from django.db import migrations, models

def add_a_page(apps, editor):
    pages = apps.get_model("chronicle", "JournalPage").objects
    pages.create(campaign=pages.first().campaign, title="Added by a migration")

class Migration(migrations.Migration):
    dependencies = [("chronicle", {after!r})]
    operations = [{operations}]
"""
LATER = {
    "9998_data": "migrations.RunPython(add_a_page)",
    "9999_schema": """
        migrations.RenameField("JournalPage", "text", "body"),
        migrations.AddField("JournalPage", "stars", models.IntegerField(default=3)),
        migrations.CreateModel("Map", [("id", models.AutoField(primary_key=True))]),
    """,
}


@pytest.fixture
def later(tmp_path):
    """The environment of a later version, which has two more migrations."""
    folder = tmp_path / "later_migrations"
    shutil.copytree(settings.ASSETS / "tabletop/chronicle/migrations", folder)
    after = max(folder.glob("0*.py")).stem
    for name, operations in LATER.items():
        (folder / f"{name}.py").write_text(MIGRATION.format(after=after, operations=operations))
        after = name
    (tmp_path / "later_settings.py").write_text(SETTINGS)
    return {"PYTHONPATH": str(tmp_path), "DJANGO_SETTINGS_MODULE": "later_settings"}


@either_database
def test_a_later_version_restores_this_ones_backup_but_not_the_other_way(
    demo, tmp_path, later, database
):
    data, newer = tmp_path / "data", tmp_path / "newer.zip"
    manage(data, "restore", demo.backup, **later, **database)
    manage(data, "backup", newer, **later, **database)
    *pages, added = rows_in(newer, "chronicle.journalpage")
    expected = [(each["text"], 3) for each in demo.rows["chronicle.journalpage"]]
    assert [(each["body"], each["stars"]) for each in pages] == expected
    assert added["title"] == "Added by a migration"

    for command in (["restore", newer], ["migrate"], ["serve", "--port", 0], ["backup", data]):
        said = manage(data, *command, status=1, **database)
        assert "newer version of Tabletop" in said
        assert "chronicle.9998_data" in said


def test_migrate_backs_up_sqlite_first_and_that_undoes_the_upgrade(demo, tmp_path, later):
    data = tmp_path / "data"
    manage(data, "restore", demo.backup, **SQLITE)
    manage(data, "migrate", **SQLITE)
    assert not list(data.glob("*.zip"))
    said = manage(data, "migrate", **later, **SQLITE)
    (backup,) = data.glob("*.zip")
    assert str(backup) in said
    manage(data, "restore", backup, "--overwrite", **SQLITE)
    assert every_row(data, **SQLITE) == demo.rows
    # No table of the later version is left to get in its way.
    assert "9999_schema... OK" in manage(data, "migrate", **later, **SQLITE)


def test_serve_does_too(demo, tmp_path, later, capfd):
    data = tmp_path / "data"
    manage(data, "restore", demo.backup, **SQLITE)
    with serving(data, **later, **SQLITE):
        (backup,) = data.glob("*.zip")
    assert str(backup) in capfd.readouterr().err
    label = "chronicle.journalpage"
    assert rows_in(backup, label) == rows_in(demo.backup, label)
