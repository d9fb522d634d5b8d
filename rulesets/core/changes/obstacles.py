"""Whether reversing a change would leave things as if it had never happened.

Its inverse is right only while nothing since has clamped, reset or spent what it changed. A rest
that found nothing to restore left no edit, so some changes are in the way without overlapping.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from pydantic import ValidationError

from rulesets.core.changes.edits import Edit, Overtaken, reverse
from rulesets.core.gear import Item
from rulesets.core.sheet import SPEND, Pool
from rulesets.core.subject import Subject

Edits = Sequence[Edit]
_CHOICES = ("build", "awards")
# No key or name of gear.
_IN_USE = "\0"
_MONEY = ["state", "money"]


def _path(edit: Edit) -> str:
    return ".".join(edit["path"])


def overlap(one: Sequence[str], other: Sequence[str]) -> bool:
    return all(mine == theirs for mine, theirs in zip(one, other, strict=False))


def _of_play(edits: Edits) -> list[Edit]:
    """Those of pools, tracks, spells in force and wear. Rows, such as conditions, stand alone."""
    return [
        edit
        for edit in edits
        if edit["path"] != _MONEY
        and not any(isinstance(edit.get(side), dict) for side in ("before", "after"))
        and (
            edit["path"][0] == "state"
            or (edit["path"][0] == "items" and edit["path"][-1] not in Item.model_fields)
        )
        and edit["path"] != ["items"]
    ]


def _within(edits: Edits, places: Iterable[str]) -> list[Edit]:
    return [edit for edit in edits if edit["path"][0] in places]


def _overlaps(edit: Edit, others: Edits) -> bool:
    return any(overlap(edit["path"], other["path"]) for other in others)


def _has_room(pool: Pool) -> bool:
    """Spending is refused when it does not fit, but damage stops at nothing."""
    return bool(pool.current) or (pool.verbs == SPEND and pool.lost <= pool.maximum.total)


def _pools(subject: Subject) -> dict[str, Pool]:
    return {each.path: each for each in subject.gauges if isinstance(each, Pool)}


def _by_play(now: Subject, without: Subject, edits: Edits, later: Sequence[Edits]) -> Iterator[int]:
    mine, pools, then = _of_play(edits), _pools(now), _pools(without)
    resized = {k for k in pools if k not in then or then[k].maximum.total != pools[k].maximum.total}
    steady = not any(_within(each, (*_CHOICES, "overrides")) for each in later)

    def is_loss(edit: Edit) -> bool:
        return _path(edit) in pools and edit.get("by", 0) > 0

    def adds_up(edit: Edit) -> bool:
        """A loss that is taken in full either way, from a pool that nothing else has resized."""
        both = pools.get(_path(edit)), then.get(_path(edit))
        return steady and is_loss(edit) and all(pool and _has_room(pool) for pool in both)

    only_pools = all(_path(edit) in pools and "by" in edit for edit in mine)
    for place, each in enumerate(later):
        theirs = _of_play(each)
        shared = [e for e in theirs if _path(e) in resized or _overlaps(e, mine)]
        if shared and not (only_pools and all(map(adds_up, shared))):
            yield place
        if not all(map(is_loss, mine)) and not all(map(is_loss, theirs)):
            yield place


def _by_replacing(
    now: Subject, without: Subject, edits: Edits, later: Sequence[Edits]
) -> Iterator[int]:
    """A value that has been set again, even if to the same."""
    replaced = [edit for edit in edits if "after" in edit]
    for place, each in enumerate(later):
        if any(_overlaps(edit, replaced) for edit in each):
            yield place


def _by_gear(now: Subject, without: Subject, edits: Edits, later: Sequence[Edits]) -> Iterator[int]:
    """Like things pile up and split, and what is equipped decides what else can be."""
    rows = {item.id: item.model_dump(mode="json") for item in now.character.owned}
    for edit in _within([edit for each in (edits, *later) for edit in each], ["items"]):
        if len(edit["path"]) == 2:
            rows[edit["path"][1]] = edit["before"] or edit["after"]

    def touched(some: Edits) -> set[str]:
        found = set()
        for edit in _within(some, ["items"]):
            row = rows.get("".join(edit["path"][1:2]), {})
            found.add(row.get("key") or (row.get("custom") or {}).get("name", ""))
            whole = len(edit["path"]) == 2 and row["equipped"]
            if whole or edit["path"][-1] in ("equipped", "slot"):
                found.add(_IN_USE)
        return found

    mine = touched([edit for edit in edits if edit not in _of_play(edits)])
    worn = touched(_of_play(edits))
    for place, each in enumerate(later):
        moved = touched([edit for edit in each if edit not in _of_play(each)])
        if mine & touched(each) or worn & moved:
            yield place


def _by_spending(
    now: Subject, without: Subject, edits: Edits, later: Sequence[Edits]
) -> Iterator[int]:
    """Something that could not have been paid for without it, whatever has come in since."""
    balance = without.character.state.money
    for place, each in enumerate(later):
        if balance < 0 and _money(each) < 0:
            yield place
        balance -= _money(each)


def _money(edits: Edits) -> int:
    return sum(edit["by"] for edit in edits if edit["path"] == _MONEY)


def _by_choosing(
    now: Subject, without: Subject, edits: Edits, later: Sequence[Edits]
) -> Iterator[int]:
    """The same for points: a choice that would have broken a rule until something later came."""
    choices = [(place, found) for place, e in enumerate(later) if (found := _within(e, _CHOICES))]
    if not (now.character.finished and _within(edits, _CHOICES)):
        return
    documents = [each.character.document() for each in (now, without)]
    for (_, newer), (place, _) in pairwise(choices):
        with suppress(Overtaken, ValidationError):
            documents = [reverse(each, newer) for each in documents]
            was, would_be = (Subject(now.game, now.rules, now.game.load(e)) for e in documents)
            if not would_be.audit.worse_than(was.audit):
                continue
        yield place


def in_the_way(now: Subject, without: Subject, edits: Edits, later: Sequence[Edits]) -> int | None:
    """The place in `later`, which is newest first, of a change that must be undone before.

    `without` is the character with the inverse of `edits` applied.
    """
    checks = _by_play, _by_replacing, _by_gear, _by_spending, _by_choosing
    places = (place for check in checks if later for place in check(now, without, edits, later))
    return next(places, None)
