from tests.rulesets.helpers import character, wearing

CHOICES = {
    "magi": {"elements": ["fire"], "affinities": ["wooden_staff"]},
    "battle_magi": {"elements": ["fire"], "affinities": ["katana"], "starting_weapon": "katana"},
    "fighter": {"affinities": ["katana", "knife"], "starting_weapon": "katana"},
    "ranged": {"affinities": ["dai_kyu"], "starting_weapon": "dai_kyu"},
}


def gaia(class_="fighter", *, rules=None, awards=None, items=None, state=None, **build):
    """A legal member of the class who has spent nothing, but for `build`."""
    build = {"class": class_, **CHOICES[class_], **build}
    return character("gaia", build, rules=rules, awards=awards, items=items, state=state)


def armed(*items, **more):
    """Body 7 and Mind 3: Melee and Block +8, Ranged and Dodge +3, Health 120."""
    more["bought"] = {"body": 2} | more.get("bought", {})
    return gaia(items=wearing(*items), awards={"points": 100}, **more)


def caster(*spells, items=(), **more):
    """Body 3 and Mind 7: Health 30, and 24 mana."""
    bought = {"mind": 2, "mana": 4}
    return gaia(
        "magi", spells=spells, bought=bought, items=wearing(*items), awards={"points": 100}, **more
    )


def d(total):
    """Three faces that make `total`."""
    return [(total + n) // 3 for n in range(3)]
