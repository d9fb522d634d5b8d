"""Whether reversing a change would leave things as if it had never happened.

Its inverse is right only while nothing since has clamped, reset or spent what it changed. A rest
that found nothing to restore left no edit, so some changes are in the way without overlapping.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from pydantic import ValidationError

from rulesets.core.changes import paths
from rulesets.core.changes.edits import Edit, Overtaken, reverse
from rulesets.core.gear import Item
from rulesets.core.sheet import SPEND, Pool
from rulesets.core.subject import Subject

Edits = Sequence[Edit]
_CHOICES = ("build", "awards")


def _path(edit: Edit) -> str:
    return ".".join(edit["path"])


def overlap(one: Sequence[str], other: Sequence[str]) -> bool:
    return all(mine == theirs for mine, theirs in zip(one, other, strict=False))


def _is_balance(edit: Edit) -> bool:
    """Never clamped: what cannot be paid is refused."""
    path = edit["path"]
    return "by" in edit and (path == ["state", "money"] or path[::2] == ["items", "quantity"])


def _of_play(edits: Edits) -> list[Edit]:
    """Those of pools, tracks, spells in force and wear. Rows, such as conditions, stand alone."""
    return [
        edit
        for edit in edits
        if not _is_balance(edit)
        and not any(isinstance(edit.get(side), dict) for side in ("before", "after"))
        and (
            edit["path"][0] == "state"
            or (edit["path"][0] == "items" and edit["path"][-1] not in Item.model_fields)
        )
        and edit["path"] != ["items"]
    ]


def _within(edits: Edits, places: Iterable[str]) -> list[Edit]:
    return [edit for edit in edits if edit["path"][0] in places]


def _by_play(subject: Subject, edits: Edits, later: Sequence[Edits]) -> int | None:
    mine = _of_play(edits)
    pools = {each.path: each for each in subject.gauges if isinstance(each, Pool)} if mine else {}

    def is_loss(edit: Edit) -> bool:
        return _path(edit) in pools and edit.get("by", 0) > 0

    def adds_up(edit: Edit) -> bool:
        """A loss that was taken in full, from a pool whose size has stayed the same."""
        pool = pools.get(_path(edit))
        return bool(pool and is_loss(edit) and (pool.current or pool.verbs == SPEND)) and steady

    only_pools = all(_path(edit) in pools and "by" in edit for edit in mine)
    only_losses = all(map(is_loss, mine))
    steady = not any(_within(each, (*_CHOICES, "overrides")) for each in later)
    for place, each in enumerate(later if mine else ()):
        theirs = _of_play(each)
        shared = [e for e in theirs if any(overlap(e["path"], m["path"]) for m in mine)]
        if shared and not (only_pools and all(map(adds_up, shared))):
            return place
        if not only_losses and not all(map(is_loss, theirs)):
            return place
    return None


def _by_spending(subject: Subject, edits: Edits, later: Sequence[Edits]) -> int | None:
    """Something that could not have been paid for without it, whatever has come in since."""
    for gain in (edit for edit in edits if _is_balance(edit) and edit["by"] > 0):
        balance = 0
        with suppress(TypeError):
            balance = paths.read(subject.character, _path(gain))
        for place, each in enumerate(later):
            moved = sum(edit.get("by", 0) for edit in each if edit["path"] == gain["path"])
            if moved < 0 and balance < gain["by"]:
                return place
            balance -= moved
    return None


def _by_choosing(subject: Subject, edits: Edits, later: Sequence[Edits]) -> int | None:
    """The same for points: a choice that only an award since would cover."""
    choices = [(place, found) for place, e in enumerate(later) if (found := _within(e, _CHOICES))]
    if not (subject.character.finished and _within(edits, _CHOICES) and choices[1:]):
        return None
    game, document, covered = subject.game, subject.character.document(), False
    with suppress(Overtaken, ValidationError):
        for place, each in choices:
            if covered and _within(each, ["build"]):
                then, without = (
                    Subject(game, subject.rules, game.load(state)).audit
                    for state in (document, reverse(document, _within(edits, _CHOICES)))
                )
                if without.worse_than(then):
                    return place
            covered, document = True, reverse(document, each)
    return None


def in_the_way(subject: Subject, edits: Edits, later: Sequence[Edits]) -> int | None:
    """The place in `later`, which is newest first, of a change that must be undone before."""
    found = (check(subject, edits, later) for check in (_by_play, _by_spending, _by_choosing))
    return next((place for place in found if place is not None), None)
