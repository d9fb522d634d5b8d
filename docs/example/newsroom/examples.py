"""Ready-made reporters, which a GM can also use as rivals."""

from rulesets.core.ruleset import Example

EXAMPLES = [
    Example(
        "sleuth",
        "Reads the small print, and remembers it.",
        {
            "name": "Vera Lindqvist",
            "build": {"beat": "crime", "steps": {"legwork": 1, "nerve": 2, "wits": 3}},
        },
    ),
    Example(
        "columnist",
        "Has lunch with everyone, and pays for none of it.",
        {
            "name": "Max Delacroix",
            "build": {"beat": "politics", "steps": {"charm": 4, "nerve": 1, "wits": 1}},
        },
    ),
    Example(
        "rival",
        "Works for the other paper, and got here an hour ago.",
        {
            "name": "Buck Tolliver",
            "build": {"beat": "sport", "steps": {"legwork": 3, "nerve": 3}},
        },
    ),
]
