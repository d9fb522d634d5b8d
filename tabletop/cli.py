"""The `tabletop` command. `manage.py` and `./run` lead here too."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import Error

from tabletop import __version__
from tabletop.hosting import data
from tabletop.hosting.write_errors import disk_is_full, is_read_only

# These use none of a server's data, so they leave no data folder behind.
WITHOUT_DATA = {"sheet", "odds", "bench", "help", "--help", "-h"}


def main() -> None:
    # On Windows, what is piped would be in a code page that lacks even a sheet's minus sign.
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    if sys.argv[1:] in (["--version"], ["version"]):
        # Django would answer with its own.
        print(__version__)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tabletop.settings")
    if sys.argv[1:] and sys.argv[1] not in WITHOUT_DATA:
        try:
            data.prepare()
        except OSError as error:
            sys.exit(f"Cannot use the data folder: {error}. Set TABLETOP_DATA to another.")
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line(["tabletop", *sys.argv[1:]])
    except (OSError, Error) as error:
        reason = str(error).partition("\n")[0]
        if disk_is_full(error):
            sys.exit(f"The disk is full: {reason}. Make room, and try again.")
        if is_read_only(error):
            sys.exit(f"Tabletop may not use a file that it needs: {reason}")
        raise
