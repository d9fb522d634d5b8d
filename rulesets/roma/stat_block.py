"""A creature's stats and ranks, with natural weapons and hide as custom gear."""

from typing import get_args

from rulesets.core.action import Answers
from rulesets.core.creatures.bestiary import ATTACK, HIDE, Bestiary, grow, natural
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, flag, number, text
from rulesets.core.words import title
from rulesets.roma.bestiary import CREATURES
from rulesets.roma.catalog import STATS
from rulesets.roma.character import Character
from rulesets.roma.gear import MAX_DAMAGE, Armor, Item, Weapon, WeaponSkill
from rulesets.roma.rules import Rules

# What each step of toughness moves, in turn.
STEPS = (("strength", "perception"), ("dexterity", "constitution"))
BITE = Weapon(name="?", skill="unarmed", action_points=5, least=3, most=7, grip=0, house=True)


def _set_stat(character: Character, key: str, wanted: int) -> None:
    build = character.build
    build.stats[key] = wanted - build.stat_raises.get(key, 0)


def _numbers(rules: Rules, character: Character) -> list[Input]:
    build, hide = character.build, natural(character, HIDE, Armor)
    own = natural(character, ATTACK, Weapon)
    attack = own or BITE
    return [
        *(number(key, title(key), build.stat(key), min(1, build.stat(key))) for key in STATS),
        text("attack", "Natural weapon", own.name if own else "", narrow=True),
        number("cost", "Its action points", attack.action_points, 0),
        number("least", "Least damage", attack.least, 0, MAX_DAMAGE),
        number("most", "Most damage", attack.most, 0, MAX_DAMAGE),
        number("hide", "Hide's Armor Value", hide.armor_value if hide else 0, 0),
        number("renown", "Renown", character.state.renown),
        flag("non_human", "Not human", build.non_human, help="Beating it is never an easy fight."),
        *(
            number(key, f"{title(key)} rank", build.rank(key), min(0, build.rank(key)), folded=True)
            for key in rules.skills["combat"]
        ),
    ]


def _write(rules: Rules, character: Character, answers: Answers) -> None:
    build = character.build
    for key in STATS:
        _set_stat(character, key, answers[key])
    build.ranks |= {k: answers[k] for k in rules.skills["combat"] if answers[k] != build.rank(k)}
    build.non_human, character.state.renown = answers["non_human"], answers["renown"]
    if answers["most"] < answers["least"]:
        raise Refusal("Most damage: this cannot be below the least.")
    figures = {key: answers[key] for key in ("least", "most")}
    figures |= {"name": answers["attack"], "action_points": answers["cost"]}
    attack = (natural(character, ATTACK, Weapon) or BITE).model_copy(update=figures)
    grow(character, Item(id=ATTACK, custom=attack), wanted=bool(attack.name))
    hide = natural(character, HIDE, Armor) or Armor(name="Hide", house=True)
    hide = hide.model_copy(update={"armor_value": answers["hide"]})
    grow(character, Item(id=HIDE, custom=hide), wanted=bool(hide.armor_value))


def _toughen(rules: Rules, character: Character, steps: int) -> None:
    for step in range(abs(steps)):
        for key in STEPS[step % len(STEPS)]:
            _set_stat(character, key, max(1, character.build.stat(key) + (1 if steps > 0 else -1)))


def _arms(rules: Rules, character: Character) -> list[str]:
    build, shop = character.build, rules.shop
    skill = max((each for each in get_args(WeaponSkill) if each != "unarmed"), key=build.rank)
    weapons = [k for k, each in shop.items() if isinstance(each, Weapon) and each.skill == skill]
    blocks = build.rank("block") > build.rank("dodge")
    mail = shop.get("mail")
    heavy = blocks and isinstance(mail, Armor) and build.stat("strength") >= mail.strength
    return [*weapons[:1], *["shield"] * blocks, "mail" if heavy else "leather"]


BESTIARY: Bestiary[Rules, Character] = Bestiary(
    creatures=CREATURES,
    numbers=_numbers,
    write=_write,
    toughen=_toughen,
    arms=_arms,
    help="6 is average. Strength above 6 is added to damage. Ranks are under More options.",
)
