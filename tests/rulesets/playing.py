"""Playing a character with typed dice."""

import pytest

from rulesets.core.builder import creation
from rulesets.core.changes import undoing
from rulesets.core.changes.edits import edits_between
from rulesets.core.dice import TypedDice
from rulesets.core.errors import Refusal
from rulesets.core.play import playing
from rulesets.core.sheet import Pool


def finished(subject, money=0):
    subject.character.state.money += money
    return creation.finish(subject).subject


def offer(subject, key):
    return playing.action(subject.scratch(), key)


def play(subject, key, /, faces=(), **answers):
    return playing.perform(subject, key, answers, TypedDice(list(faces)))


def after(subject, key, /, faces=(), **answers):
    return play(subject, key, faces, **answers).subject


def told(subject, key, /, faces=(), **answers):
    return play(subject, key, faces, **answers).told


def result(subject, key, /, faces=(), **answers):
    return told(subject, key, faces, **answers).result


def refused(subject, key, /, faces=(), **answers):
    with pytest.raises(Refusal) as caught:
        play(subject, key, faces, **answers)
    return str(caught.value)


def undone(now, before, then):
    """`now`, without the change that led from `before` to `then`."""
    documents = before.character.document(), then.character.document()
    edits = edits_between(*documents, now.character.state.snapshots)
    return undoing.undo(now, edits, "it").subject


def item(subject, name):
    return next(each.item for each in subject.load if each.name == name)


def on(subject, family, name):
    return f"{family}.{item(subject, name).id}"


def owned(subject):
    return sorted(each.counted for each in subject.load)


def in_use(subject):
    return {each.name for each in subject.load if each.item.equipped}


def pool(subject, label):
    return next(each for each in subject.gauges if isinstance(each, Pool) and each.label == label)


def gauge(subject, label):
    """Now, and at most."""
    return pool(subject, label).current, pool(subject, label).maximum.total


def lose(subject, label, amount):
    return after(subject, f"pool.{pool(subject, label).path}", direction="down", amount=amount)


def left(subject, key):
    return subject.audit.budgets[key].left


def money(subject):
    return subject.character.state.money
