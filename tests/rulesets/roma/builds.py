from tests.rulesets.helpers import character

STATS = ("strength", "dexterity", "constitution", "perception", "intelligence", "charisma")


def roma(*, rules=None, awards=None, items=None, state=None, build=None, ranks=None, **stats):
    """Stats not named are 6. Unless `rules` says otherwise, there are just enough stat points."""
    stats = dict.fromkeys(STATS, 6) | stats
    rules = {"stat_points": sum(stats.values()) - 36} if rules is None else rules
    build = {"stats": stats, "ranks": ranks, **(build or {})}
    return character("roma", build, rules=rules, awards=awards, items=items, state=state)
