"""The sheet's layout."""

from rulesets.core.belongings import not_in_hand, owned
from rulesets.core.describe import ADD_CONDITION, conditions, texts, unspent, written
from rulesets.core.gear import Carried, stowed
from rulesets.core.sheet import (
    Button,
    Entry,
    Hint,
    Line,
    Prose,
    Section,
    Table,
    Values,
)
from rulesets.core.values import Part, Value, derive
from rulesets.core.words import dotted, listed, title
from rulesets.soar import equipment
from rulesets.soar.budgets import budgets
from rulesets.soar.catalog import AREAS
from rulesets.soar.character import Ability, Character
from rulesets.soar.gauges import gauges
from rulesets.soar.gear import Item, Weapon
from rulesets.soar.rules import Rules
from rulesets.soar.training import pools, pools_in_words
from rulesets.soar.values import attack_check, governing, named_skills, skill_check, values, wielded

FIGHTING = [
    Hint("An attack is a check, usually against Agility. Armor comes off the damage.", house=True),
    Hint("Tools are at hand even in a fight. The rest is in the pack."),
]


def summary(rules: Rules, character: Character) -> str:
    professions = " / ".join(
        filter(None, (job.name.strip() for job in character.build.professions))
    )
    return f"Level {character.build.level} {professions}".strip()


def sheet(rules: Rules, character: Character) -> list[Section]:
    found = values(rules, character)
    stats = [
        Values([found[key] for key in keys], "tiles", title=area) for area, keys in AREAS.items()
    ]
    checks = Hint(
        "A check is 1d10 + the handicap: (your number − the difficulty) ÷ 2, at most ±5. "
        "5 or more succeeds. Anyone may try a common skill untrained, with the stat alone."
    )
    units = Hint(f"Experience (EXP) raises stats, or buys {pools_in_words(rules)}.")
    sections = [
        Section("stats", "Stats", [*stats, checks], "left"),
        Section(
            "condition",
            "Condition",
            [
                *gauges(rules, character, found),
                Values([found["initiative"], found["reduction"]]),
                conditions(character),
            ],
            "left",
            [ADD_CONDITION],
        ),
        Section("skills", "Professions and skills", [_skills(rules, character, found)], "right"),
        Section("attacks", "Attacks", [_attacks(rules, character, found), *FIGHTING], "right"),
        Section("abilities", "Abilities and flaws", [_abilities(character)], "right"),
        Section("experience", "Experience", [_experience(rules, character), units], "left"),
        equipment.KIT.section(rules, character, "right"),
    ]
    extras = [Entry(each.called("Extra"), each.value) for each in character.extras]
    questions = texts("background", character.background)
    background = Prose(extras + written(questions), prompts=[each.label for each in questions[:4]])
    if background.entries or not character.build.professions:
        sections.append(Section("background", "Background", [background]))
    return sections


def _experience(rules: Rules, character: Character) -> Values:
    found = budgets(rules, character)
    balances = [derive(character, "level", "Level", [Part("Reached", character.build.level)])]
    for key in () if character.npc else ("exp", *pools(rules)):
        balances.append(unspent(character, found[key], found[key].unit))
    return Values(balances, "tiles", across=max(3, len(balances)))


def _skills(rules: Rules, character: Character, found: dict[str, Value]) -> Table:
    lines = []
    for key, skill, level, profession in named_skills(character):
        stats = governing(found, skill)
        check = skill_check(rules, character, stats[0], skill, level, key) if stats else "?"
        note = dotted(profession, listed((f"{stat.label} {stat.total}" for stat in stats), "or"))
        lines.append(Line([skill.called("Unnamed skill"), str(level), check], note))
    return Table(["Skill", "Level", "Check"], lines, "No skills yet.", spare=2)


def _attacks(rules: Rules, character: Character, found: dict[str, Value]) -> Table:
    def line(held: Carried[Item, Weapon]) -> Line:
        check = attack_check(rules, character, found[held.gear.stat], held)
        roll = [Button(f"damage.{held.item.id}", "Roll damage")]
        return Line([held.name, check, held.gear.dice], house=held.gear.house, buttons=roll)

    ready = wielded(rules, character)
    others = stowed(owned(rules, character), Weapon, ready)
    lines = [*map(line, ready), *(not_in_hand(line(each), each) for each in others)]
    return Table(["Weapon", "Check", "Damage"], lines, spare=1)


def _describe(ability: Ability) -> str:
    required = f"{title(ability.required_stat)} {ability.required_score}"
    sentences = [
        ability.description.strip(),
        f"Or: {ability.alternative.strip().rstrip('.')}." if ability.alternative.strip() else "",
        f"Needs {required}." if ability.required_stat else "",
    ]
    return " ".join(filter(None, sentences))


def _abilities(character: Character) -> Prose:
    build = character.build
    names = {each.id: each.called("Unnamed ability") for each in build.abilities}
    entries = []
    for each in build.abilities:
        dice = f"heals {each.dice}" if each.heals and each.dice else each.dice
        roll = [Button(f"ability.{each.id}", f"Roll {each.dice}")] if each.dice.strip() else []
        tag = dotted(f"level {each.level}", dice)
        entries.append(Entry(names[each.id], _describe(each), tag, buttons=roll))
    for flaw in build.flaws:
        tag = (
            f"flaw, paired with {names[flaw.paired_with]}" if flaw.paired_with in names else "flaw"
        )
        entries.append(Entry(flaw.called("Unnamed flaw"), flaw.description.strip(), tag))
    return Prose(entries, "None yet.", spare=1)
