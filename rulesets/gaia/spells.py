"""The spells, with what each amount of mana buys."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulesets.core.words import dotted, signed, slug


@dataclass(frozen=True)
class Tier:
    mana: int
    damage: int = 0
    to_hit: int = 0
    bolts: int = 0
    radius: int = 0
    range: int = 0
    protection: int = 0
    other: str = ""

    @property
    def effect(self) -> str:
        return dotted(
            f"{self.bolts} bolts" if self.bolts else "",
            f"damage {self.damage}" if self.damage else "",
            f"{signed(self.to_hit)} to hit" if self.to_hit else "",
            f"radius {self.radius} ft" if self.radius else "",
            f"range {self.range} ft" if self.range else "",
            f"protection {self.protection}" if self.protection else "",
            self.other,
        )


@dataclass(frozen=True)
class Spell:
    name: str
    effect: str
    tiers: Sequence[Tier] = ()
    # For a spell with no tiers, which takes as much mana as the caster likes.
    mana: str = ""
    mind: int = 0

    @property
    def cost(self) -> str:
        if not self.tiers:
            return self.mana
        least, most = self.tiers[0].mana, self.tiers[-1].mana
        return f"{least} mana" if least == most else f"{least}–{most} mana"

    @property
    def requirement(self) -> str:
        return f"needs Mind {self.mind}" if self.mind else ""

    @property
    def scale(self) -> str:
        """Every tier on one line, a list for each number that changes."""
        if len(self.tiers) < 2:
            return ""
        units = {"bolts": "", "damage": "", "to_hit": "", "protection": ""}
        lists = []
        for name, unit in (units | {"radius": " ft", "range": " ft"}).items():
            numbers = [getattr(tier, name) for tier in self.tiers]
            if len(set(numbers)) > 1:
                lists.append(f"{name.replace('_', ' ')} {', '.join(map(str, numbers))}{unit}")
        return f"By mana: {'; '.join(lists)}." if lists else ""

    @property
    def text(self) -> str:
        return f"{self.effect} {self.scale}".strip()


def _tiers(least_mana: int, **columns: Sequence[int] | Sequence[str]) -> list[Tier]:
    rows = zip(*columns.values(), strict=True)
    return [
        Tier(mana, **dict(zip(columns, row, strict=True)))
        for mana, row in enumerate(rows, least_mana)
    ]


_BOLT_RANGES = (20, 30, 40, 45, 55, 65, 70)
_FOR_A_FIGHT = "By default, lasts a fight (house)."

_SPELLS = [
    Spell("Create/Manipulate", "Call up your element, or shape it, at will.", [Tier(0)]),
    Spell(
        "Deflect",
        "A defense: block with 3d6 + twice your Mind. Block levels and shields do not count.",
        [Tier(1)],
    ),
    Spell(
        "Dispel",
        "A defense against magic: ignore the attack if 3d6 + Mind matches or beats it.",
        [Tier(1)],
    ),
    Spell(
        "Telekinesis",
        "Move things that you can see. By mana: up to 99, 199, 299, 499, 749, 1,000 lb.",
        _tiers(0, other=[f"up to {pounds:,} lb" for pounds in (99, 199, 299, 499, 749, 1000)]),
    ),
    Spell("Telekinetic Mending", "Your touch heals 10 Health for each mana.", mana="any mana"),
    Spell(
        "Teleportation",
        "Travel between Bloodstones (magic stones) that you know. With Mind 10 and a fragment of "
        "one, you alone can leave from anywhere.",
        mana="2 mana a person",
    ),
    Spell(
        "Embument", f"Your weapons deal extra damage. {_FOR_A_FIGHT}", _tiers(1, damage=(5, 15, 30))
    ),
    Spell(
        "Weapon Creation",
        f"Form a melee weapon from your element. {_FOR_A_FIGHT}",
        _tiers(1, damage=(5, 10, 15, 20), to_hit=(2, 4, 6, 8)),
    ),
    Spell(
        "Force Armor",
        "An airtight suit that cannot be bypassed. At 2 and 3 mana you cannot cast in it; at 3, "
        f"Dodge and Block are also at −4. {_FOR_A_FIGHT}",
        _tiers(
            1,
            protection=(30, 60, 90),
            other=("", "no casting", "no casting, −4 to Dodge and Block"),
        ),
    ),
    Spell(
        "Self-Centered AoE",
        "An area of effect: a blast all around you that bypasses armor.",
        _tiers(1, damage=(8, 16, 24, 32), radius=(4, 8, 12, 16)),
    ),
    Spell(
        "Bolt AoE",
        "An area of effect: a distant blast that bypasses armor.",
        _tiers(
            2,
            damage=(6, 10, 16, 22, 35, 42, 50),
            radius=(8, 10, 12, 14, 16, 18, 20),
            range=_BOLT_RANGES,
        ),
    ),
    Spell(
        "Bolt",
        "One bolt, at +2 to hit.",
        _tiers(1, damage=(12, 20, 32, 45, 70, 85, 100), to_hit=[2] * 7, range=_BOLT_RANGES),
    ),
    Spell(
        "Bolt Strafe",
        "A volley of bolts of 10 damage each, with one roll for each target.",
        _tiers(
            3, bolts=(3, 5, 6, 8, 9, 11, 12), damage=[10] * 7, range=(10, 20, 25, 30, 35, 40, 50)
        ),
    ),
    Spell(
        "Flight",
        "Fly. By mana: at Mind × 4, 10, 30, 70 mph, for 1, 2, 4, 8 hours.",
        _tiers(
            1,
            other=(
                "Mind × 4 mph for 1 hour",
                "Mind × 10 mph for 2 hours",
                "Mind × 30 mph for 4 hours",
                "Mind × 70 mph for 8 hours",
            ),
        ),
    ),
    Spell(
        "Element Form",
        "You and your gear become your element, for 20 minutes a mana.",
        mana="any mana",
        mind=10,
    ),
    Spell(
        "Golem",
        "A construct that obeys simple commands: Body 6, Mind 1, Health 160, Embument 3, and a "
        "blow of 36. Dismissing it returns 6 mana.",
        [Tier(7)],
    ),
]

SPELLS = {slug(spell.name): spell for spell in _SPELLS}
