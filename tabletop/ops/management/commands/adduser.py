from typing import Any

from django.core.management.base import CommandError, CommandParser

from rulesets.core.errors import Refusal
from tabletop.hosting.database import migrate
from tabletop.ops.command import TabletopCommand
from tabletop.services import accounts
from tabletop.web.accounts import reset_links


class Command(TabletopCommand):
    help = "Adds an account, and prints a link with which its user chooses a password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        migrate()
        try:
            user = accounts.add_user(username)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        self.stdout.write(reset_links.for_the_host(user))
