"""`python -m tests.released.make` writes this version's folder. Once released, it never changes."""

import gzip
import json
import os
import shutil
import tempfile
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection
from django.test.utils import setup_test_environment

from tabletop import __version__
from tabletop.hosting import data

HERE = Path(__file__).parent


def write(folder):
    # These import models, which cannot be done until Django is set up.
    from tabletop.hosting.database import migrate
    from tabletop.services.transfer import characters, packing
    from tests.released import meaning, playing

    migrate()
    call_command("collectstatic", interactive=False, verbosity=0)
    campaigns, people = playing.play()
    for campaign in campaigns:
        campaign.refresh_from_db()
        hero = campaign.characters.filter(role="player").earliest("pk")
        (folder / f"{campaign.system}-campaign.zip").write_bytes(packing.packed(campaign))
        (folder / f"{campaign.system}-character.json").write_bytes(characters.exported(hero))
    for name, content in {"expected": meaning.of_everything(), "people": people}.items():
        (folder / f"{name}.json").write_text(json.dumps(content) + "\n")
    call_command("backup", folder / "backup.zip")
    connection.cursor().execute("VACUUM")
    connection.close()
    database = Path(connection.settings_dict["NAME"])
    (folder / "tabletop.sqlite3.gz").write_bytes(gzip.compress(database.read_bytes(), mtime=0))


def main():
    folder = HERE / __version__.rpartition(".")[0]
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as made:
        for name in [each for each in os.environ if each.startswith(("TABLETOP_", "DATABASE_URL"))]:
            del os.environ[name]
        os.environ.update(DJANGO_SETTINGS_MODULE="tabletop.settings", TABLETOP_DATA=scratch)
        data.keep_secret_key("for tests only")
        django.setup()
        setup_test_environment()
        write(Path(made))
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(made, folder)
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
