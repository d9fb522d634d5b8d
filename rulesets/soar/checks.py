"""The game's one mechanic."""

from rulesets.soar.rules import Rules

GREATEST_HANDICAP = 5
SUCCEEDS_ON = 5
DIE = 10


def handicap(rules: Rules, mine: int, against: int) -> int:
    gap = mine - against
    half = gap // 2 if gap >= 0 or rules.switches.rounding == "down" else -(-gap // 2)
    return max(-GREATEST_HANDICAP, min(GREATEST_HANDICAP, half))


def roll_needed(handicap: int) -> int:
    """The lowest d10 that succeeds. At 0 no roll is needed."""
    return SUCCEEDS_ON - handicap
