"""Starting a draft, and completing one at random as a believable person."""

from random import Random

from rulesets.core.shape import fresh
from rulesets.srpg.catalog import AVERAGE, CHARACTERISTICS
from rulesets.srpg.character import Ability, Character
from rulesets.srpg.legality import point_limit
from rulesets.srpg.rules import Rules

NAMES = (
    "Anselm", "Bea", "Casimir", "Delphine", "Emeka", "Freya", "Goran", "Imre", "Leda", "Mateo",
    "Nadia", "Osric", "Petra", "Suvi", "Teodor", "Zora",
)  # fmt: skip
FAILINGS = ("Bad knee", "Short-sighted", "Clumsy liar", "Seasick", "Heavy sleeper")
# Added to the starting scores. It sums to 0, so a point limit still holds.
SPREAD = (2, 1, 1, 0, 0, -1, -1, -1, -1)


def _starting_score(rules: Rules) -> int:
    limit = point_limit(rules)
    return AVERAGE if limit is None else min(AVERAGE, limit // len(CHARACTERISTICS))


def begin(rules: Rules, character: Character) -> None:
    character.build.characteristics = dict.fromkeys(CHARACTERISTICS, _starting_score(rules))


def surprise(rules: Rules, character: Character, random: Random) -> None:
    build, start = character.build, _starting_score(rules)
    character.name = character.name.strip() or random.choice(NAMES)
    if start and set(build.characteristics.values()) <= {start}:
        spread = random.sample(SPREAD, len(SPREAD))
        build.characteristics = {k: start + n for k, n in zip(CHARACTERISTICS, spread, strict=True)}
    for key in CHARACTERISTICS:
        limit = point_limit(rules)
        room = start if limit is None else limit - sum(build.characteristics.values())
        build.characteristics.setdefault(key, min(start, room))

    ideas = list(rules.abilities.values())
    if not build.abilities:
        build.abilities = [
            fresh(idea, level=random.randint(1, 3)) for idea in random.sample(ideas, 2)
        ]
        build.abilities.append(Ability(name=random.choice(FAILINGS), level=-1))
    for ability in build.abilities:
        names = FAILINGS if ability.level < 0 else [idea.name for idea in ideas]
        ability.name = ability.called(random.choice(names))
