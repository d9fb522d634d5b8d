from itertools import count
from typing import Any

from rulesets.core.discovery import games
from tabletop.db.ids import random_id
from tabletop.hosting.database import migrate
from tabletop.ops import demo
from tabletop.ops.command import TabletopCommand
from tabletop.services.accounts import find_user

ROLES = ("demo-gm", "demo-red", "demo-blue", "demo-green")


class Command(TabletopCommand):
    help = "Adds a campaign for each game, and prints logins for its GM and players."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        suffixes = (str(n) if n > 1 else "" for n in count(1))
        suffix = next(s for s in suffixes if not any(find_user(role + s) for role in ROLES))
        logins = {role + suffix: random_id() for role in ROLES}
        gm, *players = (demo.sign_up(name, password) for name, password in logins.items())
        for number, game in enumerate(games().values()):
            self.stdout.write(f"{game.name}: {demo.lively_campaign(game, number, gm, players)}")
        self.stdout.write("\nStart the server with `serve`, and sign in as:")
        for name, password in logins.items():
            self.stdout.write(f"  {name:14} password {password}")
