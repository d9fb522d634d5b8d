"""What a reporter does between stories."""

from rulesets.core.downtime import Downtime, Pursuit

from .character import Character
from .rules import Rules


def pursuits(rules: Rules, character: Character) -> list[Pursuit]:
    stressed = character.state.stress > 0
    return [
        Pursuit("sleep", "Sleep in", "Clears 1 Stress" if stressed else "No Stress", stressed),
        Pursuit("freelance", "Freelance", "1 byline"),
    ]


def spend(rules: Rules, character: Character, pursuit: str) -> dict[str, int]:
    if pursuit == "sleep":
        character.state.stress -= 1
        return {"Stress": -1}
    character.awards.bylines += 1
    return {"Bylines": 1}


DOWNTIME: Downtime[Rules, Character] = Downtime(
    title="Off the clock", period="weekend", pursuits=pursuits, spend=spend
)
