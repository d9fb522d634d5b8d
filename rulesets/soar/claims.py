"""What a level-up has made due, and the rules about when."""

from rulesets.soar.catalog import ability_levels, skills_due
from rulesets.soar.character import Build, Character
from rulesets.soar.rules import Rules

EXCHANGE_EVERY = 5


def skills_waiting(build: Build) -> int:
    return max(0, skills_due(build.level) - len(build.skills))


def abilities_waiting(build: Build) -> list[int]:
    """The level of each ability not yet claimed."""
    claimed = {ability.gained_at for ability in build.abilities}
    due = ability_levels(build.level)
    open_ = [level for level in due if level not in claimed]
    # A file need not say which ability came when; those count from the lowest level up.
    return open_[len(open_) - max(0, len(due) - len(build.abilities)) :]


def exchanges_waiting(build: Build) -> list[int]:
    fifth_levels = range(EXCHANGE_EVERY, build.level + 1, EXCHANGE_EVERY)
    return [level for level in fifth_levels if level not in build.exchanged_at]


def started_a_sub_profession(build: Build) -> bool:
    return any(each.started_at == build.level for each in build.professions[1:])


def raised_the_main_profession(build: Build) -> bool:
    before = build.main_level_at_level_up
    return before is not None and build.professions[0].level > before


def why_no_sub_profession(build: Build) -> str:
    if build.level < 2:
        return "can only be started at a level-up"
    if started_a_sub_profession(build):
        return "has to wait for the next level-up"
    if raised_the_main_profession(build):
        return "replaces raising the main one, which you did at this level-up"
    return ""


def consents(rules: Rules, character: Character) -> dict[str, str]:
    build = character.build
    subs = {each.id: f"The sub-profession {each.name}".strip() for each in build.professions[1:]}
    return subs | {f"retrained_{each.at}": f"Retraining {each.name}" for each in build.retrained}
