from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import Error

from tabletop.hosting import database
from tabletop.ops.backups import saving, schema
from tabletop.ops.command import TabletopCommand


class Command(TabletopCommand):
    help = "Writes everything that the server keeps into one file. The server may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the ZIP file to make")
        parser.add_argument("--overwrite", action="store_true", help="replace it if it exists")

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        database.connect()
        if not schema.applied():
            raise CommandError(
                f"There is nothing to back up in {database.place()}. "
                "Set TABLETOP_DATA or DATABASE_URL as they are set for the server."
            )
        try:
            manifest = saving.save(file, overwrite=overwrite)
        except Error as error:
            raise CommandError(f"The database failed, so no backup was made: {error}") from None
        self.stdout.write(f"Backed up {manifest.summary} to {file}")
