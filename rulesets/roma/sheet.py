"""The sheet's layout."""

from rulesets.core.belongings import gear_section
from rulesets.core.gear import Carried, carried
from rulesets.core.sheet import Block, Entry, Hint, Line, Pool, Prose, Section, Table, Track, Values
from rulesets.core.values import Part, Value, derive
from rulesets.core.words import count, dotted, listed, signed, title
from rulesets.roma.catalog import BUDGET_NAMES, LANGUAGES, STATS, TRACK
from rulesets.roma.character import Character
from rulesets.roma.gear import Armor, Weapon
from rulesets.roma.rules import Rules
from rulesets.roma.steps import rank_name
from rulesets.roma.values import action_points, chance, damage_range, stat, values, wielded


def summary(rules: Rules, character: Character) -> str:
    build = character.build
    best = max(rules.skills["combat"], key=build.rank)
    who = "Non-human gladiator" if build.non_human else "Gladiator"
    name = rank_name(best, build.rank(best))
    return f"{who}, {name} in {title(best)}" if name else who


def sheet(rules: Rules, character: Character) -> list[Section]:
    found = values(rules, character)
    fighting = [found[key] for key in ("defense", "damage_shift", "to_be_hit")]
    wounding = Hint("Damage above Defense wounds: one step for 1–2 over, two for 3–4, and so on.")
    load = carried(rules.gear, character.owned)
    return [
        Section("stats", "Stats", [Values([found[key] for key in STATS], "tiles", across=6)]),
        Section("wounds", "Wounds", [*_wounds(character), wounding]),
        Section(
            "fighting",
            "In the arena",
            [Values(fighting, "tiles"), action_pool(rules, character, found)],
            "left",
        ),
        *(_skills(rules, character, budget) for budget in BUDGET_NAMES),
        Section("attacks", "Attacks", _attacks(rules, character, found), "left"),
        gear_section(load, _status, "gold", character.state.money, "left"),
        Section("record", "Renown and record", _record(character), "left"),
    ]


def _wounds(character: Character) -> list[Block]:
    state = character.state
    injuries = [
        Entry(
            each.called("Injury"),
            tag=f"{title(each.stat)} {signed(-each.penalty)}" * bool(each.stat),
        )
        for each in state.injuries
    ]
    track = Track("state.wounds", "Wounds", TRACK, state.wounds)
    return [track, Prose(injuries)] if injuries else [track]


def action_pool(rules: Rules, character: Character, found: dict[str, Value]) -> Pool:
    state, next_round = character.state, found["action_points"]
    this_round = next_round
    if state.wounds_as_round_began is not None:
        dexterity = stat(character, "dexterity", state.wounds_as_round_began)
        this_round = action_points(rules, character, dexterity.total)
    note = "" if this_round.total == next_round.total else f"{next_round.total} from next round"
    return Pool("state.action_points_spent", this_round, state.action_points_spent, note)


def _skills(rules: Rules, character: Character, budget: str) -> Section:
    build, ranks = character.build, []
    for skill in rules.skills[budget]:
        rank = build.rank(skill)
        note = listed(build.spoken) if skill == LANGUAGES else rank_name(skill, rank)
        ranks.append(derive(character, skill, title(skill), [Part("Rank", rank)], note=note))
    return Section(budget, f"{BUDGET_NAMES[budget]} skills", [Values(ranks)], "right")


def _attacks(rules: Rules, character: Character, found: dict[str, Value]) -> list[Block]:
    lines = [
        Line(
            [
                held.name,
                chance(character, found["perception"].total, held),
                damage_range(held.gear, found["damage_shift"].total),
            ],
            count(held.gear.action_points, "action point"),
            held.gear.house,
        )
        for held in wielded(rules, character)
    ]
    under = "under" if rules.switches.hit_roll == "under" else "at or under"
    how = (
        f"Add your foe's “to be hit”, and roll {under} that on 1d100. Moving costs 1 action point "
        "a metre. Dodging actively (−15) costs 3, as does blocking actively (house)."
    )
    return [Table(["Weapon", "Chance", "Damage"], lines, spare=2), Hint(how)]


def _record(character: Character) -> list[Block]:
    state = character.state
    lines = [
        Line(
            [bout.opponent, title(bout.result)],
            dotted(f"Renown {signed(bout.renown)}", f"{bout.purse:,} gold", bout.note),
        )
        for bout in state.record
    ]
    renown = derive(character, "renown", "Renown", [Part("Earned", state.renown)])
    return [Values([renown]), Table(["Opponent", "Result"], lines, "No bouts yet.", spare=3)]


def _status(each: Carried) -> str:
    if not each.item.equipped:
        return "Carried"
    if isinstance(each.gear, Armor):
        return "Worn"
    return "In both hands" if isinstance(each.gear, Weapon) and each.gear.hands == 2 else "In hand"
