"""The rolls that a GM can ask for."""

from collections.abc import Sequence
from fractions import Fraction

from rulesets.core.action import Answers, found
from rulesets.core.inputs import number
from rulesets.core.ruleset import Attempt, Tests
from rulesets.core.words import name_key, title
from rulesets.soar.catalog import STATS
from rulesets.soar.character import Character
from rulesets.soar.checks import DIE, handicap, roll_needed
from rulesets.soar.rolls import USUAL_DIFFICULTY
from rulesets.soar.rules import Rules
from rulesets.soar.values import governing, named_skills, skill_check, values


def _offered(rules: Rules, party: Sequence[Character]) -> dict[str, str]:
    """A skill's key begins with the stat with which anyone else tries it, untrained."""
    skills: dict[str, tuple[str, str]] = {}
    for character in party:
        for _, skill, _, _ in named_skills(character):
            for stat in (each for each in skill.stats if each in STATS):
                skills.setdefault(name_key(skill.name), (stat, skill.called("Skill")))
    trained = {f"{stat}.{key}": name for key, (stat, name) in sorted(skills.items())}
    return {key: title(key) for key in STATS} | trained


def _attempt(rules: Rules, character: Character, test: str, answers: Answers) -> Attempt:
    (stat, _, wanted), numbers = test.partition("."), values(rules, character)
    trained = [
        skill_check(rules, character, stats[0], skill, level, key)
        for key, skill, level, _ in named_skills(character)
        if wanted and name_key(skill.name) == wanted and (stats := governing(numbers, skill))
    ]
    best = max(trained or [found(numbers[stat] if stat in STATS else None)], key=lambda e: e.total)
    needed = roll_needed(handicap(rules, best.total, answers["against"]))
    return Attempt(best.roll, Fraction(DIE + 1 - max(1, needed), DIE))


TESTS: Tests[Rules, Character] = Tests(
    [number("against", "Difficulty", USUAL_DIFFICULTY, help="Or the opponent's own number.")],
    _offered,
    _attempt,
)
