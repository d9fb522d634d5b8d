"""The builder's step for the nine stats."""

from rulesets.core.audit import Audit
from rulesets.core.fields import Field, Group, Stepper
from rulesets.core.words import title
from rulesets.soar.budgets import stat_cost
from rulesets.soar.catalog import AREAS, LEAST_STAT, STATS
from rulesets.soar.character import Character
from rulesets.soar.rules import Rules


def fields(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    stepper = (
        _with_exp
        if character.advancing and not audit.faulty("build.stats", "budgets.stats")
        else _at_creation
    )
    return [
        Group(area, [stepper(rules, character, audit, stat) for stat in stats])
        for area, stats in AREAS.items()
    ]


def _at_creation(rules: Rules, character: Character, audit: Audit, stat: str) -> Stepper:
    points, most = audit.budgets["stats"], rules.switches.stat_maximum
    value = character.build.stats.get(stat, 0)
    none_left = "needs a stat point; lower another stat" if points.left < 1 else ""
    return Stepper(
        f"build.stats.{stat}",
        title(stat),
        value,
        STATS[stat].meaning,
        price=points.amount(1),
        refund=points.amount(1),
        barred_up=f"cannot start above {most} (house)" if value >= most else none_left,
        barred_down="cannot be below 1" if value <= LEAST_STAT else "",
    )


def _with_exp(rules: Rules, character: Character, audit: Audit, stat: str) -> Stepper:
    exp, value = audit.budgets["exp"], character.build.stat(stat)
    return Stepper(
        f"build.stat_raises.{stat}",
        title(stat),
        value,
        STATS[stat].meaning,
        price=exp.amount(stat_cost(rules, value + 1)),
        refund=exp.amount(stat_cost(rules, value)),
        barred_up=exp.short_of(stat_cost(rules, value + 1)),
        house=True,
    )
