"""A creature's characteristics and abilities, with natural weapons and hide as custom gear."""

import re

from rulesets.core.action import Answers
from rulesets.core.creatures.bestiary import ATTACK, HIDE, Bestiary, grow, natural
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, number, text
from rulesets.core.shape import MAX_LINE, MAX_PARAGRAPH, MAX_ROWS
from rulesets.core.words import folded, title
from rulesets.srpg.bestiary import CREATURES
from rulesets.srpg.catalog import CHARACTERISTICS, HIGHEST
from rulesets.srpg.character import Ability, Character
from rulesets.srpg.gear import Armor, Item, Melee
from rulesets.srpg.rules import Rules

FIGHTING = ("strength", "dexterity", "agility", "constitution")
BITE = Melee(name="?", attack=4, defense=5, damage=4, house=True)
_ABILITY = re.compile(r"(.*?\S)\s*[:(]?\s*([-+−]?[0-9]{1,2})\)?")


def _set_score(character: Character, key: str, wanted: int) -> None:
    character.build.characteristics[key] = wanted - character.awards.characteristics.get(key, 0)


def _abilities_in_words(character: Character) -> str:
    return ", ".join(f"{each.name} {each.level}" for each in character.build.abilities)


def _abilities(character: Character, written: str) -> list[Ability]:
    """One that it has already keeps its description."""
    had, found = {folded(each.name): each for each in character.build.abilities}, list[Ability]()
    for part in filter(None, map(str.strip, re.split(r"[,;\n]", written))):
        match = _ABILITY.fullmatch(part) if len(part) <= MAX_LINE else None
        level = int(match[2].replace("−", "-")) if match else 0
        if not (match and 0 < abs(level) <= HIGHEST) or len(found) == MAX_ROWS:
            raise Refusal(f"Abilities: “{part[:50]}” needs a name, then a level from 1 to 10.")
        ability = had.pop(folded(match[1]), None) or Ability()
        found.append(ability.model_copy(update={"name": match[1], "level": level}))
    return found


def _numbers(rules: Rules, character: Character) -> list[Input]:
    own, hide = natural(character, ATTACK, Melee), natural(character, HIDE, Armor)
    attack, abilities = own or BITE, _abilities_in_words(character)
    scores = {key: character.score(key) for key in CHARACTERISTICS}
    return [
        text("shape", "Form", character.details.form, narrow=True),
        *(number(k, title(k), n, min(0, n), max(HIGHEST, n)) for k, n in scores.items()),
        text(
            "abilities",
            "Abilities",
            abilities,
            max(MAX_PARAGRAPH, len(abilities)),
            help="Each with its level: Keen nose 3, Skittish -2",
        ),
        text("attack", "Natural weapon", own.name if own else "", narrow=True),
        number("hits", "Its Attack rating", attack.attack, 1, 7),
        number("wounds", "Its Damage rating", attack.damage, 1, 7),
        number("hide", "Hide's rating", hide.rating if hide else None, 1, 7, required=False),
    ]


def _write(rules: Rules, character: Character, answers: Answers) -> None:
    character.details.form = answers["shape"]
    for key in CHARACTERISTICS:
        _set_score(character, key, answers[key])
    if answers["abilities"] != _abilities_in_words(character):
        character.build.abilities = _abilities(character, answers["abilities"])
    figures = {"name": answers["attack"], "attack": answers["hits"], "damage": answers["wounds"]}
    attack = (natural(character, ATTACK, Melee) or BITE).model_copy(update=figures)
    grow(character, Item(id=ATTACK, custom=attack), wanted=bool(attack.name))
    hide = natural(character, HIDE, Armor) or Armor(name="Hide", house=True)
    hide = hide.model_copy(update={"rating": answers["hide"]})
    grow(character, Item(id=HIDE, custom=hide), wanted=bool(answers["hide"]))


def _toughen(rules: Rules, character: Character, steps: int) -> None:
    for key in FIGHTING:
        now = character.score(key)
        _set_score(character, key, max(min(1, now), min(max(HIGHEST, now), now + steps)))


def _arms(rules: Rules, character: Character) -> list[str]:
    score = character.score
    shoots = any(each.name == "Shooting" and each.level > 0 for each in character.build.abilities)
    if shoots or score("perception") > max(score("strength"), score("agility")):
        return ["bow", "knife", "leather"]
    return ["axe" if score("strength") > score("dexterity") else "sword", "leather"]


BESTIARY: Bestiary[Rules, Character] = Bestiary(
    creatures=CREATURES,
    numbers=_numbers,
    write=_write,
    toughen=_toughen,
    arms=_arms,
    help="A score of 4 is average. A die succeeds at a rating or above, so lower is better.",
)
