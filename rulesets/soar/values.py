"""The numbers on the sheet."""

from collections.abc import Iterator
from fractions import Fraction

from rulesets.core.gear import Carried
from rulesets.core.values import Part, Value, derive, rounded_up
from rulesets.core.words import name_key, title
from rulesets.soar import equipment
from rulesets.soar.catalog import ENERGIES, STATS
from rulesets.soar.character import Character, Talent
from rulesets.soar.gear import UNARMED, Item, Weapon
from rulesets.soar.rules import Rules


def _times(label: str, amount: int, factor: int) -> Part:
    return Part(label if factor == 1 else f"{label} ({amount} × {factor})", amount * factor)


def values(rules: Rules, character: Character) -> dict[str, Value]:
    build, switches = character.build, rules.switches
    found = {}
    for key, stat in STATS.items():
        raised = Part("Raised", build.stat_raises.get(key, 0))
        parts = [Part("At creation", build.at_creation(key)), raised]
        found[key] = derive(character, key, title(key), parts, note=stat.short, roll=f"check.{key}")

    def house(key: str, label: str, parts: list[Part], roll: str = "") -> None:
        found[key] = derive(character, key, label, parts, house=True, roll=roll)

    endurance, level = found["endurance"].total, build.level
    hit_points = [
        _times("Endurance", endurance, switches.hit_points_per_endurance),
        _times("Level", level, switches.hit_points_per_level),
    ]
    house("hit_points", "Hit Points", hit_points)
    per_wound = switches.endurance_per_wound
    wounds = [Part(f"Endurance ({endurance} ÷ {per_wound})", Fraction(endurance, per_wound))]
    house("wounds", "Wounds left", rounded_up(wounds))
    for energy, reserve in ENERGIES.items():
        parts = [found[reserve].part, _times("Level", level, switches.energy_per_level)]
        house(f"{energy}_energy", f"{title(energy)} energy", parts)
    house("initiative", "Initiative", [found["agility"].part], "initiative")
    armor = [Part(each.name, each.gear.reduction) for each in equipment.worn(rules, character)]
    house("reduction", "Damage reduction", armor or [Part("No armor", 0)])
    return found


def check_parts(rules: Rules, stat: Value, skill: str, level: int) -> list[Part]:
    """The X of a check."""
    trained = Part(f"{skill} level", level)
    if rules.switches.check_level == "stat":
        return [stat.part]
    if rules.switches.check_level == "higher":
        return [trained if level > stat.total else stat.part]
    return [stat.part, trained]


def governing(found: dict[str, Value], skill: Talent) -> list[Value]:
    """The skill's stats, the best first."""
    stats = [found[key] for key in dict.fromkeys(skill.stats) if key in STATS]
    return sorted(stats, key=lambda stat: -stat.total)


def skill_check(
    rules: Rules, character: Character, stat: Value, skill: Talent, level: int, key: str
) -> Value:
    name = skill.called("Skill")
    return derive(character, key, name, check_parts(rules, stat, name, level), roll=f"skill.{key}")


def wielded(rules: Rules, character: Character) -> list[Carried[Item, Weapon]]:
    """What can attack right now: weapons in hand and, last, bare hands."""
    own = rules.own_gear.get("unarmed")
    bare = own if isinstance(own, Weapon) and "unarmed" not in rules.hidden else UNARMED
    return [
        *equipment.in_hand(rules, character),
        Carried(Item(id="unarmed", equipped=True), bare),
    ]


def attack_check(
    rules: Rules, character: Character, stat: Value, held: Carried[Item, Weapon]
) -> Value:
    wanted = name_key(held.gear.skill)
    levels = [
        n for skill, n in character.build.every_skill if wanted and name_key(skill.name) == wanted
    ]
    parts = check_parts(rules, stat, held.gear.skill, max(levels, default=0))
    return derive(
        character,
        f"attack_{held.item.id}",
        f"{held.name} attack",
        parts,
        roll=f"attack.{held.item.id}",
    )


def named_skills(character: Character) -> Iterator[tuple[str, Talent, int, str]]:
    """Each skill with a key that is unique on the sheet, its level, and its profession."""
    for job in character.build.professions:
        for skill in job.skills:
            group = f"{job.called('Profession')} {job.level}"
            yield f"skill_{job.id}_{skill.id}", skill, job.level_of(skill), group
    for own in character.build.skills:
        yield f"skill_{own.id}", own, own.level, ""
