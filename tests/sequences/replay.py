"""What a character would be if an entry had never happened: its other commands, run again."""

from contextlib import contextmanager
from random import Random
from types import SimpleNamespace

from rulesets.core.changes.command import carry_out
from rulesets.core.changes.edits import edits_between
from tests.rulesets.contract.acting import comparable, same_ids


class Replay:
    def __init__(self, monkeypatch):
        self.monkeypatch, self.number = monkeypatch, 0
        # By character: a state, the commands since, and the document that those led to.
        self.pasts = {}
        monkeypatch.setattr("tabletop.services.play.carry_out", self._carry_out)

    def _carry_out(self, *arguments):
        """Checking a dialog draws ids too, for its preview."""
        self._as_in_step(self.number)
        return carry_out(*arguments)

    def _as_in_step(self, number):
        """The same dice and the same new ids, however often the step is run."""
        same_ids(self.monkeypatch, number)
        self.monkeypatch.setattr("tabletop.services.dice.SystemRandom", lambda: Random(number))

    @contextmanager
    def step(self):
        self.number += 1
        self._as_in_step(self.number)
        yield

    def before(self, character):
        """Starts afresh if something that cannot be run again has changed the character."""
        past = self.pasts.get(character.pk)
        if not past or (past.now, past.start.rules) != (
            character.document,
            character.subject.rules,
        ):
            start, now = character.subject, character.document
            self.pasts[character.pk] = SimpleNamespace(start=start, steps=[], now=now)

    def after(self, character, command):
        past, last = self.pasts[character.pk], character.changes.order_by("pk").last()
        if character.document != past.now:
            past.steps.append((last.entry_id, self.number, command))
            past.now = character.document

    def check_undone(self, character, entry):
        past = self.pasts[character.pk]
        if entry.pk not in [each[0] for each in past.steps]:
            return False
        past.steps = [each for each in past.steps if each[0] != entry.pk]
        past.now = character.document
        subject = past.start
        for _, number, command in past.steps:
            self._as_in_step(number)
            subject = carry_out(subject, command, Random(number)).subject
        expected = comparable(subject.character.document())
        assert comparable(character.document) == expected, (
            entry,
            edits_between(subject.character.document(), character.document),
        )
        return True
