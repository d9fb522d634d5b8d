"""A campaign on the real server, and many people changing one character in it."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from itertools import count
from threading import Event
from time import monotonic, sleep

from tests.factories import PASSWORD
from tests.live.remote import PATIENCE, Remote

PURSE, HEALTH = 100_000, 9_000


def until(happened):
    deadline = monotonic() + PATIENCE
    while not happened():
        assert monotonic() < deadline
        sleep(0.02)


class Game:
    """`campaign` and `hero` are addresses. The hero can afford to spend and to bleed."""

    def __init__(self, server):
        self.gm = gm = Remote(server)
        gm.post("/account/sign-up/", username="gwen", password1=PASSWORD)
        self.campaign = gm.post("/campaigns/new/", name="The Salt Road", game="gaia")
        builder = gm.post(f"{self.campaign}build/", start="duelist", whose="mine")
        self.hero = builder.partition("build/")[0]
        gm.post(f"{self.hero}finish/")
        gm.post(f"{self.hero}act/gain", amount=PURSE)
        gm.post(f"{self.hero}act/override.health", value=HEALTH, reason="A blessing")
        self.starting_money = self.exported()["state"]["money"]

    def move_to(self, server):
        self.gm = Remote(server, self.gm.cookies)

    def exported(self):
        status, text = self.gm.get(f"{self.hero}character.json")
        assert status == 200
        return json.loads(text)

    def act(self, client, turn):
        """Spends 3 on even turns and takes 2 damage on odd ones. Its name goes in the history."""
        action, amount = ("hurt", 2) if turn % 2 else ("spend", 3)
        name = f"{action} {client} {turn}"
        self.gm.post(f"{self.hero}act/{action}", amount=amount, reason=name, key=name)
        return name

    def actions_recorded(self):
        """Checks that they account for the hero's money and wounds exactly."""
        file = self.exported()
        reasons = [each.get("reason", "") for each in file["history"]]
        spent, hurt = ([r for r in reasons if r.startswith(w)] for w in ("spend ", "hurt "))
        assert file["state"]["money"] == self.starting_money - 3 * len(spent)
        assert file["state"].get("damage", 0) == 2 * len(hurt)
        return sorted(spent + hurt)

    @contextmanager
    def busy(self, clients):
        """Yields the growing list of the actions that the server has acknowledged."""
        acknowledged, stop = [], Event()

        def play(client):
            for turn in count():
                try:
                    acknowledged.append(self.act(client, turn))
                except (ConnectionError, HTTPException):
                    return
                if stop.is_set():
                    return

        with ThreadPoolExecutor(clients) as pool:
            players = pool.map(play, range(clients))
            try:
                yield acknowledged
            finally:
                stop.set()
            list(players)
