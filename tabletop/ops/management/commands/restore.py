from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from tabletop.hosting import database
from tabletop.ops.backups.restoring import restore
from tabletop.ops.command import TabletopCommand


class Command(TabletopCommand):
    help = "Fills the database from a backup. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that the backup command made")
        parser.add_argument(
            "--overwrite", action="store_true", help="replace everything that the database holds"
        )

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        manifest, notes = restore(file, overwrite=overwrite)
        for note in notes:
            self.stderr.write(note)
        self.stdout.write(
            f"Restored {manifest.summary}, as of {manifest.made:%Y-%m-%d %H:%M} UTC, "
            f"to {database.place()}"
        )
