"""Several periods of a game's downtime, for one character."""

from collections import Counter
from itertools import groupby

from rulesets.core.action import Told, found
from rulesets.core.changes.outcome import Outcome, conclude
from rulesets.core.subject import Subject
from rulesets.core.words import count, dotted, signed


def pass_time(subject: Subject, plan: str, periods: int) -> Outcome:
    downtime, scratch = found(subject.game.downtime), subject.scratch()
    done, gains = [], Counter[str]()
    for _ in range(periods):
        if pursuit := downtime.taken(subject.rules, scratch.character, plan):
            gains.update(downtime.spend(subject.rules, scratch.character, pursuit.key))
            done.append(pursuit.label)
    spells = (f"{label}, {count(len([*run]), downtime.period)}" for label, run in groupby(done))
    price = dotted(*(f"{name} {signed(amount)}" for name, amount in gains.items()))
    return conclude(subject, scratch, "award", Told("; ".join(spells), price))
