"""JUNK=all tries every value everywhere, and takes minutes. JUNK=WORD seeds another sample."""

import os
from collections import Counter
from contextlib import contextmanager
from copy import deepcopy
from random import Random
from traceback import extract_tb

from django.conf import settings
from django.db import transaction

SEED = os.environ.get("JUNK", "")
OURS = tuple(str(settings.ASSETS / each) for each in ("tabletop", "rulesets", "templates"))


def some(values, how_many, *salt):
    """The same on every run, whatever else is tested."""
    if SEED == "all":
        return list(values)
    return Random(repr((SEED, salt))).sample(list(values), min(how_many, len(values)))


class Probe:
    def __init__(self):
        self.crashes, self.statuses = {}, Counter()

    @contextmanager
    def trying(self, client, *what):
        """Whatever is done inside is taken back."""
        cookies = deepcopy(client.cookies)
        try:
            with transaction.atomic():
                yield
                transaction.set_rollback(True)
        except Exception as error:
            frames = extract_tb(error.__traceback__)
            ours = [each for each in frames if each.filename.startswith(OURS)] or frames
            where = ", ".join(f"{each.filename}:{each.lineno}" for each in (ours[-1], frames[-1]))
            self.crashes.setdefault(where, f"{where}: {error!a:.150}\n  from {what!a:.250}")
        client.cookies = cookies

    def saw(self, response):
        assert response.status_code < 500
        self.statuses[response.status_code] += 1
        return response
