"""A player who clicks at random, under a GM who sets switches at random."""

from typing import Literal, get_args, get_origin

from rulesets.core.builder.clicking import Click
from rulesets.core.fields import Pick, Rows, Stepper, Text, walk

TEXTS = ["", " ", "Ada", "1d8", "Ωμέγα"]


def sensible_switches(game, random):
    """Any setting, and numbers from half to twice the usual."""
    switches = {}
    for key, info in type(game.defaults.switches).model_fields.items():
        usual = getattr(game.defaults.switches, key)
        if get_origin(info.annotation) is Literal:
            switches[key] = random.choice(get_args(info.annotation))
        elif isinstance(usual, bool):
            switches[key] = random.choice([True, False])
        elif isinstance(usual, int):
            switches[key] = random.randint(usual // 2, usual * 2)
        elif usual is None:
            switches[key] = random.choice([None, random.randint(0, 60)])
    return switches


def offered(step, field):
    match field:
        case Stepper():
            moves = {"raise": field.barred_up, "lower": field.barred_down}
            return [Click(step, verb, field.path) for verb, barred in moves.items() if not barred]
        case Pick():
            takes = [o for o in field.options if not o.barred and (o.repeats or not o.taken)]
            drops = [o for o in field.options if o.taken and not o.locked]
            return [
                *(Click(step, "take", field.path, option.key) for option in takes),
                *(Click(step, "drop", field.path, option.key) for option in drops),
            ]
        case Rows(complete=False):
            keys = [] if field.barred else ["", *(idea.key for idea in field.ideas[:2])]
            return [
                *(Click(step, "add", field.path, key) for key in keys),
                *(
                    Click(step, "remove", field.path, card.id)
                    for card in field.cards
                    if not card.locked
                ),
            ]
        case Text(locked=""):
            return [Click(step, "write", field.path, text, field.value) for text in TEXTS]
    return []


def any_click(subject, random):
    for step in random.sample(list(subject.steps.values()), len(subject.steps)):
        every = (offered(step.key, field) for field in walk(subject.fields(step)))
        if choices := [each for each in every if each]:
            return random.choice(random.choice(choices))
    raise AssertionError("Nothing can be clicked.")
