from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from django.core.management.base import CommandError, CommandParser

from rulesets.core.errors import Refusal
from rulesets.core.files.character_file import Unreadable
from tabletop.accounts.viewer import Viewer
from tabletop.db.ids import random_id
from tabletop.hosting.database import migrate
from tabletop.ops.command import TabletopCommand
from tabletop.services import accounts
from tabletop.services.transfer import campaigns, characters


def _take_in(by: Viewer, file: Path) -> object:
    with file.open("rb") as content:
        if is_zipfile(file):
            found = campaigns.preview(by, content, any_size=True)
            return campaigns.take_in(by, random_id(), found).campaign
        character = characters.preview(content.read(), any_size=True)
        return characters.take_in(by, random_id(), character)


class Command(TabletopCommand):
    help = "Imports a campaign's archive or a character's file for a user, however large it is."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("file", type=Path)

    def handle(self, *, username: str, file: Path, **options: Any) -> None:
        migrate()
        user = accounts.find_user(username)
        if user is None:
            raise CommandError(f"There is no user called “{username}”.")
        try:
            made = _take_in(Viewer(user.pk, name=user.username), file)
        except (Refusal, Unreadable, OSError) as error:
            raise CommandError(str(error)) from None
        self.stdout.write(f"Imported {made} for {user.username}.")
