"""What a GM does to a character, in the same words for any game, so it can be done to several."""

from rulesets.core.action import REASON, Action, Answers, Told, found
from rulesets.core.changes import paths
from rulesets.core.character import Waiver
from rulesets.core.dice import Dice
from rulesets.core.inputs import choice, choices, number, text
from rulesets.core.play.inventory import QUANTITY, from_catalog, receive, some
from rulesets.core.sheet import Pool, Track
from rulesets.core.subject import Subject
from rulesets.core.words import count


def move(scratch: Subject, gauge: Pool | Track, lost: int) -> str:
    """Moves a gauge by `lost`, as far as it goes, and says from what to what."""
    if isinstance(gauge, Track):
        position = gauge.after(lost)
        paths.write(scratch.character, gauge.path, position)
        before, after = gauge.stages[gauge.position].label, gauge.stages[position].label
        return "" if position == gauge.position else f"{before} → {after}"
    most = max(0, gauge.maximum.total)
    left = max(0, min(most, gauge.current - lost))
    if left != gauge.current:
        paths.write(scratch.character, gauge.path, most - left)
    return "" if left == gauge.current else f"{gauge.label} {gauge.current} → {left}"


def _harm(scratch: Subject, verb: str, sign: int) -> Action:
    gauge = scratch.gauges[0]

    def run(answers: Answers, dice: Dice) -> Told:
        moved = move(scratch, gauge, sign * answers["amount"])
        amount = count(answers["amount"], "step") if isinstance(gauge, Track) else answers["amount"]
        return Told(moved and f"{verb} {amount}: {moved}")

    amount = number(
        "amount", "Steps on the track" if isinstance(gauge, Track) else gauge.label, least=1
    )
    return Action(verb, "play", run, [amount, REASON], verb, gm=True)


def hurt(scratch: Subject, target: str) -> Action:
    return _harm(scratch, "Damage", 1)


def heal(scratch: Subject, target: str) -> Action:
    return _harm(scratch, "Heal", -1)


def rest(scratch: Subject, target: str) -> Action:
    """For a game that has no rule of its own."""
    gauges = {each.path: each for each in scratch.gauges}

    def run(answers: Answers, dice: Dice) -> Told:
        moves = []
        for gauge in map(gauges.__getitem__, answers["restore"]):
            if isinstance(gauge, Pool):
                moves.append(move(scratch, gauge, -gauge.maximum.total))
            elif gauge.current or not gauge.fatal:
                moves.append(move(scratch, gauge, -gauge.position))
        restored = ", ".join(filter(None, moves))
        return Told(restored and f"Rested: {restored}")

    labels = {path: gauge.label for path, gauge in gauges.items()}
    inputs = [choices("restore", "Restore in full", labels, list(labels), required=True), REASON]
    help_ = "The game has no rule for rest, so it is your call."
    if any(isinstance(gauge, Track) and gauge.fatal for gauge in gauges.values()):
        help_ += " The dead stay dead."
    return Action("Rest", "play", run, inputs, "Rest", help_, gm=True)


def bestow(scratch: Subject, target: str) -> Action:
    shop = found(scratch.rules.shop or None)

    def run(answers: Answers, dice: Dice) -> Told:
        key, quantity = answers["item"], answers["quantity"]
        receive(scratch, from_catalog(scratch, key, quantity), shop[key])
        return Told(f"Received {some(quantity, shop[key])}")

    names = dict(sorted(((key, gear.name) for key, gear in shop.items()), key=lambda each: each[1]))
    inputs = [choice("item", "Item", names), QUANTITY, REASON]
    return Action("Award an item", "award", run, inputs, "Award", gm=True)


def waive(scratch: Subject, target: str) -> Action:
    faults = found({each.key: each for each in scratch.audit.faults} or None)

    def run(answers: Answers, dice: Dice) -> Told:
        problem, waivers = faults[answers["problem"]], scratch.character.waivers
        waivers[:] = [each for each in waivers if each.problem != problem.key]
        waivers.append(Waiver(problem=problem.key, size=problem.size, reason=answers["reason"]))
        return Told(f"Waived: {problem.message}")

    names = dict.fromkeys(faults, "Waive")
    inputs = [
        choice("problem", "Problem", names, notes={k: each.message for k, each in faults.items()}),
        text("reason", "Reason", help="Shown on the sheet.", required=True),
    ]
    help_ = "It stops counting, for as long as it gets no worse."
    return Action("Waive a problem", "award", run, inputs, "Waive it", help_, gm=True)


ACTIONS = {each.__name__: each for each in (hurt, heal, rest, bestow, waive)}
