"""The real server, in a process of its own."""

import atexit
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests import forking, postgres

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


def environment(data, **more):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DJANGO", "TABLETOP"))}
    database = {"DATABASE_URL": postgres.database_for(data)} if postgres.URL else {}
    return inherited | database | {"TABLETOP_DATA": str(data), **more}


@cache
def _quick_settings():
    folder = tempfile.mkdtemp(prefix="tabletop-templates-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return {"DJANGO_SETTINGS_MODULE": "tests.server_settings", "COMPILED_TEMPLATES": folder}


def _start(command, words, data, stderr, more):
    """A `command` is started as a host would start it. With none, the start is a quick one."""
    words, more = list(map(str, words)), more if command else _quick_settings() | more
    how = {"env": environment(data, **more), "cwd": data.parent, "stderr": stderr}
    if command or not forking.AVAILABLE:
        words = [*(command or MANAGE), *words]
        return subprocess.Popen(words, stdout=subprocess.PIPE, text=True, **how)
    return forking.Forked(words, **how)


def manage(data, *arguments, status=0, command=None, **more):
    """Runs a command, and returns all that it printed."""
    with _start(command, arguments, data, subprocess.STDOUT, more) as process:
        said = process.stdout.read()
    assert process.wait() == status, said
    assert "Traceback" not in said
    return said


def request(server, path, headers=None, body=None):
    """On a connection of its own, with no cookie kept and no redirect followed."""
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        with connection.getresponse() as response:
            response.text = response.read().decode(errors="replace")
            return response


@contextmanager
def serving(data, *arguments, command=None, log=None, **more):
    with _start(command, ["serve", "--port", 0, *arguments], data, log, more) as process:
        try:
            process.url = re.search(r"http://\S+[^/\s]", process.stdout.readline())[0]
            yield process
        finally:
            process.terminate()
