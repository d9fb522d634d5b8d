"""The real server in a process of its own, and a client that asks as a browser does."""

import gzip
import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPMessage
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import psutil
from django.conf import settings

from tabletop.db.ids import random_id

LOOPBACK = "127.0.0.1"
CSRF_TOKEN = 32 * "b"
PATIENCE_SECONDS = 60

_visits = count()


class Answer(NamedTuple):
    headers: HTTPMessage
    body: bytes

    @property
    def text(self) -> str:
        packed = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.body) if packed else self.body).decode()


class Browser:
    def __init__(self, port: int, session: str) -> None:
        self.connection = HTTPConnection(LOOPBACK, port, timeout=PATIENCE_SECONDS)
        self.cookies = (
            f"{settings.SESSION_COOKIE_NAME}={session}; {settings.CSRF_COOKIE_NAME}={CSRF_TOKEN}"
        )

    def close(self) -> None:
        self.connection.close()

    def _send(self, method: str, path: str, body: str | None, more: dict[str, str]) -> None:
        visit = next(_visits)
        headers = {
            "Cookie": self.cookies,
            "Accept-Encoding": "gzip",
            # Rate limits are counted, but never reached.
            "X-Forwarded-For": f"198.51.100.{visit % 251}",
        }
        self.connection.request(method, path, body, headers | more)

    def answer(self) -> Answer:
        response = self.connection.getresponse()
        answer = Answer(response.headers, response.read())
        if response.status != 200:
            raise RuntimeError(f"The server answered {response.status}: {answer.text[-600:]}")
        return answer

    def get(self, path: str) -> Answer:
        self._send("GET", path, None, {})
        return self.answer()

    def begin_post(self, path: str, page: str, **data: object) -> None:
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": CSRF_TOKEN,
            "HX-Request": "true",
            "HX-Current-URL": f"http://{LOOPBACK}:{self.connection.port}{page}",
        }
        self._send("POST", path, urlencode({"key": random_id(), **data}), headers)

    def post(self, path: str, page: str, **data: object) -> Answer:
        """The answer is `page`, redrawn."""
        self.begin_post(path, page, **data)
        return self.answer()


class Listener:
    """An open page's stream of events."""

    def __init__(self, browser: Browser, campaign: str) -> None:
        self.socket = socket.create_connection((LOOPBACK, browser.connection.port))
        self.socket.settimeout(PATIENCE_SECONDS)
        head = f"Host: {LOOPBACK}\r\nCookie: {browser.cookies}\r\n\r\n"
        self.socket.sendall(f"GET /campaigns/{campaign}/events HTTP/1.1\r\n{head}".encode())
        self.version = b""
        self.wait()

    def wait(self) -> None:
        """For the next version, passing over heartbeats."""
        while received := self.socket.recv(4096):
            *_, version = self.version, *re.findall(rb"data: (\w+)", received)
            if version != self.version:
                self.version = version
                return
        raise RuntimeError("The stream of events has ended.")

    def close(self) -> None:
        self.socket.close()


class Server(NamedTuple):
    port: int
    process: psutil.Process

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    @property
    def database_connections(self) -> int:
        return sum(each.path.endswith(".sqlite3") for each in self.process.open_files())


@contextmanager
def serving(data: Path) -> Iterator[Server]:
    with subprocess.Popen(
        [sys.executable, "-m", "tabletop", "serve", "--port", "0"],
        env=os.environ | {"TABLETOP_DATA": str(data), "TABLETOP_PROXY": LOOPBACK},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            said = re.search(r":(\d+)/", process.stdout.readline() if process.stdout else "")
            if not said:
                raise RuntimeError("The server did not start.")
            yield Server(int(said[1]), psutil.Process(process.pid))
        finally:
            process.terminate()
