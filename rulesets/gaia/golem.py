"""The Golem, whose wounds are kept on its summoner's sheet."""

from rulesets.gaia.character import Character

BUILD = {"bought": {"body": 6, "mind": 1, "health": 4}}
EMBUMENT = 3
HEALTH = 160


def golem_of(summoner: Character) -> Character | None:
    """At 0 Health it is gone."""
    if not summoner.state.effects.golem or summoner.state.golem_damage >= HEALTH:
        return None
    state = {"damage": summoner.state.golem_damage, "effects": {"embument": EMBUMENT}}
    return Character.model_validate(
        {"name": "Golem", "npc": True, "build": BUILD, "items": [], "state": state}
    )
