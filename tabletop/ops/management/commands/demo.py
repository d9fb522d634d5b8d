from itertools import count
from typing import Any

from django.core.management.base import BaseCommand
from django.db import transaction

from rulesets.core.discovery import games
from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer
from tabletop.db.ids import random_id
from tabletop.hosting.database import migrate
from tabletop.ops import demo

ROLES = ("demo-gm", "demo-red", "demo-blue", "demo-green")


class Command(BaseCommand):
    help = "Adds a campaign for each game, and prints logins for its GM and players."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        taken = set(User.objects.values_list("username", flat=True))
        suffixes = (str(n) if n > 1 else "" for n in count(1))
        suffix = next(each for each in suffixes if not taken & {role + each for role in ROLES})
        logins = {role + suffix: random_id() for role in ROLES}
        with transaction.atomic():
            users = [User.objects.create_user(name, password=word) for name, word in logins.items()]
            gm, *players = (Viewer(user.pk, name=user.username) for user in users)
            for number, game in enumerate(games().values()):
                self.stdout.write(f"{game.name}: {demo.play(game, number, gm, players).campaign}")
        self.stdout.write("\nStart the server with `serve`, and sign in as:")
        for name, password in logins.items():
            self.stdout.write(f"  {name:14} password {password}")
