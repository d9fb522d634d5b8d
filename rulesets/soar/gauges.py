"""Hit Points, Wounds and the three energies."""

from rulesets.core.sheet import DAMAGE, Pool, Track
from rulesets.core.values import Value
from rulesets.soar.catalog import ENERGIES
from rulesets.soar.character import Character
from rulesets.soar.rules import Rules


def gauges(rules: Rules, character: Character, found: dict[str, Value]) -> list[Pool | Track]:
    state = character.state
    down = "Down (house)" if state.damage >= found["hit_points"].total else ""
    taken = f"{state.wounds} taken" if state.wounds else ""
    energies = [
        Pool(f"state.{key}_spent", found[f"{key}_energy"], getattr(state, f"{key}_spent"))
        for key in ENERGIES
    ]
    return [
        Pool("state.damage", found["hit_points"], state.damage, down, DAMAGE),
        Pool("state.wounds", found["wounds"], state.wounds, taken, ("Wound", "Mend")),
        *energies,
    ]
