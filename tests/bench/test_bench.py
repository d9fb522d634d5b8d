"""That the benchmark runs and adds up. How fast the server is, is no matter for a test."""

import json
import subprocess

import pytest

from tabletop.ops.bench import report
from tests import postgres
from tests.server import MANAGE, environment


@pytest.mark.skipif(bool(postgres.URL), reason="the benchmark always uses SQLite")
def test_one_line_of_ratios_from_data_of_its_own(tmp_path):
    command = [*MANAGE, "bench", "--as", "json", "--rounds", "1"]
    [line] = subprocess.check_output(command, env=environment(tmp_path / "data")).splitlines()
    figures = json.loads(line)
    assert not (tmp_path / "data").exists()

    times = {name: each["median_ms"] for name, each in figures["times"].items()}
    baseline = times.pop("baseline")
    assert times.keys() == report.RATIOS.keys()
    assert figures["ratios"] == pytest.approx({k: ms / baseline for k, ms in times.items()}, 0.02)
    assert (figures["listeners_connections"], figures["uncached_files"]) == (0, 0)
    assert figures["first_page_kb"] < 100

    figures["times"]["sheet"]["ratio"], figures["times"]["pdf"]["ratio"] = 3.1, 25
    missed = [each.split()[0] for each in report.text(figures).splitlines() if "MISSED" in each]
    assert ("sheet" in missed, "pdf" in missed) == (True, False)
