from rulesets.core.ruleset import Example

EXAMPLES = [
    Example(
        "duelist",
        "A swordswoman who hits hard and parries well.",
        {
            "name": "Kaede Ashgrove",
            "details": {"age": "24", "appearance": "Ink-black braid, a scar through one eyebrow."},
            "build": {
                "class": "fighter",
                "bought": {"melee": 3, "focus_damage": 2, "block": 2, "health": 1, "athletics": 2},
                "skills": ["double_attack"],
                "affinities": ["katana", "wakizashi"],
                "starting_weapon": "katana",
            },
        },
    ),
    Example(
        "pyromancer",
        "A fire caster with bolts, a blast and a healing touch.",
        {
            "name": "Orrin Vale",
            "details": {"age": "57", "appearance": "Singed cuffs and a cheerful squint."},
            "build": {
                "class": "magi",
                "bought": {"mind": 2, "mana": 2, "health": 1, "dodge": 1},
                "spells": ["bolt", "bolt_aoe", "telekinetic_mending"],
                "elements": ["fire"],
                "affinities": ["wooden_staff"],
            },
        },
    ),
    Example(
        "sharpshooter",
        "A patient rifleman who is never where you look.",
        {
            "name": "Juno Marsh",
            "details": {"age": "31", "appearance": "A long grey coat, always dusty."},
            "build": {
                "class": "ranged",
                "bought": {"mind": 1, "ranged": 3, "dodge": 2, "focus_damage": 1, "kensei": 2},
                "skills": ["aim", "steady_hand"],
                "affinities": ["sniper_rifle"],
                "starting_weapon": "sniper_rifle",
            },
        },
    ),
    Example(
        "spellblade",
        "A soldier who wraps her sword, and herself, in wind.",
        {
            "name": "Mirelle Dusk",
            "details": {"age": "28", "appearance": "Her cloak stirs even indoors."},
            "build": {
                "class": "battle_magi",
                "bought": {"body": 1, "mind": 1, "mana": 1, "melee": 3, "block": 1, "health": 1},
                "spells": ["embument", "force_armor"],
                "elements": ["wind"],
                "affinities": ["broadsword"],
                "starting_weapon": "broadsword",
            },
        },
    ),
]
