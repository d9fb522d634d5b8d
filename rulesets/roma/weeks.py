"""Weeks of rest, training and work between bouts. All the numbers are house."""

from rulesets.core.downtime import Downtime, Pursuit
from rulesets.core.words import count
from rulesets.roma.catalog import AVERAGE, DEAD, LIGHTLY_WOUNDED, TRACK, UNCONSCIOUS
from rulesets.roma.character import Character
from rulesets.roma.rules import Rules
from rulesets.roma.values import stat

POINTS_A_WEEK = 2
POINTS_PER_INTELLIGENCE = 2


def _intelligence(character: Character) -> int:
    return stat(character, "intelligence", character.state.wounds).total


def study_points(character: Character) -> int:
    above = _intelligence(character) - AVERAGE
    return 1 if above < 0 else POINTS_A_WEEK + POINTS_PER_INTELLIGENCE * above


def wages(character: Character) -> int:
    build = character.build
    return _intelligence(character) + max(0, build.rank("trading"), build.rank("crafting"))


def _pursuits(rules: Rules, character: Character) -> list[Pursuit]:
    wounds = character.state.wounds
    if wounds == DEAD:
        return []

    def training(key: str, label: str, points: str) -> Pursuit:
        fit = wounds <= LIGHTLY_WOUNDED
        return Pursuit(key, label, points if fit else "Too badly hurt", fit)

    mended = f"Mends to {TRACK[wounds - 1].label}" if wounds else "Nothing to mend"
    awake = wounds < UNCONSCIOUS
    return [
        Pursuit("rest", "Rest", mended, wounds > 0),
        training("combat", "Train for combat", count(POINTS_A_WEEK, "combat point")),
        training("study", "Train other skills", count(study_points(character), "non-combat point")),
        Pursuit("work", "Work", f"{wages(character)} gold" if awake else "Unconscious", awake),
    ]


def _spend(rules: Rules, character: Character, pursuit: str) -> dict[str, int]:
    state, awards = character.state, character.awards
    match pursuit:
        case "rest":
            state.wounds -= 1
            state.wounds_as_round_began = state.wounds
            return {"Wounds": -1}
        case "combat":
            awards.combat += POINTS_A_WEEK
            return {"Combat points": POINTS_A_WEEK}
        case "study":
            awards.noncombat += study_points(character)
            return {"Non-combat points": study_points(character)}
        case _:
            state.money += wages(character)
            return {"Gold": wages(character)}


DOWNTIME: Downtime[Rules, Character] = Downtime(
    title="Between bouts",
    period="week",
    pursuits=_pursuits,
    spend=_spend,
    help="Whoever has not chosen rests when hurt, and otherwise trains for combat. Lasting "
    "injuries stay until the GM lifts them. All these numbers are house.",
)
