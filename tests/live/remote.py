"""Someone using the real server, over loopback."""

import re
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

# Only so that a failure ends.
PATIENCE = 30


class Remote:
    def __init__(self, server, cookies=None):
        self.port, self.cookies = urlsplit(server.url).port, cookies or SimpleCookie()

    @contextmanager
    def open(self, path, data=None, files=None, headers=None):
        cookies = "; ".join(f"{k}={v.value}" for k, v in self.cookies.items())
        headers = {"Cookie": cookies, **(headers or {})}
        if data is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["X-CSRFToken"] = self.cookies[settings.CSRF_COOKIE_NAME].value
        method, body = ("GET", None) if data is None else ("POST", urlencode(data))
        if files:
            headers["Content-Type"] = MULTIPART_CONTENT
            body = encode_multipart(BOUNDARY, data | files)
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            with connection.getresponse() as response:
                for cookie in response.headers.get_all("Set-Cookie", []):
                    self.cookies.load(cookie)
                yield response

    def get(self, path):
        with self.open(path) as response:
            return response.status, response.read().decode()

    def post(self, path, **data):
        """Returns where it leads."""
        if settings.CSRF_COOKIE_NAME not in self.cookies:
            self.get("/")
        with self.open(path, data) as response:
            assert response.status in (200, 302), response.read()
            return response.headers["Location"]

    def find(self, path, pattern):
        return re.search(pattern, self.get(path)[1])[1]

    @contextmanager
    def listening(self, campaign):
        with self.open(f"{campaign}events") as response:
            assert response.headers["Content-Type"] == "text/event-stream"
            yield Stream(response)


class Stream:
    def __init__(self, response):
        self.response, self.version = response, None
        self.next()

    def next(self):
        """The next version, passing over heartbeats, or None if the stream has ended."""
        for line in self.response:
            if line.strip():
                version = re.fullmatch(r"data: ([gp]\d+)\n", line.decode())[1]
                if version != self.version:
                    self.version = version
                    return version
        return None
