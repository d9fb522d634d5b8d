"""Throw-away PostgreSQL. `python -m tests.postgres COMMAND` runs one with DATABASE_URL set."""

import atexit
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import quote, urlsplit

import psycopg
import pytest

URL = os.environ.get("DATABASE_URL", "")
only_on_postgres = pytest.mark.skipif(not URL, reason="DATABASE_URL is not set")


class Cluster:
    """It listens only on a socket in its own folder."""

    def __init__(self, folder):
        self.folder = folder
        self.url = f"postgres://postgres@{quote(folder, safe='')}/postgres"

    def _run(self, program, *words):
        debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        found = shutil.which(program, path=":".join(map(str, [os.environ["PATH"], *debians])))
        assert found, f"{program} was not found. On Debian: sudo apt install postgresql"
        subprocess.run(
            [found, "-D", self.folder, *words],
            # PostgreSQL will not run as root.
            user="postgres" if os.geteuid() == 0 else None,
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            check=True,
        )

    def create(self):
        if os.geteuid() == 0:
            shutil.chown(self.folder, "postgres")
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")

    def start(self):
        options = f"-h '' -k {self.folder} -c fsync=off -c max_connections=200"
        self._run("pg_ctl", "start", "-l", "log", "-o", options)

    def stop(self):
        if Path(self.folder, "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-m", "fast")


@contextmanager
def cluster():
    with tempfile.TemporaryDirectory(prefix="tabletop-postgres-") as folder:
        made = Cluster(folder)
        made.create()
        made.start()
        try:
            yield made
        finally:
            made.stop()


def _execute(statement):
    with psycopg.connect(URL, autocommit=True) as connection:
        connection.execute(statement)


@cache
def database_for(data):
    """The address of a new database, which is the same for every server of one data folder."""
    name = f"tabletop_test_{secrets.token_hex(8)}"
    _execute(f"CREATE DATABASE {name}")
    atexit.register(_execute, f"DROP DATABASE {name} WITH (FORCE)")
    return urlsplit(URL)._replace(path=f"/{name}").geturl()


if __name__ == "__main__":
    with cluster() as running:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": running.url}))
