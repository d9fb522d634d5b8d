from contextlib import suppress
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from tabletop.hosting.database import migrate, place
from tabletop.ops import server
from tabletop.ops.lan import on_this_network
from tabletop.services.housekeeping import start_sweeping

LOOPBACK = "127.0.0.1"
MAX_WORKERS = 64


class Command(BaseCommand):
    help = "Brings the database up to date and runs the server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default=LOOPBACK, help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
        parser.add_argument("--lan", action="store_true", help="let phones on this network in")
        parser.add_argument("--workers", type=int, default=1, help="how many processes to run")

    def handle(self, *, host: str, port: int, lan: bool, workers: int, **options: Any) -> None:
        if not 1 <= workers <= MAX_WORKERS:
            raise CommandError(f"--workers must be from 1 to {MAX_WORKERS}.")
        if settings.SECURE_SSL_REDIRECT and not settings.PROXIES:
            raise CommandError(
                "TABLETOP_URL is an https address, so a proxy must stand in front of Tabletop. "
                "Set TABLETOP_PROXY to the proxy's address, such as 127.0.0.1."
            )
        host = "0.0.0.0" if lan and host == LOOPBACK else host
        try:
            listener = server.listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None
        if host != LOOPBACK and not settings.PUBLIC_URL:
            # The host has not said by what name people will reach the machine.
            settings.ALLOWED_HOSTS = ["*"]
        migrate()
        call_command("collectstatic", interactive=False, verbosity=0)
        start_sweeping()
        connection.close()
        name = {"0.0.0.0": LOOPBACK, "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
        self.stdout.write(f"Tabletop is running at http://{name}:{listener.getsockname()[1]}/")
        self.stdout.write(f"Data is kept in {place()}. Stop with Ctrl+C.")
        if lan:
            self._invite_the_room(host, listener.getsockname()[1])
        self.stdout.flush()
        with suppress(KeyboardInterrupt):
            server.run(listener, workers)

    def _invite_the_room(self, host: str, port: int) -> None:
        addresses = on_this_network() if host == "0.0.0.0" else [host]
        if not addresses:
            self.stderr.write("This machine is on no network, so phones cannot reach it.")
            return
        settings.LAN_URL, *others = (f"http://{address}:{port}" for address in addresses)
        settings.ALLOWED_HOSTS += addresses
        self.stdout.write(f"Phones on this network can open {settings.LAN_URL}/ or scan this:")
        code = StringIO()
        segno.make_qr(f"{settings.LAN_URL}/").terminal(code, compact=True, border=2)
        self.stdout.write(code.getvalue())
        if others:
            self.stdout.write(f"If they cannot, try {' or '.join(others)}")
