from tests.rulesets.helpers import character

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
