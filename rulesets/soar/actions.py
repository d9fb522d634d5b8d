"""The page of advancement, and the list of everything that can be done."""

from rulesets.core.reference import table
from rulesets.core.ruleset import Claim
from rulesets.core.sheet import Button, Hint, Section
from rulesets.core.words import count
from rulesets.soar import claims, rolls, training
from rulesets.soar.catalog import (
    TOP_SUB_PROFESSION_LEVEL,
    main_profession_cost,
    skill_cost,
    sub_profession_cost,
)
from rulesets.soar.character import Character
from rulesets.soar.rules import Rules


def waiting(rules: Rules, character: Character) -> list[Claim]:
    build = character.build
    skills = claims.skills_waiting(build)
    return [
        *([Claim(f"{count(skills, 'new skill')} to choose", "skills")] if skills else []),
        *(
            Claim(f"A level {n} ability to choose", "abilities")
            for n in claims.abilities_waiting(build)
        ),
        *(Claim(f"An exchange for a level {n} ability") for n in claims.exchanges_waiting(build)),
    ]


def _next_steps(rules: Rules, character: Character) -> list[tuple[str, int, str]]:
    build, pool = character.build, rules.switches.profession_pool.upper()
    rows = []
    for job in build.professions:
        main, level = job is build.professions[0], job.level + 1
        if main or level <= TOP_SUB_PROFESSION_LEVEL:
            cost = (main_profession_cost if main else sub_profession_cost)(level)
            rows.append((f"{job.name} (profession)", level, f"{cost} {pool}"))
    return rows + [(skill.name, n + 1, f"{skill_cost(n + 1)} SP") for skill, n in build.every_skill]


def awards(rules: Rules) -> list[Button]:
    keys = ("exp", *training.pools(rules))
    points = [Button(f"points.{key}", f"Award {key.upper()}", gm=True) for key in keys]
    return [Button("level_up", "Level up", gm=True), *points]


def advancement(rules: Rules, character: Character) -> list[Section]:
    pools = training.pools(rules)
    bought = training.pools_in_words(rules)
    train = [
        *(Button(f"convert.{key}", f"Roll for {name}") for key, name in pools.items()),
        Button("trainer", "Pay a trainer"),
        Button("retrain", "Retrain a skill"),
    ]
    if claims.exchanges_waiting(character.build):
        train.append(Button("exchange", "Exchange an ability"))
    return [
        Section(
            "awards",
            "Awards",
            [Hint("A Chapter is one sitting. Closing it brings a level, and experience.")],
            buttons=[*awards(rules), Button("gain", f"Award {rules.switches.currency}", gm=True)],
        ),
        Section(
            "training",
            "Training",
            [
                Hint(
                    f"Each point of experience (EXP) buys a die of {bought}. Or spend it on Stats. "
                    "It is best done between Chapters."
                )
            ],
            buttons=train,
        ),
        Section(
            "prices",
            "What the next levels cost",
            [table(["Raise", "To level", "Costs"], _next_steps(rules, character))],
        ),
    ]


ACTIONS = {
    each.__name__: each
    for each in (
        *(rolls.check, rolls.skill, rolls.attack, rolls.damage, rolls.ability, rolls.initiative),
        *(training.level_up, training.points, training.convert, training.trainer),
        *(training.retrain, training.exchange),
    )
}
