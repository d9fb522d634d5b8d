"""The creation rules. There is no point budget unless the GM sets a limit."""

from collections.abc import Iterator

from rulesets.core.audit import Audit, Problem, illegal, unfinished, unknown_keys
from rulesets.core.words import title
from rulesets.srpg import equipment
from rulesets.srpg.catalog import CHARACTERISTICS, HIGHEST
from rulesets.srpg.character import Character
from rulesets.srpg.rules import Rules


def total_at_creation(character: Character) -> int:
    return sum(character.build.characteristics.get(key, 0) for key in CHARACTERISTICS)


def point_limit(rules: Rules) -> int | None:
    limit = rules.switches.point_limit
    return None if limit is None else max(0, limit)


def audit(rules: Rules, character: Character) -> Audit:
    problems = [
        *_characteristics(rules, character),
        *_abilities(character),
        *equipment.problems(rules, character),
    ]
    return Audit({}, problems)


def _characteristics(rules: Rules, character: Character) -> Iterator[Problem]:
    path, chosen = "build.characteristics", character.build.characteristics
    awarded = character.awards.characteristics
    yield from unknown_keys(path, "characteristic", chosen, CHARACTERISTICS)
    yield from unknown_keys("awards.characteristics", "characteristic", awarded, CHARACTERISTICS)
    for key in CHARACTERISTICS:
        if key not in chosen:
            yield unfinished("missing", f"{path}.{key}", f"Set {title(key)}.")
            continue
        for score in (chosen[key], character.score(key)):
            if not 0 <= score <= HIGHEST:
                message = f"{title(key)} must be between 0 and 10, not {score}."
                yield illegal("range", f"{path}.{key}", message, abs(score))
                break
    limit, total = point_limit(rules), total_at_creation(character)
    if limit is not None and total > limit:
        message = f"The characteristics total {total}, but the limit is {limit}."
        yield illegal("point_limit", path, message, total - limit)


def _abilities(character: Character) -> Iterator[Problem]:
    for ability in character.build.abilities:
        path = f"build.abilities.{ability.id}"
        if not ability.name.strip():
            yield unfinished("missing", f"{path}.name", "Name the ability.")
        if not 0 < abs(ability.level) <= HIGHEST:
            name = ability.called("An ability")
            message = (
                f"{name} needs a level from 1 to 10, positive or negative, not {ability.level}."
            )
            yield illegal("range", f"{path}.level", message)
