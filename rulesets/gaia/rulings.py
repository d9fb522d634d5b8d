"""Where the game is ambiguous or silent, and what we made of it."""

from rulesets.core.reference import Ruling
from rulesets.core.words import minus
from rulesets.gaia.rules import Rules

_RULINGS = {
    "The 25 points come on top of the class.": "A class alone is worth more than 25.",
    "Nothing that a class gives can be sold back, unspent points are kept, and there are no caps.":
        "The game offers no refunds, and sets neither a deadline nor a ceiling.",
    "Every level costs the same as the last.": "The price list gives one price for each thing.",
    "Focus Damage adds to weapons, melee or ranged, and not to spells.":
        "It stands in the weapon damage formula, and spells list their own damage.",
    "Health is 10 × Body + 25 × Health level.":
        "No base is printed, but the Golem, with Body 6 and Health level 4, has 160.",
    "The slots listed with each class restate Body − 3 and Mind − 3, and Ranged gets 2 skill slots "
    "on top.": "The formula gives every class's figures except that one.",
    "Class spells are free and take no slot.": "A Magi has four of them and only two slots.",
    "One purchase gives every mana tier of a spell, and only Weapon Affinity is bought twice.":
        "Tiers are priced in mana, not points, and a second copy of anything else "
        "would do nothing.",
    "There is no third element.": "The game prices a second and stops there.",
    "Buying spells needs an element, so Fighter and Ranged cannot, unless magic is open.":
        "Every spell works through the caster's element, and those classes are given none.",
    "An affinity gives no bonus. It only decides the starting weapon, and a Magi's is the staff.":
        "No bonus is printed, and class gear is the one place where affinities are used.",
    "Strength takes two spell slots and no skill slot, and needs no element.":
        "Its entry names spell slots, yet it is listed as a skill and is not elemental.",
    "Deflect's 2 × Mind is added to 3d6.": "Every other defense is a roll of 3d6 plus a number.",
    "An attack spell rolls 3d6 + Mind + its own bonus, and deals only its printed damage.":
        "Mind is the caster's attribute, and each spell states its damage in full.",
    "Area spells follow the Area trait, with their own radius.":
        "It is the game's only rule for blasts.",
    "Several bolts of a strafe may go to one target.":
        "Otherwise the spell would be useless against a small group.",
    "A created weapon counts as a melee weapon.": "It is given no range.",
    "The Golem joins the fight as a combatant, and hits for 36.": "That is Body 6 and Embument 3.",
    "A Golem keeps its wounds from fight to fight. At 0 Health it is gone, and returns no mana.":
        "The spell has no duration, and only dismissing it gives mana back.",
    "Hours of rest add up against the time that Flight and Element Form last.":
        "Rest is the only time that a sheet counts.",
    "Deflect and Dispel replace the defense roll, and cost their mana each time.":
        "They are priced like any other casting, and are given no duration.",
    "A shield costs 20 gold per point of Durability.": "That is the rate for armor.",
    "A repair lowers the maximum first: Full Plate at 25/100 becomes 95/95 for 70 gold. A repair "
    "that would restore nothing is refused.": "Nobody should pay for points that are then lost.",
    "Destroyed armor hinders no Dodge, and cannot be repaired.": "There is nothing left of it.",
    "One armor and one shield at a time.": "The combat rules only ever speak of one of each.",
    "Bows, the double-barreled shotgun and the rocket launcher take two hands.":
        "The table leaves the trait out, but they cannot be worked with one.",
    "A Body requirement bars wielding, not owning. Too heavy a starting weapon starts unequipped.":
        "A character can grow into it.",
    "A weapon with no range trait reaches 450 ft.":
        "The game also says 500 m once, but for a Medium trait that no weapon has.",
    "The half damage of a defended Area attack meets armor as usual, and the attacker's natural 3 "
    "deals nothing.": "Nothing exempts that half from armor, and a natural 3 always fails.",
    "A Parry weapon can be used to block.": "Nothing is printed, and the roll "
    "is called Block/Parry.",
    "Against Penetrating, worn armor takes half, rounded down, and Health the rest, whatever the "
    "overflow switch says. Force Armor is not halved.":
        "Armor stops only half of it, and Force Armor cannot be bypassed.",
    "Each Kensei level cancels 1 of a called shot's −4.":
        "Kensei is said to help with called shots, and levels are worth 1 elsewhere.",
    "A natural 3 or 18 counts for both sides, and the attacker's dice are checked first.":
        "The rule names no side, and the attacker rolls first.",
    "What armor cannot absorb goes to Health.":
        "Otherwise a scrap of armor would stop a blow of any size.",
}  # fmt: skip

RULINGS = [Ruling(*each) for each in _RULINGS.items()]


def mana_formula(rules: Rules) -> str:
    per_level, per_mind = rules.switches.mana_per_level, rules.switches.mana_per_mind
    return minus(f"{per_level} × Mana level" + (f" + {per_mind} × Mind" if per_mind else ""))


def house_rules(rules: Rules) -> list[str]:
    switches = rules.switches
    gold = max(0, switches.starting_gold) or "no"
    turn = "one action" if switches.one_action_a_turn else "over when its player says"
    until = "the fight ends, or until " if switches.spells_end_with_the_fight else ""
    return [
        f"The mana pool is {mana_formula(rules)}. Switches change it.",
        f"Characters start with {gold} gold. A switch changes it.",
        "The GM awards points, as many as they like, which are spent at the creation prices.",
        f"Embument, Weapon Creation and Force Armor last until {until}they are dismissed or "
        "recast. A switch changes it.",
        "Thrown weapons use up their stock, and a Throwable weapon may make a Short ranged attack. "
        "The GM's library can hold weapons without those traits.",
        "The order of a fight is 3d6 + Mind, rolled once. The GM can arrange it by hand.",
        f"A turn is {turn}. A switch changes it.",
        "Bare hands are a weapon of damage 0. A library weapon of that name takes their place.",
        "A character is down at 0 Health. The GM can still act for them.",
        "Any other test is 3d6 + attribute + specialization, against a number or a roll. The GM "
        "can add a modifier, or call for any other dice.",
    ]
