from typing import Any

from django.core.management.base import CommandError, CommandParser

from tabletop.hosting.database import migrate
from tabletop.ops.command import TabletopCommand
from tabletop.services import accounts
from tabletop.web.accounts import reset_links


class Command(TabletopCommand):
    help = "Prints a link with which a user can choose a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        migrate()
        user = accounts.find_user(username)
        if user is None:
            raise CommandError(f"There is no user called “{username}”.")
        self.stdout.write(reset_links.for_the_host(user))
