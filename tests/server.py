"""The real server, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests import postgres

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


def environment(data, **more):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DJANGO", "TABLETOP"))}
    database = {"DATABASE_URL": postgres.database_for(data)} if postgres.URL else {}
    return inherited | database | {"TABLETOP_DATA": str(data), **more}


def manage(data, *arguments, status=0, **more):
    """Runs a command, and returns all that it printed."""
    done = subprocess.run(
        [*MANAGE, *map(str, arguments)],
        env=environment(data, **more),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == status, done.stdout
    assert "Traceback" not in done.stdout
    return done.stdout


def request(server, path, headers=None, body=None):
    """On a connection of its own, with no cookie kept and no redirect followed."""
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        with connection.getresponse() as response:
            response.text = response.read().decode(errors="replace")
            return response


@contextmanager
def serving(data, *arguments, command=MANAGE, log=None, **more):
    with subprocess.Popen(
        [*command, "serve", "--port", "0", *arguments],
        env=environment(data, **more),
        cwd=data.parent,
        stdout=subprocess.PIPE,
        stderr=log,
        text=True,
    ) as process:
        try:
            process.url = re.search(r"http://\S+[^/\s]", process.stdout.readline())[0]
            yield process
        finally:
            process.terminate()
