import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management.base import CommandError, CommandParser

import tabletop
from tabletop.ops.bench import report
from tabletop.ops.command import TabletopCommand


class Command(TabletopCommand):
    help = "Measures the real server on throw-away data. It takes a few minutes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--as", dest="form", choices=["text", "json"], default="text")
        parser.add_argument("--rounds", type=int, default=12, help="more give steadier figures")

    def handle(self, *, form: str, rounds: int, **options: Any) -> None:
        if rounds < 1:
            raise CommandError("--rounds must be 1 or more.")
        if not find_spec("psutil"):
            raise CommandError("The benchmark needs one more package: pip install psutil")
        # A process of its own, so that it can never reach the host's data or database.
        ours = ("TABLETOP_", "DATABASE_URL", "DJANGO_")
        inherited = {name: each for name, each in os.environ.items() if not name.startswith(ours)}
        with TemporaryDirectory(prefix="tabletop-bench-") as folder:
            done = subprocess.run(
                [sys.executable, "-m", "tabletop.ops.bench", str(rounds)],
                env=inherited | {"TABLETOP_DATA": str(Path(folder, "crowded"))},
                cwd=Path(tabletop.__file__).parent.parent,
                stdout=subprocess.PIPE,
            )
        if done.returncode:
            raise CommandError("The benchmark did not finish.")
        figures = json.loads(done.stdout)
        self.stdout.write(json.dumps(figures) if form == "json" else report.text(figures))
