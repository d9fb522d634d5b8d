from contextlib import suppress
from io import StringIO
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from rulesets.core.words import listed
from tabletop.formats.pdf.glyphs import scripts_without_a_font
from tabletop.hosting.database import migrate, place
from tabletop.ops import server
from tabletop.ops.lan import in_a_url, on_this_network, own_names
from tabletop.services.housekeeping import start_sweeping

LOOPBACK = "127.0.0.1"
MAX_WORKERS = 64
FONTS = "fonts-noto-core fonts-noto-cjk"


class Command(BaseCommand):
    help = "Brings the database up to date and runs the server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
        parser.add_argument("--lan", action="store_true", help="let phones on this network in")
        parser.add_argument("--workers", type=int, default=1, help="how many processes to run")

    def handle(
        self, *, host: str | None, port: int, lan: bool, workers: int, **options: Any
    ) -> None:
        if not 1 <= workers <= MAX_WORKERS:
            raise CommandError(f"--workers must be from 1 to {MAX_WORKERS}.")
        if settings.SECURE_SSL_REDIRECT and not settings.PROXIES:
            raise CommandError(
                "TABLETOP_URL is an https address, so a proxy must stand in front of Tabletop. "
                "Set TABLETOP_PROXY to the proxy's address, such as 127.0.0.1."
            )
        host = host or ("0.0.0.0" if lan else LOOPBACK)
        try:
            listener = server.listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None
        bound, port = ip_address(listener.getsockname()[0]), listener.getsockname()[1]
        if lan or not settings.PUBLIC_URL:
            settings.ALLOWED_HOSTS += [in_a_url(host), in_a_url(str(bound))]
            settings.ALLOWED_HOSTS += [] if bound.is_loopback else own_names()
        migrate()
        call_command("collectstatic", interactive=False, verbosity=0)
        start_sweeping()
        connection.close()
        name = {"0.0.0.0": LOOPBACK, "::": "[::1]"}.get(host, in_a_url(host))
        self.stdout.write(f"Tabletop is running at http://{name}:{port}/")
        self.stdout.write(f"Data is kept in {place()}. Stop with Ctrl+C.")
        if lan:
            self._invite_the_room(bound, port)
        if scripts := scripts_without_a_font():
            self.stderr.write(
                f"No font here has {listed(scripts, 'or')} letters, so PDFs would show them as "
                f"codes. On Debian or Ubuntu: sudo apt install {FONTS}"
            )
        self.stdout.flush()
        with suppress(KeyboardInterrupt):
            server.run(listener, workers)

    def _invite_the_room(self, bound: IPv4Address | IPv6Address, port: int) -> None:
        if bound.is_loopback:
            self.stderr.write(f"Phones cannot reach {bound}. To let them in, leave out --host.")
            return
        addresses = on_this_network(bound.version) if bound.is_unspecified else {str(bound): ""}
        if not addresses:
            self.stderr.write("This machine is on no network, so phones cannot reach it.")
            return
        settings.LAN_URL = f"http://{in_a_url(next(iter(addresses)))}:{port}"
        self.stdout.write(f"Phones on this network can open {settings.LAN_URL}/ or scan this:")
        code = StringIO()
        segno.make_qr(f"{settings.LAN_URL}/").terminal(code, compact=True, border=2)
        self.stdout.write(code.getvalue())
        if len(addresses) > 1:
            self.stdout.write("If they cannot, start it again with the adapter that they share:")
            for address, adapter in addresses.items():
                self.stdout.write(f"  --lan --host {address:15}  {adapter}")
