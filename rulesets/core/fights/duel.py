"""The odds of one attack between two characters who are in no fight."""

import math
from collections.abc import Mapping
from typing import Any

from rulesets.core.character import Character
from rulesets.core.errors import Refusal
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.attacking import strikes_of
from rulesets.core.fights.odds import Odds, odds_of
from rulesets.core.fights.state import Attack, Fight, Fighter
from rulesets.core.inputs import Input, choice
from rulesets.core.subject import Subject
from rulesets.core.words import did_you_mean, folded, listed, slug

_YES = dict.fromkeys(("true", "yes", "on", "1"), True)
_YES |= dict.fromkeys(("false", "no", "off", "0"), False)


def _unhurt(subject: Subject) -> Character:
    character = subject.scratch().character
    character.state = type(character.state)()
    return character


def _option(asked: Input, text: str) -> Any:
    wanted = slug(text)
    names = {value: slug(label) for value, label in asked.options.items()}
    matches = [
        *(value for value, label in asked.options.items() if folded(label) == folded(text)),
        *(value for value, name in names.items() if wanted in (slug(str(value)), name)),
        *(value for value, name in names.items() if name.startswith(f"{wanted}_")),
        *(value for value, name in names.items() if f"_{wanted}_" in f"{name}_"),
    ]
    if matches:
        return matches[0]
    if len(names) == 2 and 0 in names and wanted in _YES:
        return list(names)[_YES[wanted]]
    choices = listed(
        (
            slug(label) if len(str(value)) < 3 else str(value)
            for value, label in asked.options.items()
        ),
        "or",
    )
    raise Refusal(f"“{asked.key}” cannot be “{text}” here. It can be {choices}.")


def _answer(asked: Input, text: str) -> Any:
    match asked.kind:
        case "choice":
            return _option(asked, text)
        case "choices":
            return [_option(asked, each) for each in text.split(",")]
        case "flag" if slug(text) in _YES:
            return _YES[slug(text)]
        case "flag":
            raise Refusal(f"“{asked.key}” must be true or false.")
    try:
        value = math.ceil(float(text)) if asked.key == "distance" else int(text)
    except (ValueError, OverflowError):
        raise Refusal(f"“{asked.key}” must be a whole number.") from None
    if not asked.least <= value <= asked.most:
        raise Refusal(f"“{asked.key}” must be from {asked.least} to {asked.most}.")
    return value


def duel(attacker: Subject, defender: Subject, settings: Mapping[str, str]) -> tuple[Odds, str]:
    """The odds, under the attacker's rules, and a line that says what they are of."""
    game, combat = attacker.game, attacker.game.combat
    if defender.game is not game:
        raise Refusal(f"One character is from {game.name} and the other from {defender.game.name}.")
    fight = Fight(fighters=[Fighter(id=key, side=key) for key in "ab"], round=1)
    characters = {"a": _unhurt(attacker), "b": _unhurt(defender)}
    arena = Arena.of(game, attacker.rules, fight, characters)
    combat.plain_stance(arena["a"])
    settings = {slug(key): value for key, value in settings.items()}

    weapons = combat.weapons(arena["a"])
    with_ = choice("weapon", "", weapons)
    weapon = (
        _option(with_, settings["weapon"])
        if "weapon" in settings
        else combat.first_weapon(arena["a"])
    )
    how = choice("defense", "", combat.defenses(arena["b"], weapon))
    options = [*combat.options(arena["a"], weapon), *combat.defense_options(arena["b"])]
    inputs = {each.key: each for each in (with_, how, *options)}
    for key in sorted(settings.keys() - inputs.keys()):
        known = listed(sorted(inputs))
        raise Refusal(
            f"This attack has no option “{key}”.{did_you_mean(key, inputs)} It has {known}."
        )
    answers = {key: _answer(inputs[key], text) for key, text in settings.items()}
    defense = answers.get(
        "defense", combat.plain_defense if combat.plain_defense in how.options else how.default
    )
    attack = Attack(
        attacker="a", targets=["b"], weapon=weapon, answers=answers, defenses={"b": defense}
    )
    odds = odds_of(arena, attack)["b"]
    # An attack that could not be paid for is impossible, and has no odds.
    combat.pay(arena["a"], weapon, strikes_of(arena, attack)[0].answers)
    return odds, f"{arena['a'].name} ({weapons[weapon]}) against {arena['b'].name} ({odds.defense})"
