"""One run of the benchmark. docs/performance.md explains its figures."""

import html
import re
import shutil
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import islice
from statistics import median, quantiles
from typing import Any

from django.conf import settings
from django.db import connection

from rulesets.core.discovery import games
from tabletop.hosting.database import migrate
from tabletop.ops.bench import scenarios, smoothness, staging
from tabletop.ops.bench.browser import Browser, Listener, Server, serving
from tabletop.ops.bench.crowding import crowd
from tabletop.ops.bench.scenarios import SCENARIOS, Samples, Visit
from tabletop.ops.bench.staging import Stage
from tabletop.ops.server import allow_many_connections
from tabletop.web.kit.addresses import url

SAMPLES_A_ROUND = 5
IDLE_LISTENERS = 1_000

# By scenario and then by game.
Times = dict[str, dict[str, list[float]]]


def _say(text: str) -> None:
    print(text, file=sys.stderr)


def _time_all(servers: list[Server], stages: list[Stage], rounds: int) -> list[Times]:
    """Everything takes turns, so that a machine's moods touch every figure alike."""
    results: list[Times] = [defaultdict(lambda: defaultdict(list)) for _ in servers]
    turns: list[tuple[Visit, Samples, list[float]]] = []
    for stage in stages:
        visits = [Visit(server.port, stage) for server in servers]
        turns += [
            (visit, scenario(visit), times[scenario.__name__][stage.game])
            for scenario in SCENARIOS
            for visit, times in zip(visits, results, strict=True)
        ]
    for number in range(rounds + 1):
        for visit, samples, kept in turns:
            # The first of a turn opens the connection, and the first round warms the server.
            with closing(visit):
                _, *taken = islice(samples, 1 + (SAMPLES_A_ROUND if number else 0))
            kept += taken
    return results


def _figures(times: Times) -> dict[str, dict[str, Any]]:
    everywhere = [each for samples in times["baseline"].values() for each in samples]
    figures = {}
    for name, by_game in (times | {"baseline": {"": everywhere}}).items():
        game, samples = max(by_game.items(), key=lambda pair: median(pair[1]))
        figures[name] = {
            "game": game,
            "median_ms": round(1000 * median(samples), 2),
            "p95_ms": round(1000 * quantiles(samples, n=20, method="inclusive")[-1], 2),
            "ratio": round(median(samples) / median(everywhere), 2),
        }
    return figures


def _idle_listeners(server: Server, stage: Stage) -> dict[str, float]:
    memory, connections = server.megabytes, server.database_connections
    with ExitStack() as stack:
        for _ in range(IDLE_LISTENERS):
            stack.enter_context(closing(Listener(Browser(server.port, stage.gm), stage.table)))
        return {
            "listeners_mb": round(server.megabytes - memory, 1),
            "listeners_connections": server.database_connections - connections,
            "process_mb": round(server.megabytes, 1),
        }


def _slowing_by_a_rehearsal(server: Server, stage: Stage, rounds: int) -> float:
    rehearsal = url("rehearse", stage.arena, stage.fight) + "?run=yes"
    during: list[float] = []
    between: list[float] = []
    with closing(Visit(server.port, stage)) as visit, ThreadPoolExecutor(1) as thread:
        sheets = scenarios.sheet(visit)
        for _ in range(rounds):
            between += islice(sheets, 10 * SAMPLES_A_ROUND)
            batch = thread.submit(visit.gm.get, rehearsal)
            while not batch.done():
                during.append(next(sheets))
            batch.result()
    return round(median(during) / median(between), 2)


def _first_page(server: Server, stage: Stage) -> dict[str, Any]:
    """The heaviest of the pages that someone may arrive at, with all that it loads."""
    paths = "/", url("sheet", stage.hero), url("dashboard", stage.table)
    with closing(Browser(server.port, stage.gm)) as browser:
        page = max(map(browser.get, paths), key=lambda each: len(each.body))
        wanted = re.findall(r'<(?:link|script|img)\b[^>]* (?:href|src)="([^"]+)"', page.text)
        files = [browser.get(html.unescape(each)) for each in wanted]
    return {
        "first_page_kb": round(sum(len(each.body) for each in (page, *files)) / 1000, 1),
        "uncached_files": sum("immutable" not in each.headers["Cache-Control"] for each in files),
    }


def measure(rounds: int) -> dict[str, Any]:
    allow_many_connections()
    _say("Making the data…")
    migrate()
    stages = [staging.set_stage(game) for game in games().values()]
    connection.close()
    quiet_data = shutil.copytree(settings.DATA, settings.DATA.with_name("quiet"))
    crowd()
    connection.close()
    _say("Measuring…")
    with serving(quiet_data) as quiet, serving(settings.DATA) as crowded:
        usual, among_many = map(_figures, _time_all([quiet, crowded], stages, rounds))
        ratios, crowded_ratios = (
            {name: each["ratio"] for name, each in figures.items() if name != "baseline"}
            for figures in (usual, among_many)
        )
        return {
            "ratios": ratios,
            "crowded_ratios": crowded_ratios,
            "times": usual,
            "crowding": round(max(crowded_ratios[name] / ratios[name] for name in ratios), 2),
            "rehearsal": _slowing_by_a_rehearsal(crowded, stages[0], -(-rounds // 3)),
            **max((_first_page(crowded, each) for each in stages), key=_weight),
            **smoothness.measure(quiet.port, stages[0]),
            **_idle_listeners(crowded, stages[0]),
        }


def _weight(page: dict[str, Any]) -> float:
    return float(page["first_page_kb"])
