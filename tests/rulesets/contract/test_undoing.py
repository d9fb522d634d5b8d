"""Undo gives what the other commands alone would have given. SEQUENCES=N plays N runs."""

import os
from contextlib import suppress
from random import Random

from rulesets.core.changes import undoing
from rulesets.core.changes.command import Perform, carry_out
from rulesets.core.changes.edits import Overtaken, edits_between
from rulesets.core.changes.obstacles import in_the_way
from rulesets.core.errors import Refusal
from rulesets.core.play import playing
from tests.rulesets.contract.acting import an_answer, any_action, comparable, same_ids
from tests.rulesets.contract.clicking import any_click
from tests.rulesets.helpers import every_game, examples
from tests.rulesets.playing import finished

RUNS, STEPS = int(os.environ.get("SEQUENCES", 12)), 12


def any_command(subject, random):
    if random.random() < 0.15:
        return any_click(subject, random)
    key = any_action(subject, random)
    inputs = playing.action(subject.scratch(), key).inputs
    return Perform(key, {each.key: an_answer(each, random) for each in inputs})


def undone(now, edits, later):
    with suppress(Refusal, Overtaken):
        without = undoing.undo(now, edits, "").subject
        if in_the_way(now, without, edits, later) is None:
            return without
    return None


def check_a_run(game, seed, monkeypatch):
    def run(subject, number, command):
        same_ids(monkeypatch, number)
        return carry_out(subject, command, Random(number))

    random, steps, checked = Random(seed), [], 0
    now = finished(random.choice(examples(game)), random.choice([30, 500]))
    for number in range(1, 1 + STEPS):
        with suppress(Refusal):
            outcome = run(now, number, command := any_command(now, random))
            after = outcome.subject.character
            edits = edits_between(now.character.document(), after.document(), after.state.snapshots)
            if outcome.told.text and edits:
                steps.append((number, command, edits, now, bool(outcome.throws)))
                now = outcome.subject
    for place, (_, command, edits, expected, final) in enumerate(steps):
        later = steps[place + 1 :]
        if not final and (found := undone(now, edits, [each[2] for each in reversed(later)])):
            what = seed, command, [each[1] for each in later]
            for number, other, _, _, rolled in later:
                try:
                    expected = run(expected, number, other).subject
                except Refusal:
                    # Dice are final, even if what they were rolled with is put away again.
                    assert rolled, (other, *what)
                    break
            else:
                documents = (comparable(each.character.document()) for each in (found, expected))
                assert next(documents) == next(documents), what
                checked += bool(later)
    return checked


@every_game
def test_undo_is_as_if_it_had_never_happened_or_is_refused(game, monkeypatch):
    assert sum(check_a_run(game, seed, monkeypatch) for seed in range(RUNS)) > RUNS
