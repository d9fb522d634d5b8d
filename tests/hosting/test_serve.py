import re
import subprocess
import sys
import zipfile
from urllib.request import urlopen

from django.conf import settings

from tests.server import MANAGE, environment, manage, serving


def fetch(url):
    with urlopen(url) as response:
        return response.read(), response.headers


def test_serve_sets_itself_up_and_keeps_its_key(tmp_path):
    data = tmp_path / "data"
    with serving(data, command=MANAGE) as server:
        assert server.url.startswith("http://127.0.0.1:")
        page, _ = fetch(server.url)
        stylesheet = re.search(r"/static/css/base\.\w+\.css", page.decode())[0]
        assert "immutable" in fetch(server.url + stylesheet)[1]["Cache-Control"]
        key = (data / "secret-key").read_text()
        port = server.url.rpartition(":")[2]
        second = subprocess.run(
            [*MANAGE, "serve", "--port", port],
            env=environment(data),
            capture_output=True,
            text=True,
        )
    assert f"Cannot listen on 127.0.0.1, port {port}" in second.stderr
    assert (data / "secret-key").read_text() == key
    assert (data / "secret-key").stat().st_mode & 0o077 == 0


def test_the_wheel_serves_pages_and_pdfs_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=settings.ASSETS, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    command = [sys.executable, "-c", "from tabletop.cli import main; main()"]
    installed = {"PYTHONPATH": str(tmp_path / "installed")}
    version = manage(tmp_path / "data", "--version").strip()
    assert next(tmp_path.glob("*.whl")).name.startswith(f"tabletop-{version}-")
    with serving(tmp_path / "data", command=command, **installed) as server:
        assert b"Roma Eternal" in fetch(server.url)[0]
        assert fetch(f"{server.url}/games/roma/blank.pdf")[0].startswith(b"%PDF")
