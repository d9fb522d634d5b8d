"""Starting a draft, and completing one at random as a fighter who could survive the arena."""

from random import Random

from rulesets.roma.catalog import AVERAGE, LANGUAGES, RANKS, STATS
from rulesets.roma.character import Character
from rulesets.roma.legality import budgets, rank_cost
from rulesets.roma.rules import Rules
from rulesets.roma.steps import why_not_higher

NAMES = (
    "Aelia", "Brennus", "Cassia", "Decimus", "Felix", "Flavia", "Gallus", "Hanno", "Livia",
    "Marcellus", "Nerva", "Priscus", "Rufina", "Sabina", "Tertius", "Verus",
)  # fmt: skip
TONGUES = ("Latin", "Greek", "Gaulish", "Punic", "Aramaic", "Egyptian", "Thracian", "Iberian")
STAT_WEIGHTS = dict(zip(STATS, (3, 4, 3, 4, 1, 1), strict=True))
WEAPON_SKILLS = ("sword", "spear", "axe", "dagger", "hammer", "bow")


def begin(rules: Rules, character: Character) -> None:
    character.build.stats = dict.fromkeys(STATS, AVERAGE)


def surprise(rules: Rules, character: Character, random: Random) -> None:
    build = character.build
    character.name = character.name.strip() or random.choice(NAMES)
    _spend_stat_points(rules, character, random)
    weapon = max(random.sample(WEAPON_SKILLS, len(WEAPON_SKILLS)), key=build.rank)
    guard = "dodge" if weapon in ("bow", "hammer") else random.choice(["dodge", "block"])
    _train(rules, character, "combat", [weapon, guard, "unarmed"])
    interests = random.sample(list(rules.skills["noncombat"]), 4)
    _train(rules, character, "noncombat", interests)
    unspoken = [tongue for tongue in TONGUES if tongue not in build.spoken]
    build.languages = build.spoken + unspoken[: build.rank(LANGUAGES) - len(build.spoken)]


def _spend_stat_points(rules: Rules, character: Character, random: Random) -> None:
    build = character.build
    build.stats = {stat: build.at_creation(stat) for stat in STATS}
    if set(build.stats.values()) == {AVERAGE}:
        build.stats["charisma"] -= random.choice([0, 1, 2])
    while True:
        points = budgets(rules, character)["stats"]
        open_ = [stat for stat in STATS if not why_not_higher(build, stat, points)]
        if not open_:
            return
        [stat] = random.choices(open_, [STAT_WEIGHTS[stat] for stat in open_])
        build.stats[stat] += 1


def _train(rules: Rules, character: Character, budget: str, skills: list[str]) -> None:
    """The first two skills get two ranks each, and then all take turns while points last."""
    build = character.build
    for skill in [*skills[:1] * 2, *skills[1:2] * 2, *skills * len(RANKS)]:
        rank = build.rank(skill)
        price = rank_cost(skill, rank + 1) - rank_cost(skill, rank)
        if rank < len(RANKS) and price <= budgets(rules, character)[budget].left:
            build.ranks[skill] = rank + 1
