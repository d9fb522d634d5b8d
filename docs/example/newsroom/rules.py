"""The game's tables, and the switch that a GM can set."""

from pydantic import Field

from rulesets.core import ruleset
from rulesets.core.shape import Shape
from rulesets.core.sheet import Stage

APPROACHES = {
    "charm": "Getting people to talk.",
    "legwork": "Being there first, and finding the file.",
    "nerve": "Asking the question, and standing your ground.",
    "wits": "Spotting the lie.",
}
BEATS = {
    "business": "Banks, docks and boardrooms.",
    "crime": "Precincts, courts and the morgue.",
    "politics": "City hall, and who paid for it.",
    "sport": "The track, the ring and the bookmakers.",
}

SMALLEST_DIE = 4
SIDES_A_STEP = 2
MAX_STEPS = 4
ALL_STEPS = MAX_STEPS * len(APPROACHES)
BYLINES_A_STEP = 2
BEAT_DIE = 6
STARTING_DOLLARS = 40

# By the lowest face that earns each.
RESULTS = {1: "Dead end", 4: "Lead", 8: "Scoop"}

# Each Stress moves a reporter one stage along.
COMPOSURE = (
    Stage("Cool"),
    Stage("Tense"),
    Stage("Rattled", "dice a step down"),
    Stage("Frayed", "dice a step down"),
    Stage("Burnt out", "cannot argue"),
)
RATTLED = 2
BURNT_OUT = len(COMPOSURE) - 1


class Switches(Shape):
    starting_steps: int = Field(
        default=6,
        ge=0,
        le=ALL_STEPS,
        title="Starting steps",
        description="What a new reporter has to spend on bigger dice.",
    )


Rules = ruleset.Rules[Switches]
