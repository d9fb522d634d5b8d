from typing import Any

from django.core.management.base import CommandError, CommandParser

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.db.ids import random_id
from tabletop.hosting.database import migrate
from tabletop.ops.command import TabletopCommand
from tabletop.services import accounts, tokens


class Command(TabletopCommand):
    help = "Makes a token with which a program can use the API as a user, and prints it alone."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--name", default="From the command line", help="what it is for")
        parser.add_argument("--read-only", action="store_true", help="it can change nothing")

    def handle(self, *, username: str, name: str, read_only: bool, **options: Any) -> None:
        migrate()
        user = accounts.find_user(username)
        if user is None:
            raise CommandError(f"There is no user called “{username}”.")
        try:
            answers = {"name": name, "read_only": read_only}
            self.stdout.write(tokens.make(Viewer(user.pk), random_id(), answers))
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
