"""The wound track and action points."""

from rulesets.core.sheet import Button, Pool, Track
from rulesets.core.values import Value
from rulesets.core.words import dotted
from rulesets.roma.catalog import TRACK
from rulesets.roma.character import Character
from rulesets.roma.rules import Rules
from rulesets.roma.values import action_points, stat


def wound_track(character: Character) -> Track:
    return Track("state.wounds", "Wounds", TRACK, character.state.wounds, fatal=True)


def action_pool(rules: Rules, character: Character, found: dict[str, Value]) -> Pool:
    state, next_round = character.state, found["action_points"]
    this_round = next_round
    if state.wounds_as_round_began not in (None, state.wounds):
        dexterity = stat(character, "dexterity", state.wounds_as_round_began or 0)
        this_round = action_points(rules, character, dexterity.total)
    note = "" if this_round.total == next_round.total else f"{next_round.total} from next round"
    refresh = [Button("new_round", "New round", instant=True)]
    return Pool(
        "state.action_points_spent", this_round, state.action_points_spent, note, buttons=refresh
    )


def gauges(rules: Rules, character: Character, found: dict[str, Value]) -> list[Pool | Track]:
    return [wound_track(character), action_pool(rules, character, found)]


def afflictions(rules: Rules, character: Character) -> list[str]:
    return [dotted(each.called("Injury"), each.effect) for each in character.state.injuries]
