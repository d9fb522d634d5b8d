from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from tabletop.accounts.models import User
from tabletop.hosting.database import migrate
from tabletop.web.accounts import reset_links
from tabletop.web.accounts.adapter import Adapter


class Command(BaseCommand):
    help = "Adds an account, and prints a link with which its user chooses a password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        migrate()
        try:
            User._meta.get_field("username").clean(username, None)
            Adapter().clean_username(username)
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        self.stdout.write(reset_links.for_the_host(User.objects.create_user(username)))
