from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from tabletop import server
from tabletop.site.database import migrate

LOOPBACK = "127.0.0.1"


class Command(BaseCommand):
    help = "Brings the database up to date and runs the server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default=LOOPBACK, help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        try:
            listener = server.listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None
        if host != LOOPBACK and not settings.PUBLIC_URL:
            # The host has not said by what name people will reach the machine.
            settings.ALLOWED_HOSTS = ["*"]
        migrate()
        call_command("collectstatic", interactive=False, verbosity=0)
        application = server.build()
        name = {"0.0.0.0": LOOPBACK, "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
        self.stdout.write(f"Tabletop is running at http://{name}:{listener.getsockname()[1]}/")
        self.stdout.write(f"Data is kept in {settings.DATA}. Stop with Ctrl+C.")
        self.stdout.flush()
        with suppress(KeyboardInterrupt):
            application.run([listener])
