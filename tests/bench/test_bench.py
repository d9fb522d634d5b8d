"""That the benchmark's parts work and add up. How fast the server is, is no matter for a test."""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from django.core.management import call_command

from tabletop.ops.bench import measuring, report, smoothness
from tabletop.ops.bench.browser import Server
from tabletop.ops.bench.scenarios import SCENARIOS, Visit
from tabletop.ops.bench.staging import Stage
from tests.backups.helpers import SQLITE, shell
from tests.server import manage, serving


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    data = tmp_path_factory.mktemp("bench") / "data"
    with serving(data, TABLETOP_PROXY="127.0.0.1", **SQLITE) as process:
        said = shell(data, "from tests.bench.small import show; show()", **SQLITE)
        server = Server(urlsplit(process.url).port, psutil.Process(process.pid))
        yield server, [Stage(**each) for each in json.loads(said)]


def test_every_scenario_plays_in_every_game_and_has_a_target(staged):
    server, stages = staged
    assert {each.__name__ for each in SCENARIOS} == {"baseline", *report.RATIOS}
    for stage in stages:
        for scenario in SCENARIOS:
            with closing(Visit(server.port, stage)) as visit, closing(scenario(visit)) as samples:
                assert min(next(samples), next(samples)) > 0


def test_a_first_page_is_light_and_its_files_are_cached(staged):
    server, stages = staged
    for stage in stages:
        page = measuring._first_page(server, stage)
        assert page["first_page_kb"] < 100
        assert page["uncached_files"] == 0


def test_the_boards_smoothness_is_measured_where_there_is_a_browser(staged, monkeypatch):
    server, stages = staged
    monkeypatch.setattr(smoothness, "FRAMES", 4)
    monkeypatch.setattr(smoothness, "TAPS", 1)
    # In a thread of its own, since the browser tests' Playwright may be running in this one.
    with ThreadPoolExecutor(1) as thread:
        found = thread.submit(smoothness.measure, server.port, stages[0]).result()
    there = any(map(shutil.which, smoothness.BROWSERS))
    assert set(found) == ({"board_pan", "board_zoom", "board_tap"} if there else set())
    assert set(found) <= set(report.OTHERS)


def test_idle_listeners_hold_no_database_connection(staged, monkeypatch):
    server, stages = staged
    monkeypatch.setattr(measuring, "IDLE_LISTENERS", 50)
    # The first listener of all opens the one connection that they share.
    measuring._idle_listeners(server, stages[0])
    assert measuring._idle_listeners(server, stages[0])["listeners_connections"] == 0


def figures():
    times = measuring._figures(
        {
            "baseline": {"gaia": [0.001, 0.002], "roma": [0.002, 0.009]},
            "sheet": {"gaia": [0.004, 0.004], "roma": [0.006, 0.0064]},
            "pdf": {"gaia": [0.05, 0.05], "roma": [0.01, 0.01]},
        }
    )
    others = dict.fromkeys(report.OTHERS, 0)
    return {"times": times, "crowded_ratios": {"sheet": 1, "pdf": 1}, **others}


def test_a_ratio_is_the_slowest_games_median_over_the_baseline():
    found = {
        name: (e["game"], e["median_ms"], e["ratio"]) for name, e in figures()["times"].items()
    }
    assert found == {"baseline": ("", 2, 1), "sheet": ("roma", 6.2, 3.1), "pdf": ("gaia", 50, 25)}


def test_only_a_figure_over_its_target_is_missed():
    missed = [each.split()[0] for each in report.text(figures()).splitlines() if "MISSED" in each]
    assert missed == ["sheet"]


def test_one_line_from_data_of_its_own(tmp_path, monkeypatch, capsys):
    def measure(command, env, **more):
        assert env["TABLETOP_DATA"] != os.environ["TABLETOP_DATA"]
        assert "DATABASE_URL" not in env
        return SimpleNamespace(returncode=0, stdout=json.dumps(figures(), indent=1))

    assert "1 or more" in manage(tmp_path / "data", "bench", "--rounds", 0, status=1)
    assert not (tmp_path / "data").exists()

    monkeypatch.setenv("DATABASE_URL", "the host's")
    monkeypatch.setattr(subprocess, "run", measure)
    call_command("bench", "--as", "json")
    [line] = capsys.readouterr().out.splitlines()
    assert json.loads(line) == figures()
