"""The switches that a GM can set, and the tables in force."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from rulesets.core import ruleset
from rulesets.core.shape import Few, Line, Number, Shape
from rulesets.core.words import name_key, slug, title
from rulesets.gaia.catalog import CLASSES, ELEMENTS, PURCHASES, SKILLS, Class, Purchase
from rulesets.gaia.gear import GEAR, Weapon
from rulesets.gaia.spells import SPELLS, Spell


class Switches(Shape):
    starting_points: Number = Field(
        default=25, title="Starting points", description="Points to spend on top of the class."
    )
    starting_gold: Number = Field(
        default=0,
        title="Starting gold",
        description="Gold that a finished character receives (house).",
    )
    extra_elements: Few[Line] = Field(
        default_factory=list, title="Extra elements", description="Elements beyond the six."
    )
    base_health: Literal["per_body", "flat"] = Field(
        default="per_body",
        title="Base Health",
        description="Per body: 10 × Body. Flat: 60 for everyone, which fits the Golem as well.",
    )
    mana_per_level: Number = Field(
        default=4, title="Mana per Mana level", description="The game prints no pool size (house)."
    )
    mana_per_mind: Number = Field(
        default=0, title="Mana per Mind", description="Added to the pool for each point of Mind."
    )
    open_magic: bool = Field(
        default=False,
        title="Open magic",
        description="Fighter and Ranged may buy a first element for 2 points, and then spells.",
    )
    strength_slots: Literal["spell", "skill"] = Field(
        default="spell",
        title="Slots for Strength",
        description="Which two slots the Strength skill takes.",
    )
    armor_overflow: bool = Field(
        default=True,
        title="Armor overflow",
        description="Damage that armor cannot absorb goes to Health. If off, the blow that "
        "destroys armor does no more.",
    )
    one_action_a_turn: bool = Field(
        default=True,
        title="One action a turn",
        description="Attacking, casting, aiming, preparing or reloading ends a player's turn "
        "(house). If off, they end it themselves.",
    )
    spells_end_with_the_fight: bool = Field(
        default=True,
        title="Spells end with the fight",
        description="Embument, Weapon Creation and Force Armor do (house). If off, they last "
        "until they are dismissed or recast.",
    )


@dataclass(frozen=True)
class Rules(ruleset.Rules[Switches]):
    classes: Mapping[str, Class]
    purchases: Mapping[str, Purchase]
    skills: Mapping[str, str]
    spells: Mapping[str, Spell]
    own_elements: Mapping[str, str] = field(default_factory=dict)

    @property
    def _offered_elements(self) -> dict[str, str]:
        extra = {name_key(e): e.strip() for e in self.switches.extra_elements if e.strip()}
        return {key: title(key) for key in ELEMENTS} | extra | dict(self.own_elements)

    @property
    def elements(self) -> dict[str, str]:
        """A build from the first release, or a typed one, names an extra element by its slug."""
        by_slug = {slug(e): e.strip() for e in self.switches.extra_elements if slug(e)}
        offered = self._offered_elements
        return {**offered, **by_slug, **offered}

    @property
    def withdrawn_elements(self) -> set[str]:
        """Only the campaign's own: deleting an item called Fire must not take the element away."""
        by_slug = self.elements.keys() - self._offered_elements.keys()
        return (self.own_elements.keys() & self.hidden) - set(ELEMENTS) | by_slug

    @property
    def weapons(self) -> dict[str, Weapon]:
        return {key: gear for key, gear in self.gear.items() if isinstance(gear, Weapon)}

    def name_of(self, key: str) -> str:
        named = self.gear.get(key) or self.spells.get(key)
        return named.name if named else self.elements.get(key, title(key))


DEFAULTS = Rules(Switches(), GEAR, CLASSES, PURCHASES, SKILLS, SPELLS)
