"""Equipping, in any game: the game's audit says what fits together, and the rest is put away."""

from rulesets.core.action import Action, Answers, Told
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.gear import Carried, Item
from rulesets.core.inputs import choice
from rulesets.core.shape import fresh
from rulesets.core.sheet import numbers_in
from rulesets.core.subject import Subject
from rulesets.core.words import listed


def _equip(scratch: Subject, item_id: str, slot: str) -> list[str]:
    """Returns the names of what had to be put away."""
    game, rules, character = scratch.game, scratch.rules, scratch.character
    before, chosen = game.audit(rules, character), scratch.carried(item_id)
    slots = game.kit.slots(rules, character)
    others = [each for each in scratch.load if each.item.equipped and each.item.id != item_id]
    for each in others:
        each.item.equipped, each.item.slot = False, ""
    item = chosen.item
    if item.quantity > 1 and not chosen.gear.stacks:
        character.owned.append(fresh(item, quantity=item.quantity - 1, equipped=False, slot=""))
        item.quantity = 1
    item.equipped, item.slot = True, slot
    if problem := game.audit(rules, character).worse_than(before):
        raise Refusal(problem.message)

    def fits(each: Carried, place: str) -> bool:
        each.item.equipped, each.item.slot = True, place
        if game.audit(rules, character).worse_than(before):
            each.item.equipped, each.item.slot = False, ""
        return bool(each.item.equipped)

    # A new sword displaces the old sword rather than the shield, so its own kind goes back last.
    others.sort(key=lambda each: each.gear.kind == chosen.gear.kind)
    vacated = slots.get(item_id)
    return [
        each.name
        for each in others
        if not fits(each, slots[each.item.id]) and not (vacated and fits(each, vacated))
    ]


def changes(before: Subject, after: Subject) -> list[str]:
    """What a player would notice: "Dodge +1 → −9"."""
    old = {each.label: each for each in numbers_in(before.sheet.blocks)}
    noticed = []
    for value in {each.label: each for each in numbers_in(after.sheet.blocks)}.values():
        if value.label not in old or (value.roll and not old[value.label].roll):
            noticed.append(f"{value.label} {value.shown}")
        elif old[value.label].total != value.total:
            noticed.append(f"{value.label} {old[value.label].shown} → {value.shown}")
    warned = {each.key for each in before.audit.problems}
    return noticed + [p.message.rstrip(".") for p in after.audit.problems if p.key not in warned]


def _preview(subject: Subject, item_id: str, slot: str) -> str:
    trial = subject.scratch()
    put_away = _equip(trial, item_id, slot)
    effects = changes(subject.settled(), trial.settled())
    if put_away:
        effects.append(f"puts away {listed(put_away)}")
    return "; ".join(effects) or "changes no number"


def if_equipped(subject: Subject, item: Item) -> str:
    """What something not yet owned would change, in a sentence."""
    trial = subject.scratch()
    trial.character.items = [*trial.character.owned, item]
    slot = next(iter(subject.game.kit.ways(trial.carried(item.id).gear)), None)
    try:
        return "" if slot is None else f"If equipped: {_preview(trial, item.id, slot)}."
    except Refusal as refusal:
        return str(refusal)


def equip(scratch: Subject, item_id: str) -> Action:
    each = scratch.carried(item_id)
    ways = scratch.game.kit.ways(each.gear)
    now = scratch.game.kit.slots(scratch.rules, scratch.character).get(item_id)
    previews, reason = {}, f"{each.name} cannot be equipped{' another way' if ways else ''}."
    for slot in (slot for slot in ways if slot != now):
        try:
            previews[slot] = _preview(scratch, item_id, slot)
        except Refusal as refusal:
            reason = str(refusal)
    if not previews:
        raise Refusal(reason)

    def run(answers: Answers, dice: Dice) -> Told:
        put_away = _equip(scratch, item_id, answers["slot"])
        instead = f", putting away {listed(put_away)}" if put_away else ""
        return Told(f"Equipped {each.name} ({ways[answers['slot']].lower()}){instead}")

    how = choice("slot", "How", {slot: ways[slot] for slot in previews}, notes=previews)
    return Action(f"Equip {each.name}", "gear", run, [how], "Equip", each.gear.facts)


def unequip(scratch: Subject, item_id: str) -> Action:
    each = scratch.carried(item_id)

    def run(answers: Answers, dice: Dice) -> Told:
        was, each.item.equipped, each.item.slot = each.item.equipped, False, ""
        return Told(f"Put away {each.name}" if was else "")

    return Action(f"Put away {each.name}", "gear", run, verb="Put away")


ACTIONS = {"equip": equip, "unequip": unequip}
