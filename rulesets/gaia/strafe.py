"""Sharing the bolts of a Bolt Strafe among its targets."""

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, number
from rulesets.gaia.blows import SPELL, Combatant

STRAFE = SPELL + "bolt_strafe"


def inputs(weapon: str, targets: list[Combatant]) -> list[Input]:
    return [
        number(
            f"bolts_{each.id}",
            f"Bolts at {each.character.title}",
            least=1,
            required=False,
            help="Empty for an even share of the rest.",
        )
        for each in targets
        if weapon == STRAFE
    ]


def share(bolts: int, targets: list[Combatant], answers: Answers) -> list[int]:
    """Targets given no number split the rest, and the first of them take what is left over."""
    named: list[int] = [answers.get(f"bolts_{each.id}") or 0 for each in targets]
    rest, others = bolts - sum(named), named.count(0)
    if rest < others or (rest and not others):
        raise Refusal(f"Share out exactly {bolts} bolts, at least one to each target.")
    even = (rest // others + (n < rest % others) for n in range(others))
    return [each or next(even) for each in named]
