"""What anyone may ask about a game."""

from rulesets.core.discovery import games
from rulesets.core.inputs import Input, inputs_of
from rulesets.core.ruleset import Example, Rules, Ruleset
from rulesets.core.subject import Subject
from tabletop.errors import or_not_found


def find_game(slug: str) -> Ruleset:
    return or_not_found(games().get(slug))


def examples(game: Ruleset) -> list[tuple[Example, Subject]]:
    return [
        (each, Subject(game, game.defaults, game.load(each.character))) for each in game.examples
    ]


def switches(rules: Rules) -> list[tuple[Input, Input]]:
    """Each switch as it is set, beside its default."""
    shape = type(rules.switches)
    return list(zip(inputs_of(shape, rules.switches), inputs_of(shape), strict=True))
