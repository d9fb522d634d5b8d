"""What is timed. Each scenario yields one sample after another, in seconds."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import cycle
from time import perf_counter

from tabletop.ops.bench.browser import Browser, Listener
from tabletop.ops.bench.staging import Stage
from tabletop.web.kit.addresses import url

Samples = Iterator[float]
ATTACKS_SO_FAR = 6


class Visit:
    """The GM and the first player of one stage, on one server."""

    def __init__(self, port: int, stage: Stage) -> None:
        self.port, self.stage = port, stage
        self.gm, self.player = Browser(port, stage.gm), Browser(port, stage.players[0])

    def close(self) -> None:
        """They connect again when next used. The server drops a connection that lies idle."""
        self.gm.close()
        self.player.close()


def timed(work: Callable[..., object], *args: str, **data: object) -> float:
    started = perf_counter()
    work(*args, **data)
    return perf_counter() - started


def _reading(browser: Browser, *paths: str) -> Samples:
    return (timed(browser.get, path) for path in cycle(paths))


def baseline(visit: Visit) -> Samples:
    """The session, the user and one row, through all the middleware."""
    return _reading(visit.player, url("version", visit.stage.table))


def sheet(visit: Visit) -> Samples:
    return _reading(visit.player, url("sheet", visit.stage.hero))


def builder_step(visit: Visit) -> Samples:
    stage = visit.stage
    choose, page = (url(name, stage.draft, stage.step) for name in ("choose", "builder"))
    for verb in cycle(("lower", "raise")):
        yield timed(visit.player.post, choose, page, do=f"{verb} {stage.stepper}")


def dashboard_6(visit: Visit) -> Samples:
    return _reading(visit.gm, url("dashboard", visit.stage.table))


def dashboard_60(visit: Visit) -> Samples:
    return _reading(visit.gm, url("dashboard", visit.stage.big_table))


def attack(visit: Visit) -> Samples:
    """In a fight under way. Each timed attack is taken back, so that nobody falls."""
    stage, gm = visit.stage, visit.gm
    fight = stage.arena, stage.fight
    page, strike = url("encounter", *fight), url("attack", *fight, stage.attacker)
    for number in range(ATTACKS_SO_FAR + 1):
        gm.post(url("next_round", *fight), page, round=number)
        if number < ATTACKS_SO_FAR:
            gm.post(strike, page, target=stage.target, harm=0)
    while True:
        started = perf_counter()
        answer = gm.post(strike, page, target=stage.target)
        took = perf_counter() - started
        gm.post(re.findall(r'hx-post="([^"]+/undo/)"', answer.text)[0], page)
        yield took


def board_square(visit: Visit) -> Samples:
    """A player chooses a square of the great battle, and is told what can be done there."""
    card = url("board_view", visit.stage.war, visit.stage.battle)
    return _reading(visit.player, *(f"{card}?at={each}" for each in ("AB51", "AH48", "BD51")))


def board_move(visit: Visit) -> Samples:
    """And moves there. Each timed move is taken back."""
    stage, fight = visit.stage, (visit.stage.war, visit.stage.battle)
    page = url("encounter", *fight)
    while True:
        took = timed(visit.player.post, url("walk", *fight, stage.walker), page, to="AB51")
        undo = re.findall(r'hx-post="([^"]+/undo/)"', visit.gm.get(page).text)[0]
        visit.gm.post(undo, url("encounters", stage.war))
        yield took


def thread(visit: Visit) -> Samples:
    return _reading(visit.player, url("thread", visit.stage.table, visit.stage.thread))


def pdf(visit: Visit) -> Samples:
    """A different character each time, because the typesetter remembers what it has just set."""
    return _reading(visit.gm, *(url("pdf", each) for each in visit.stage.sixty))


def live_update(visit: Visit) -> Samples:
    stage, gm = visit.stage, visit.gm
    with ExitStack() as stack:
        listeners = [
            stack.enter_context(closing(Listener(Browser(visit.port, session), stage.table)))
            for session in stage.players
        ]
        while True:
            started = perf_counter()
            gm.begin_post(url("act", stage.hero, "gain"), url("dashboard", stage.table), amount=1)
            for each in listeners:
                each.wait()
            took = perf_counter() - started
            gm.answer()
            yield took


SCENARIOS = (
    baseline,
    sheet,
    builder_step,
    dashboard_6,
    dashboard_60,
    attack,
    board_square,
    board_move,
    thread,
    pdf,
    live_update,
)
