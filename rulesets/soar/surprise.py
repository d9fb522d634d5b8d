"""Starting a draft, and completing one at random with stats that suit its skills."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from rulesets.core.shape import Named, fresh
from rulesets.soar import own_dice
from rulesets.soar.catalog import LEAST_STAT, SKILLS_IN_A_PROFESSION, STATS
from rulesets.soar.character import Build, Character, ProfessionSkill
from rulesets.soar.rules import Rules
from rulesets.soar.step_skills import begin_profession

NAMES = (
    "Ash", "Briar", "Cato", "Dara", "Edda", "Finch", "Halden", "Ione", "Jory", "Kestrel", "Lark",
    "Marlo", "Nell", "Pike", "Rook", "Sorrel",
)  # fmt: skip

NamedT = TypeVar("NamedT", bound=Named)


def begin(rules: Rules, character: Character) -> None:
    """One point below the average, so that there is something to spend straight away."""
    start = min(rules.switches.stat_points // len(STATS) - 1, rules.switches.stat_maximum)
    character.build.stats = dict.fromkeys(STATS, max(LEAST_STAT, start))


def surprise(rules: Rules, character: Character, random: Random) -> None:
    build, ideas = character.build, rules.ideas
    character.name = character.name.strip() or random.choice(NAMES)

    def idea(among: Mapping[str, NamedT]) -> NamedT:
        taken = {skill.name for skill, _ in build.every_skill} | {each.name for each in build.flaws}
        unused = [each for each in among.values() if each.name not in taken]
        return random.choice(unused or list(among.values()))

    build.professions = build.professions or [begin_profession(idea(ideas.professions), None)]
    build.skills = build.skills or [fresh(idea(ideas.skills))]
    build.abilities = build.abilities or [fresh(idea(ideas.abilities), gained_at=1)]
    build.flaws = build.flaws or [fresh(idea(ideas.flaws))]

    for profession in build.professions:
        model = idea(ideas.professions)
        missing = SKILLS_IN_A_PROFESSION - len(profession.skills)
        profession.skills += [ProfessionSkill() for _ in range(missing)]
        profession.name = profession.called(model.name)
        for skill, suggested in zip(profession.skills, model.skills, strict=False):
            skill.name, skill.stats = (
                skill.called(suggested.name),
                skill.stats or [*suggested.stats],
            )
    for own in build.skills:
        other = idea(ideas.skills)
        own.name, own.stats = own.called(other.name), own.stats or [*other.stats]
    for ability in build.abilities:
        ability.name = ability.called(idea(ideas.abilities).name)
        ability.dice = own_dice.from_storage(ability.dice)
        if ability.dice.strip() and own_dice.fault(ability.dice):
            ability.dice = "1d6"
    for flaw in build.flaws:
        flaw.name = flaw.called(idea(ideas.flaws).name)
    _spend_stat_points(rules, build, random)


def _spend_stat_points(rules: Rules, build: Build, random: Random) -> None:
    used = [stat for skill, _ in build.every_skill for stat in skill.stats]
    build.stats = {stat: build.at_creation(stat) for stat in STATS}
    for _ in range(rules.switches.stat_points - sum(build.stats.values())):
        open_ = [stat for stat in STATS if build.stats[stat] < rules.switches.stat_maximum]
        if not open_:
            return
        [stat] = random.choices(open_, [1 + 3 * used.count(stat) for stat in open_])
        build.stats[stat] += 1
