"""`run` on Windows, with stand-ins for what Python's documentation says of it there."""

import runpy
import subprocess
import sys
from unittest.mock import Mock

import pytest
from django.conf import settings

from tests.server import environment


def test_on_windows_it_waits_through_ctrl_c_and_keeps_paths_whole(monkeypatch):
    process = Mock(**{"wait.side_effect": [KeyboardInterrupt, 3]})
    monkeypatch.setattr(subprocess, "Popen", started := Mock(return_value=process))
    monkeypatch.setattr("os.execv", None)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        run = runpy.run_path(settings.ASSETS / "run")
    with pytest.raises(SystemExit) as ended:
        run["hand_over"]("sheet", "My Documents/Ann Lee.json")
    python, *words = started.call_args.args[0]
    assert python.endswith("python.exe")
    assert (words, ended.value.code) == (["sheet", "My Documents/Ann Lee.json"], 3)


WITHOUT_EXTRAS = """
import sys
sys.modules.update(psycopg=None, psutil=None)
import tabletop.ops.server
from tabletop.cli import main
main()
"""


def test_serving_needs_neither_psycopg_nor_psutil(tmp_path):
    def run(*words, **more):
        command = [sys.executable, "-c", WITHOUT_EXTRAS, *words]
        how = {"env": environment(tmp_path, **more), "cwd": settings.ASSETS}
        return subprocess.run(command, capture_output=True, text=True, **how)

    assert "no issues" in run("check", DATABASE_URL="").stdout
    assert 'pip install "psycopg[binary]"' in run("check", DATABASE_URL="postgres:///x").stderr
    for name in ("psycopg", "psutil"):
        assert name not in (settings.ASSETS / "requirements/serve.txt").read_text()
