"""With the real server: the manual's examples, the `token` command, and the stream."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from json import dumps, loads

import pytest
from django.conf import settings

from tests.live.remote import Remote, Stream
from tests.server import manage, request, serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("api") / "data"
    manage(data, "adduser", "ann")
    token = manage(data, "token", "ann")
    assert re.fullmatch(r"tabletop_[-\w]+\n", token)
    assert "no user called" in manage(data, "token", "nobody", status=1)
    log = data.parent / "log"
    with log.open("w") as file, serving(data, log=file, TABLETOP_LOG="info") as process:
        process.token = token.strip()
        yield process
    assert "/api/v1/" in log.read_text()
    assert token.strip() not in log.read_text()


def post(server, path, body, **headers):
    headers["Authorization"] = f"Bearer {server.token}"
    return loads(request(server, f"/api/v1/{path}", headers, dumps(body)).text)


def run_example(server, language, *command):
    page = (settings.ASSETS / "docs/api.md").read_text()
    (example,) = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    known = {"SITE": server.url, "TOKEN": server.token, "PATH": os.environ["PATH"]}
    done = subprocess.run([*command, example], env=known, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_example_in_curl(server):
    assert loads(run_example(server, "sh", "sh", "-ec"))["name"] == "The Salt Road"


def test_the_example_in_python(server):
    health, roll = run_example(server, "python", sys.executable, "-c").splitlines()
    now, most = map(int, re.findall(r"\d+", health))
    assert (now, roll) == (most - 7, "Rolled 13")


def test_a_token_follows_a_campaign(server):
    campaign = post(server, "campaigns", {"name": "Salt", "system": "soar"})
    events, remote = f"/api/v1/campaigns/{campaign['id']}/events", Remote(server)
    assert remote.get(events)[0] == 401
    with remote.open(events, headers={"Authorization": f"Bearer {server.token}"}) as response:
        stream = Stream(response)
        assert stream.version == campaign["version"]
        post(server, f"campaigns/{campaign['id']}/rolls", {"dice": "d6"})
        assert stream.next()


def test_tries_at_once_with_one_key_get_one_answer(server):
    def start(_):
        return post(server, "campaigns", {"name": "Once", "system": "soar"}, **key)

    key = {"Idempotency-Key": "once"}
    with ThreadPoolExecutor(6) as pool:
        first, *others = pool.map(start, range(6))
    assert first["name"] == "Once"
    assert others == [first] * 5
