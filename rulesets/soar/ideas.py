"""The game lists no professions, skills or abilities. These house ideas are a place to start."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulesets.core.words import slug
from rulesets.soar.character import Ability, Flaw, Profession, ProfessionSkill, Skill


@dataclass(frozen=True)
class Ideas:
    professions: Mapping[str, Profession]
    skills: Mapping[str, Skill]
    abilities: Mapping[str, Ability]
    flaws: Mapping[str, Flaw]


_PROFESSIONS = {
    "Soldier": {"Swordplay": "strength", "Shield work": "endurance", "Tactics": "cunning"},
    "Scout": {"Track": "cunning", "Climb": "strength agility", "Shoot": "agility"},
    "Thief": {"Sneak": "agility", "Pick locks": "agility cunning", "Appraise": "cunning"},
    "Scholar": {"Research": "intelligence", "Lore": "cunning", "Debate": "willpower"},
    "Healer": {"First aid": "cunning", "Herbs": "intelligence", "Soothe": "manipulation"},
    "Mystic": {"Channel": "power", "Ward": "essence", "Read omens": "manipulation"},
    "Pilot": {"Fly": "agility", "Navigate": "cunning", "Repair": "intelligence"},
}
_SKILLS = {
    "Search": "cunning",
    "Ride": "agility",
    "Swim": "strength endurance",
    "Brawl": "strength",
    "Haggle": "cunning willpower",
    "Meditate": "essence",
    "Perform": "agility intelligence",
}
_ABILITIES = [
    Ability(
        name="Mighty blow",
        description="Put your whole weight behind one strike for extra damage.",
        dice="1d8",
        alternative="Knock the target down instead",
    ),
    Ability(
        name="Twin shot",
        description="Loose two missiles at once for extra damage.",
        dice="1d6",
        alternative="Hit a second target instead",
    ),
    Ability(
        name="Mending touch",
        description="Close wounds by laying on hands.",
        dice="1d6",
        heals=True,
    ),
    Ability(name="Spirit lash", description="Strike with raw will.", dice="1d8"),
    Ability(name="Calm beasts", description="Animals hear no threat in your voice."),
    Ability(name="Perfect recall", description="You never forget a face or a page."),
]
_FLAWS = [
    Flaw(name="Hot-headed", description="You answer an insult before you count the odds."),
    Flaw(name="Tongue-tied", description="Strangers make you stammer."),
    Flaw(name="In debt", description="Someone patient is owed a great deal."),
    Flaw(name="Afraid of heights", description="You freeze above the second floor."),
    Flaw(name="Too curious", description="No door stays shut near you."),
]

IDEAS = Ideas(
    professions={
        slug(name): Profession(
            name=name,
            skills=[ProfessionSkill(name=each, stats=by.split()) for each, by in skills.items()],
        )
        for name, skills in _PROFESSIONS.items()
    },
    skills={slug(name): Skill(name=name, stats=by.split()) for name, by in _SKILLS.items()},
    abilities={slug(each.name): each for each in _ABILITIES},
    flaws={slug(each.name): each for each in _FLAWS},
)
