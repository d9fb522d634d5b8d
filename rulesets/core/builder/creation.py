"""Changes to a whole draft: "surprise me" and finishing."""

from collections.abc import Callable
from random import Random
from typing import Any

from rulesets.core.action import Told
from rulesets.core.audit import Audit, Problem
from rulesets.core.changes import paths
from rulesets.core.changes.outcome import Outcome, conclude
from rulesets.core.character import Character
from rulesets.core.errors import Refusal
from rulesets.core.play.inventory import own_copy
from rulesets.core.subject import Subject


def surprise(subject: Subject, random: Random) -> Outcome:
    if subject.character.finished:
        raise Refusal("Only a draft can be completed at random.")
    if broken := subject.audit.having("illegal"):
        raise Refusal(f"Surprise me keeps your choices, so fix this first. {broken[0].message}")
    scratch = subject.scratch()
    subject.game.surprise(subject.rules, scratch.character, random)
    if scratch.character == subject.character:
        raise Refusal("There is nothing left to fill in.")
    outcome = conclude(subject, scratch, "build", Told("Completed the draft at random"))
    if faults := outcome.subject.audit.faults:
        raise Refusal(f"Surprise me found no legal way to keep your choices. {faults[0].message}")
    return outcome


def finish(subject: Subject) -> Outcome:
    """Commit the build: a draft's first, or what a finished character has added since."""
    if faults := subject.audit.faults:
        raise Refusal(f"Not ready yet. {faults[0].message}")
    scratch = subject.scratch()
    character = scratch.character
    if character.committed == character.build:
        return Outcome(subject, "build", Told(""))
    character.committed = character.build
    if subject.character.finished:
        return conclude(subject, scratch, "note", Told("Committed the new choices"))
    if character.items is None:
        character.items = []
        subject.game.outfit(subject.rules, character)
    else:
        # As the draft showed them, where the starting gear follows the choices.
        character.items = [each.item.model_copy(deep=True) for each in subject.load]
    had = {(item.id, item.key) for item in subject.character.owned}
    for item in character.owned:
        if (item.id, item.key) not in had:
            item.custom = item.custom or own_copy(scratch, item.key)
    return conclude(subject, scratch, "finish", Told("Finished the character"))


def misfits(subject: Subject) -> list[Problem]:
    """What only a file can bring, and no step of the builder can put right."""
    broken = subject.audit.having("illegal")
    return [each for each in broken if each.code == "unknown" or each.field.startswith("items")]


def set_aside(subject: Subject) -> Outcome:
    """Drops what the game lacks, keeps an unknown item as a plain one, and puts gear away."""
    found, scratch = misfits(subject), subject.scratch()
    character = scratch.character
    for each in scratch.load:
        if not each.item.custom and each.item.key not in subject.rules.gear:
            each.item.custom, each.item.key, each.item.equipped = each.gear, "", False
        if any(problem.code != "unknown" for problem in found):
            each.item.equipped, each.item.slot = False, ""
    for problem in found:
        above, _, key = problem.field.rpartition(".")
        holder = (
            paths.read(character, above) if problem.code == "unknown" and above != "items" else None
        )
        if isinstance(holder, dict):
            holder.pop(key, None)
        elif isinstance(holder, list):
            holder[:] = [each for each in holder if getattr(each, "stat", each) != key]
        elif holder:
            paths.write(character, above, "")
    if subject.character.committed == subject.character.build:
        character.committed = character.build
    text = "Set aside what does not fit. " + " ".join(each.message for each in found[:10])
    return conclude(subject, scratch, "build", Told(text if found else ""))


def reopen(subject: Subject, text: str) -> Outcome:
    """Make it a draft again. Starting gear that is still untouched goes back, to be chosen anew."""
    scratch, new = subject.scratch(), subject.scratch()
    character = scratch.character
    new.character.items, new.character.state.money = [], 0
    subject.game.outfit(subject.rules, new.character)
    if new.character == character:
        character.items, character.state.money = None, 0
    for given in new.character.owned:
        # Starting gear is known by its id, which a character from a file may not have kept.
        alike = [item for item in character.owned if item.key == given.key]
        if alike and all(item.id != given.id for item in character.owned):
            alike[0].id = given.id
    character.committed = None
    return conclude(subject, scratch, "approval", Told(text))


def try_choice(audit: Callable[[], Audit], character: Character, path: str, value: Any) -> bool:
    """Store `value` if that breaks no rule. For a game's `surprise`."""
    before = paths.read(character, path)
    paths.write(character, path, value)
    found = audit()
    if found.status != "illegal" and all(budget.left >= 0 for budget in found.budgets.values()):
        return True
    if before is None:
        above, _, key = path.rpartition(".")
        del paths.read(character, above)[key]
    else:
        paths.write(character, path, before)
    return False
