"""Actions that every game has: pools, tracks, conditions, numbers set by hand, and free rolls."""

from rulesets.core.action import REASON, Action, Answers, Told, found
from rulesets.core.changes import paths
from rulesets.core.character import Override
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, number, text
from rulesets.core.play.free_rolls import free
from rulesets.core.shape import Named
from rulesets.core.sheet import SPEND, Pool, Track, numbers_in
from rulesets.core.subject import Subject
from rulesets.core.words import minus


def pool(scratch: Subject, path: str) -> Action:
    pools = (each for each in scratch.gauges if isinstance(each, Pool))
    pool = found(next((each for each in pools if each.path == path), None))
    most, now = max(0, pool.maximum.total), pool.current

    def run(answers: Answers, dice: Dice) -> Told:
        amount, down = answers["amount"] or 1, answers["direction"] == "down"
        if down and amount > now and (pool.verbs == SPEND or not now):
            raise Refusal(f"{pool.label} is at {now}.")
        if not down and now == most:
            raise Refusal(f"{pool.label} is already full.")
        after = max(0, now - amount) if down else min(most, now + amount)
        paths.write(scratch.character, path, most - after)
        return Told(
            f"{pool.verbs[not down]} {amount}: {pool.label} {now} → {after}",
            needs_consent=not down and pool.verbs != SPEND,
            between_fights=not down and pool.verbs == SPEND,
        )

    directions = {key: verb for key, verb in zip(("down", "up"), pool.verbs, strict=True) if verb}
    amount = number("amount", "Amount", 1, least=1, required=False)
    return Action(
        pool.label, "play", run, [choice("direction", "Change", directions), amount, REASON]
    )


def track(scratch: Subject, path: str) -> Action:
    tracks = (each for each in scratch.gauges if isinstance(each, Track))
    track = found(next((each for each in tracks if each.path == path), None))
    stages = dict(enumerate(stage.label for stage in track.stages))

    def run(answers: Answers, dice: Dice) -> Told:
        paths.write(scratch.character, path, answers["stage"])
        moved = f"{track.label}: {stages[track.position]} → {stages[answers['stage']]}"
        return Told("" if answers["stage"] == track.position else moved)

    return Action(
        track.label, "play", run, [choice("stage", "Now", stages, track.position), REASON]
    )


def condition(scratch: Subject, target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        scratch.character.state.conditions.append(Named(name=answers["name"]))
        return Told(f"Condition: {answers['name']}")

    name = text(
        "name", "Condition", help="Anything: prone, poisoned, cursed until dawn.", required=True
    )
    return Action("Add a condition", "play", run, [name], "Add")


def clear(scratch: Subject, row_id: str) -> Action:
    conditions = scratch.character.state.conditions
    ended = found(next((each for each in conditions if each.id == row_id), None))

    def run(answers: Answers, dice: Dice) -> Told:
        conditions.remove(ended)
        return Told(f"Condition ended: {ended.name}")

    return Action(f"End {ended.name}", "play", run, verb="End it")


def override(scratch: Subject, key: str) -> Action:
    numbers = {each.key: each for each in numbers_in(scratch.sheet.blocks)} | scratch.values
    value, overrides = found(numbers.get(key)), scratch.character.overrides

    def run(answers: Answers, dice: Dice) -> Told:
        if answers["value"] is None:
            return Told(
                f"{value.label} follows the rules again" if overrides.pop(key, None) else ""
            )
        if not answers["reason"]:
            raise Refusal("Give a reason. It shows on the sheet.")
        overrides[key] = Override(value=answers["value"], reason=answers["reason"])
        return Told(f"Set {value.label} to {minus(str(answers['value']))} by hand")

    now = overrides.get(key)
    inputs = [
        number(
            "value", value.label, value.total, required=False, help="Empty it to follow the rules."
        ),
        text("reason", "Reason", now.reason if now else "", help="Shown on the sheet."),
    ]
    return Action(f"Set {value.label} by hand", "award", run, inputs, about=value, gm=True)


ACTIONS = {
    "pool": pool,
    "track": track,
    "condition": condition,
    "clear": clear,
    "override": override,
    "free": free,
}
