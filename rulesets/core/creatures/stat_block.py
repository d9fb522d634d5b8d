"""Writing a creature in one go, without the builder's steps."""

from collections.abc import Iterable, Sequence

from rulesets.core.action import Answers, found
from rulesets.core.builder import creation
from rulesets.core.changes import paths
from rulesets.core.changes.answers import checked
from rulesets.core.character import Character, Nature
from rulesets.core.creatures.bestiary import Creature, is_natural
from rulesets.core.creatures.emblems import EMBLEMS
from rulesets.core.gear import BARE_HANDS, Carried, Gear, Item
from rulesets.core.inputs import Input, choice, number, text
from rulesets.core.play.inventory import from_catalog, part_with
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.shape import MAX_MONEY
from rulesets.core.subject import Subject
from rulesets.core.words import title

STRENGTHS = {-2: "Much weaker", -1: "Weaker", 0: "As it is", 1: "Tougher", 2: "Much tougher"}
# The answer that keeps what it carries of a kind.
KEEP = "="


def blank(game: Ruleset, rules: Rules) -> Subject:
    subject = Subject.blank(game, rules)
    subject.character.npc, subject.character.items = True, []
    return subject


def _carried(subject: Subject, kind: str) -> Carried | None:
    of_kind = (e for e in subject.load if e.gear.kind == kind and not is_natural(e.item))
    return max(of_kind, key=lambda each: each.item.equipped, default=None)


def _gear_inputs(subject: Subject) -> Iterable[Input]:
    for kind in subject.game.gear_kinds:
        shop = subject.rules.shop.items()
        sold = {key: e.name for key, e in shop if e.kind == kind and key != BARE_HANDS}
        own = {KEEP: each.name} if (each := _carried(subject, kind)) else {}
        if kind != "item" and (sold or own):
            label = kind.replace("_", " ").capitalize()
            yield choice(f"gear_{kind}", label, own | {"": "None"} | sold, narrow=True)


def inputs(subject: Subject) -> list[Input]:
    character = subject.character
    nature = character.nature or Nature()
    emblems = {"": "The game's"} | {key: title(key) for key in EMBLEMS}
    currency = subject.currency[:1].upper() + subject.currency[1:]
    return [
        text("name", "Name", character.name, required=True),
        *found(subject.game.bestiary).numbers(subject.rules, character),
        *_gear_inputs(subject),
        number("money", currency, character.state.money, 0, MAX_MONEY),
        choice(
            "emblem", "Emblem", emblems, nature.emblem * (nature.emblem in EMBLEMS), narrow=True
        ),
        text("description", "Description", nature.description),
        text("habit", "Habit in a fight", nature.habit),
    ]


def _take_up(scratch: Subject, items: Iterable[Item]) -> None:
    """Each in turn is equipped, if the rules allow it beside the rest."""
    game, rules, character = scratch.game, scratch.rules, scratch.character
    for item in items:
        if game.kit.ways(scratch.carried(item.id).gear):
            before, item.equipped = game.audit(rules, character), True
            item.equipped = not game.audit(rules, character).worse_than(before)


def _hand(scratch: Subject, gear: Iterable[str | Gear]) -> list[Item]:
    game = scratch.game
    new = [from_catalog(scratch, e) if isinstance(e, str) else game.item(custom=e) for e in gear]
    # A fighter's first weapon is its usual one.
    scratch.character.items = [*new, *scratch.character.owned]
    return new


def _ready(scratch: Subject) -> Subject:
    return creation.finish(scratch.settled()).subject


def written(subject: Subject, answers: Answers, more: Sequence[str | Gear] = ()) -> Subject:
    """What the block does not show stays as it is."""
    scratch, wanted = subject.scratch(), list(more)
    character, had = scratch.character, {each.id for each in scratch.character.owned}
    character.name, character.state.money = answers["name"], answers["money"]
    nature = Nature.model_validate({key: answers[key] for key in Nature.model_fields})
    character.nature = None if nature == Nature() else nature
    found(subject.game.bestiary).write(subject.rules, character, answers)
    grown = [each for each in character.owned if each.id not in had]
    for kind in subject.game.gear_kinds:
        if (key := answers.get(f"gear_{kind}", KEEP)) != KEEP:
            if old := _carried(scratch, kind):
                part_with(scratch, old, old.item.quantity)
            wanted += [key] * bool(key)
    _take_up(scratch, [*_hand(scratch, wanted), *grown])
    return _ready(scratch)


def of(game: Ruleset, rules: Rules, creature: Creature, party: Sequence[Character] = ()) -> Subject:
    subject, own = blank(game, rules), creature._asdict()
    given = {key: own[key] for key in ("name", "money", *Nature.model_fields)}
    given |= {**creature.numbers, **found(game.bestiary).suit(party)}
    return written(subject, checked(inputs(subject), given), creature.gear)


def toughened(subject: Subject, steps: int) -> Subject:
    if not (steps and subject.game.bestiary):
        return subject
    scratch = subject.scratch()
    subject.game.bestiary.toughen(subject.rules, scratch.character, steps)
    return _ready(scratch)


def armed(subject: Subject) -> Subject:
    """A finished character that has no gear gets some to suit its skills."""
    bestiary, scratch = subject.game.bestiary, subject.scratch()
    if bestiary and not scratch.character.owned:
        gear = bestiary.arms(subject.rules, scratch.character)
        sold = [each for each in gear if not isinstance(each, str) or each in subject.rules.shop]
        _take_up(scratch, _hand(scratch, sold))
    return scratch.settled()


def unhurt(subject: Subject) -> Subject:
    """Of all that play has done to it, it keeps only its money and what its stat block shows."""
    scratch, bestiary, was = subject.scratch(), subject.game.bestiary, subject.character
    for gauge in (each for each in subject.gauges if each.path):
        paths.write(scratch.character, gauge.path, 0)
    scratch.character.state = type(was.state)(money=was.state.money)
    if bestiary:
        shown = {each.key: each.default for each in bestiary.numbers(subject.rules, was)}
        bestiary.write(subject.rules, scratch.character, shown)
    return scratch.settled()
