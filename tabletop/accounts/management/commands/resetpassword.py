from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from tabletop.accounts.adapter import Adapter
from tabletop.accounts.models import User
from tabletop.site.database import migrate


class Command(BaseCommand):
    help = "Prints a link with which a user can choose a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        migrate()
        user = User.objects.filter(username__iexact=username).first()
        if user is None:
            raise CommandError(f"There is no user called “{username}”.")
        key = f"{user_pk_to_url_str(user)}-{default_token_generator.make_token(user)}"
        where = "" if settings.PUBLIC_URL else ", after this server's address"
        self.stdout.write(f"Send {user.username} this link{where}. It works once, for three days.")
        self.stdout.write(Adapter().get_reset_password_from_key_url(key))
