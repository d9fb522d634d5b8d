"""Everything that can be done in play, and the one award."""

from rulesets.core.action import Action, award
from rulesets.core.sheet import Button, Hint, Section
from rulesets.core.words import count
from rulesets.gaia import casting, harm, rolls, upkeep
from rulesets.gaia.character import Character
from rulesets.gaia.rules import Rules


def points(rules: Rules, character: Character, target: str) -> Action:
    def give(amount: int) -> None:
        character.awards.points += amount

    return award("Award points", lambda amount: count(amount, "point"), give)


def awards(rules: Rules) -> list[Button]:
    return [Button("points", "Award points", gm=True)]


def advancement(rules: Rules, character: Character) -> list[Section]:
    hint = Hint("Awarded points are spent at the same prices as at creation.", house=True)
    buttons = [*awards(rules), Button("gain", "Award gold", gm=True)]
    return [Section("awards", "Awards", [hint], buttons=buttons)]


ACTIONS = {
    each.__name__: each
    for each in (
        points,
        rolls.roll,
        rolls.attack,
        harm.hit,
        casting.cast,
        casting.dismiss,
        casting.rest,
        upkeep.fire,
        upkeep.reload,
        upkeep.repair,
    )
}
