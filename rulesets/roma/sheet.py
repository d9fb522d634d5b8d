"""The sheet's layout."""

from rulesets.core.belongings import not_in_hand, owned
from rulesets.core.describe import ADD_CONDITION, conditions, unspent
from rulesets.core.gear import Carried, stowed
from rulesets.core.sheet import (
    Block,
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
from rulesets.core.words import count, dotted, listed, signed, title
from rulesets.roma.catalog import BUDGET_NAMES, LANGUAGES, STATS
from rulesets.roma.character import Character
from rulesets.roma.gauges import action_pool, wound_track
from rulesets.roma.gear import Item, Weapon
from rulesets.roma.kit import KIT
from rulesets.roma.legality import budgets
from rulesets.roma.rules import Rules
from rulesets.roma.steps import rank_name
from rulesets.roma.values import chance, damage_range, values, wielded


def summary(rules: Rules, character: Character) -> str:
    build = character.build
    best = max(rules.skills["combat"], key=build.rank)
    who = "Non-human gladiator" if build.non_human else "Gladiator"
    who = "Creature" if build.non_human and character.npc else who
    name = rank_name(best, build.rank(best))
    return f"{who}, {name} in {title(best)}" if name else who


def sheet(rules: Rules, character: Character) -> list[Section]:
    found = values(rules, character)
    fighting = [found[key] for key in ("defense", "damage_shift", "to_be_hit")]
    return [
        Section("stats", "Stats", [Values([found[key] for key in STATS], "tiles", across=6)]),
        _wounds(character),
        Section(
            "fighting",
            "In the arena",
            [Values(fighting, "tiles"), action_pool(rules, character, found)],
            "left",
        ),
        Section("attacks", "Attacks", _attacks(rules, character, found), "left"),
        *(_skills(rules, character, budget) for budget in BUDGET_NAMES),
        KIT.section(rules, character, "left"),
        Section("record", "Renown and record", _record(rules, character, found["renown"]), "right"),
    ]


def _wounds(character: Character) -> Section:
    injuries = [
        Entry(
            each.called("Injury"),
            tag=each.effect,
            buttons=[Button(f"mend.{each.id}", "Heal", instant=True, gm=True)],
        )
        for each in character.state.injuries
    ]
    wounding = Hint("Damage above Defense wounds: one step for 1–2 over, two for 3–4, and so on.")
    blocks: list[Block] = [wound_track(character), Prose(injuries), conditions(character), wounding]
    buttons = [
        Button("hit", "Take a hit"),
        Button("injury", "Record an injury", gm=True),
        ADD_CONDITION,
    ]
    return Section("wounds", "Wounds", blocks, buttons=buttons)


def _skills(rules: Rules, character: Character, budget: str) -> Section:
    build, ranks = character.build, []
    for skill in rules.skills[budget]:
        rank = build.rank(skill)
        note = listed(build.spoken) if skill == LANGUAGES else rank_name(skill, rank)
        ranks.append(
            derive(
                character,
                skill,
                title(skill),
                [Part("Rank", rank)],
                note=note,
                roll=f"test.{skill}",
            )
        )
    return Section(budget, f"{BUDGET_NAMES[budget]} skills", [Values(ranks)], "right")


def _attacks(rules: Rules, character: Character, found: dict[str, Value]) -> list[Block]:
    def line(held: Carried[Item, Weapon]) -> Line:
        odds = chance(character, found["perception"].total, held)
        harm = damage_range(held.gear, found["damage_shift"].total)
        cost, roll = count(held.gear.action_points, "action point"), f"damage.{held.item.id}"
        return Line([held.name, odds, harm], cost, held.gear.house, [Button(roll, "Roll damage")])

    ready = wielded(rules, character)
    others = stowed(owned(rules, character), Weapon, ready)
    lines = [*map(line, ready), *(not_in_hand(line(each), each) for each in others)]
    under = "under" if rules.switches.hit_roll == "under" else "at or under"
    how = (
        f"Add your foe's “to be hit” to the chance, and roll {under} that on 1d100. Moving "
        "costs 1 action point a metre. Dodging actively (−15) costs 3, and blocking actively (−5 a "
        f"Block rank) {rules.switches.block_cost} (house)."
    )
    return [Table(["Weapon", "Chance", "Damage"], lines, spare=2), Hint(how)]


def _record(rules: Rules, character: Character, renown: Value) -> list[Block]:
    state = character.state
    lines = [
        Line(
            [bout.opponent, title(bout.result)],
            dotted(f"Renown {signed(bout.renown)}", f"{bout.purse:,} gold", bout.note),
        )
        for bout in state.record
    ]
    found = budgets(rules, character)
    balances = [renown, *(unspent(character, found[k]) for k in BUDGET_NAMES if not character.npc)]
    return [Values(balances), Table(["Opponent", "Result"], lines, "No bouts yet.", spare=3)]
