"""The sheet's layout."""

from collections.abc import Iterator

from rulesets.core.belongings import gear_section
from rulesets.core.describe import texts, written
from rulesets.core.gear import carried
from rulesets.core.sheet import Block, Entry, Hint, Line, Pool, Prose, Section, Table, Values
from rulesets.core.values import Part, Value, derive
from rulesets.core.words import dotted, listed, title
from rulesets.soar import equipment
from rulesets.soar.budgets import budgets
from rulesets.soar.catalog import AREAS, ENERGIES
from rulesets.soar.character import Ability, Character, Talent
from rulesets.soar.rules import Rules
from rulesets.soar.values import attack_check, governing, skill_check, values, wielded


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
        "A check is 1d10 + half the gap between your number and the difficulty (at most ±5). "
        "5 or more succeeds."
    )
    slots = {
        each.item.id: equipment.SLOTS.get(slot, slot)
        for each, slot in equipment.placed(rules, character)
    }
    gear = gear_section(
        carried(rules.gear, character.owned),
        lambda each: slots.get(each.item.id, "Pack"),
        rules.switches.currency,
        character.state.money,
    )
    sections = [
        Section("stats", "Stats", [*stats, checks], "left"),
        Section("condition", "Condition", pools(character, found), "left"),
        Section("experience", "Experience", [_experience(rules, character)], "left"),
        Section("skills", "Professions and skills", [_skills(rules, character, found)], "right"),
        Section("attacks", "Attacks", [_attacks(rules, character, found)], "right"),
        Section("abilities", "Abilities and flaws", [_abilities(character)], "right"),
        gear,
    ]
    extras = [Entry(each.called("Extra"), each.value) for each in character.extras]
    if background := extras + written(texts("background", character.background)):
        sections.append(Section("background", "Background", [Prose(background)]))
    return sections


def pools(character: Character, found: dict[str, Value]) -> list[Block]:
    state = character.state
    down = "Down (house)" if state.damage >= found["hit_points"].total else ""
    energies = [
        Pool(f"state.{key}_spent", found[f"{key}_energy"], getattr(state, f"{key}_spent"))
        for key in ENERGIES
    ]
    return [
        Pool("state.damage", found["hit_points"], state.damage, down, ("Damage", "Heal")),
        Pool("state.wounds", found["wounds"], state.wounds, "left to bear", ("Wound", "Mend")),
        *energies,
        Values([found["initiative"], found["reduction"]]),
    ]


def _experience(rules: Rules, character: Character) -> Values:
    found = budgets(rules, character)
    pools = ["exp", "sp", "pp"] if rules.switches.profession_pool == "pp" else ["exp", "sp"]
    balances = [derive(character, "level", "Level", [Part("Reached", character.build.level)])]
    for key in pools:
        parts = [Part("Gained", found[key].total), Part("Spent", -found[key].spent)]
        balances.append(derive(character, key, found[key].unit, parts, note="unspent"))
    return Values(balances, "tiles", across=len(balances))


def named_skills(character: Character) -> Iterator[tuple[str, Talent, int, str]]:
    """Each skill with a key that is unique on the sheet, its level, and its profession."""
    for job in character.build.professions:
        for skill in job.skills:
            group = f"{job.called('Profession')} {job.level}"
            yield f"skill_{job.id}_{skill.id}", skill, job.level_of(skill), group
    for own in character.build.skills:
        yield f"skill_{own.id}", own, own.level, ""


def _skills(rules: Rules, character: Character, found: dict[str, Value]) -> Table:
    lines = []
    for key, skill, level, profession in named_skills(character):
        stats = governing(found, skill)
        check = skill_check(rules, character, stats[0], skill, level, key) if stats else "?"
        note = dotted(profession, listed((f"{stat.label} {stat.total}" for stat in stats), "or"))
        lines.append(Line([skill.called("Unnamed skill"), str(level), check], note))
    return Table(["Skill", "Level", "Check"], lines, "No skills yet.", spare=2)


def _attacks(rules: Rules, character: Character, found: dict[str, Value]) -> Table:
    lines = [
        Line(
            [
                held.name,
                attack_check(rules, character, found[held.gear.stat], held),
                held.gear.dice,
            ],
            house=held.gear.house,
        )
        for held in wielded(rules, character)
    ]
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
        entries.append(Entry(names[each.id], _describe(each), dotted(f"level {each.level}", dice)))
    for flaw in build.flaws:
        tag = (
            f"flaw, paired with {names[flaw.paired_with]}" if flaw.paired_with in names else "flaw"
        )
        entries.append(Entry(flaw.called("Unnamed flaw"), flaw.description.strip(), tag))
    return Prose(entries, "None yet.", spare=1)
