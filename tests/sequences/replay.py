"""What a character would be if an entry had never happened: its other commands, run again."""

from contextlib import contextmanager
from itertools import count
from random import Random
from types import SimpleNamespace

from rulesets.core.changes.command import carry_out


def comparable(data):
    """Rows in any order, and without the floor or remembered prices, which undo leaves alone."""
    if isinstance(data, dict):
        kept = {k: comparable(each) for k, each in data.items() if k not in ("committed", "prices")}
        return {key: each for key, each in kept.items() if each != 0}
    if isinstance(data, list):
        return sorted(map(comparable, data), key=repr)
    return data


class Replay:
    def __init__(self, monkeypatch):
        self.monkeypatch, self.number = monkeypatch, 0
        # By character: a state, the commands since, and the last change that those account for.
        self.pasts = {}

    def _as_in_step(self, number):
        """The same dice and the same new ids, however often the step is run."""
        ids = count()
        tokens = SimpleNamespace(token_hex=lambda size: f"{number:05x}{next(ids):03x}")
        self.monkeypatch.setattr("rulesets.core.shape.secrets", tokens)
        self.monkeypatch.setattr("tabletop.services.dice.SystemRandom", lambda: Random(number))

    @contextmanager
    def step(self):
        self.number += 1
        self._as_in_step(self.number)
        yield

    def before(self, character):
        """Starts afresh if something that cannot be run again has changed the character."""
        past = self.pasts.get(character.pk)
        last = character.changes.exclude(edits=[]).order_by("pk").last()
        if not past or past.last != last or past.start.rules is not character.subject.rules:
            self.pasts[character.pk] = SimpleNamespace(start=character.subject, steps=[], last=last)

    def after(self, character, command):
        past = self.pasts[character.pk]
        last = character.changes.exclude(edits=[]).order_by("pk").last()
        if last != past.last:
            past.steps.append((last.entry_id, self.number, command))
            past.last = last

    def check_undone(self, character, entry):
        past = self.pasts[character.pk]
        if entry.pk not in [each[0] for each in past.steps]:
            return False
        past.steps = [each for each in past.steps if each[0] != entry.pk]
        past.last = character.changes.exclude(edits=[]).order_by("pk").last()
        subject = past.start
        for _, number, command in past.steps:
            self._as_in_step(number)
            subject = carry_out(subject, command, Random(number)).subject
        expected = comparable(subject.character.document())
        assert comparable(character.document) == expected, (entry, [e[2] for e in past.steps])
        return True
