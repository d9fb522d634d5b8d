"""The builder's steps."""

from rulesets.core.audit import Audit, needs
from rulesets.core.fields import Field, Group, Option, Pick, Step, Stepper, strays
from rulesets.core.words import count, dotted, listed, title
from rulesets.gaia.catalog import (
    ELEMENT_PRICE,
    MAX_ELEMENTS,
    REPEATABLE_SKILL,
    SECOND_ELEMENT_MIND,
    SKILL_OR_SPELL_PRICE,
    SKILLS_THAT_CHANGE_NO_NUMBER,
    Class,
    level_name,
)
from rulesets.gaia.character import Build, Character
from rulesets.gaia.legality import may_have_elements, slots_for
from rulesets.gaia.levels import affinities_due, class_of, level
from rulesets.gaia.rules import Rules
from rulesets.gaia.rulings import mana_formula


def change_class(rules: Rules, build: Build, key: str) -> None:
    """A Magi's staff is no choice of the player's, so it comes and goes with the class."""
    old = class_of(rules, build).fixed_weapon
    build.class_ = key
    new = class_of(rules, build).fixed_weapon
    # The class puts its staff first, so one that stands further on is the player's own.
    if build.affinities[:1] == [old] and old != build.starting_weapon:
        build.affinities.remove(old)
    if new and new not in build.affinities:
        build.affinities.insert(0, new)


def class_facts(rules: Rules, class_: Class) -> list[str]:
    levels = [
        f"{level_name(key)}\N{NO-BREAK SPACE}{amount}" for key, amount in class_.levels.items()
    ]
    weapon = rules.name_of(class_.fixed_weapon) if class_.fixed_weapon else "a weapon"
    spells = listed(rules.name_of(key) for key in class_.spells)
    facts = [
        dotted(*levels),
        f"One element; {spells}" if class_.elements else "",
        count(class_.extra_skill_slots, "extra skill slot") if class_.extra_skill_slots else "",
        count(class_.affinities, "weapon affinity", "weapon affinities"),
        f"Starts with {rules.name_of(class_.armor)} and {weapon}",
    ]
    return [fact for fact in facts if fact]


def _class(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    build = character.build
    options = [
        Option(key, each.name, each.blurb, "free", class_facts(rules, each), key == build.class_)
        for key, each in rules.classes.items()
    ]
    return [
        Pick(
            "build.class",
            "Class",
            options + strays([build.class_], options),
            look="cards",
            choose=lambda key: change_class(rules, build, key),
        )
    ]


def _first_a_class(rules: Rules, build: Build) -> str:
    return "" if build.class_ in rules.classes else "needs a class; choose one first"


def _levels(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    build, points = character.build, audit.budgets["points"]
    groups: dict[str, list[Field]] = {"": [], "body": [], "mind": []}
    for key, purchase in rules.purchases.items():
        free = class_of(rules, build).levels.get(key, 0)
        floor = "comes from your class, and cannot be sold back" if free else "is at 0"
        stepper = Stepper(
            f"build.bought.{key}",
            level_name(key),
            level(rules, build, key),
            f"{purchase.effect} The pool is {mana_formula(rules)} (house)."
            if key == "mana"
            else purchase.effect,
            note=f"{free} from class" if free else "",
            price=points.amount(purchase.price),
            refund=points.amount(purchase.price),
            barred_up=points.short_of(purchase.price),
            barred_down="" if build.bought.get(key, 0) > 0 else floor,
        )
        groups[purchase.under].append(stepper)
    return [
        Group("Attributes", groups[""]),
        Group("Under Body", groups["body"], "Rolled as 3d6 (three dice) + Body + the level."),
        Group("Under Mind", groups["mind"], "Rolled as 3d6 + Mind + the level."),
    ]


def _skills(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    build, points = character.build, audit.budgets["points"]
    options = []
    for key, effect in rules.skills.items():
        budget, amount = slots_for(rules, key)
        slots = audit.budgets[budget]
        options.append(
            Option(
                key,
                title(key),
                effect,
                f"{points.amount(SKILL_OR_SPELL_PRICE)}, {slots.amount(amount)}",
                taken=build.skills.count(key),
                repeats=key == REPEATABLE_SKILL,
                barred=slots.short_of(amount) or points.short_of(SKILL_OR_SPELL_PRICE),
                caution="Changes no number." if key in SKILLS_THAT_CHANGE_NO_NUMBER else "",
            )
        )
    return [Pick("build.skills", "Skills", options + strays(build.skills, options), many=True)]


def _no_magic(rules: Rules, build: Build) -> str:
    if may_have_elements(rules, build):
        return _first_a_class(rules, build)
    return _first_a_class(rules, build) or f"is closed to the {class_of(rules, build).name} class"


def _elements(rules: Rules, character: Character, audit: Audit) -> Pick:
    build, points = character.build, audit.budgets["points"]
    taken = len(build.elements)
    price = 0 if taken < class_of(rules, build).elements else ELEMENT_PRICE
    barred = (
        _no_magic(rules, build)
        or ("would be a third element; two is the most" if taken >= MAX_ELEMENTS else "")
        or (needs("Mind", SECOND_ELEMENT_MIND, level(rules, build, "mind")) if taken else "")
        or points.short_of(price)
    )
    options = [
        Option(
            key,
            name,
            price=points.amount(price) if price and key not in build.elements else "",
            taken=build.elements.count(key),
            barred=barred,
        )
        for key, name in rules.elements.items()
        if key not in rules.withdrawn_elements or key in build.elements
    ]
    others = ", and anyone else's costs 2 points" if rules.switches.open_magic else ""
    help_ = (
        f"What your magic is made of. A caster's first is free{others}. A second costs 2 points "
        "and needs Mind 10."
    )
    options += strays(build.elements, options)
    return Pick("build.elements", "Elements", options, help_, many=True, look="chips")


def _spells(rules: Rules, character: Character, audit: Audit) -> Pick:
    build, class_ = character.build, class_of(rules, character.build)
    points, slots = audit.budgets["points"], audit.budgets["spell_slots"]
    no_element = "" if build.elements or class_.elements else "needs an element"
    options = []
    for key, spell in rules.spells.items():
        option = Option(key, spell.name, spell.text, facts=[spell.cost])
        option.taken = build.spells.count(key)
        option.price = f"{points.amount(SKILL_OR_SPELL_PRICE)}, {slots.amount(1)}"
        option.barred = (
            _no_magic(rules, build)
            or no_element
            or needs("Mind", spell.mind, level(rules, build, "mind"))
            or slots.short_of(1)
            or points.short_of(SKILL_OR_SPELL_PRICE)
        )
        if key in class_.spells and not option.taken:
            option.taken, option.price, option.locked = 1, "free", "comes with your class"
        options.append(option)
    options += strays(build.spells, options)
    help_ = "You buy a spell once, and choose how much mana to put in each time you cast it."
    return Pick("build.spells", "Spells", options, help_, many=True)


def _magic(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    build = character.build
    fields: list[Field] = [_elements(rules, character, audit), _spells(rules, character, audit)]
    if build.class_ and not (may_have_elements(rules, build) or build.elements or build.spells):
        why = (
            f"The {class_of(rules, build).name} class has no magic, so there is nothing to choose."
        )
        return [Group("See the elements and spells anyway", fields, why, folded=True)]
    return fields


def _weapons(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    build, fixed = character.build, class_of(rules, character.build).fixed_weapon
    body, due = level(rules, build, "body"), affinities_due(rules, build)
    full = "needs you to drop one first" if len(build.affinities) >= due else ""
    if full and build.affinities == [fixed]:
        full = "needs the Weapon Affinity skill"

    def weapon(key: str, taken: bool) -> Option:
        option = Option(key, rules.name_of(key), taken=taken)
        if gear := rules.weapons.get(key):
            option.facts = [dotted("Ranged" if gear.ranged else "Melee", gear.facts)]
            option.help = gear.gist
            if reason := needs("Body", gear.body, body):
                option.caution = f"Wielding it {reason}."
        return option

    affinities = [
        weapon(key, key in build.affinities)
        for key in rules.weapons
        if key not in rules.hidden or key in build.affinities
    ]
    for option in affinities:
        option.barred = _first_a_class(rules, build) or ("" if option.key == fixed else full)
        option.locked = "comes with your class" if option.key == fixed else ""

    chosen = build.starting_weapon or fixed
    offered = dict.fromkeys(filter(None, [*([fixed] if fixed else build.affinities), chosen]))
    starting = [weapon(key, key == chosen) for key in offered]

    def follow_the_affinities() -> None:
        if not character.advancing and build.starting_weapon not in build.affinities:
            build.starting_weapon = "" if fixed else next(iter(build.affinities), "")

    return [
        Pick(
            "build.affinities",
            "Weapon affinities",
            affinities + strays(build.affinities, affinities),
            f"Choose {due}." if due else "",
            many=True,
            then=follow_the_affinities,
        ),
        Pick("build.starting_weapon", "Starting weapon", starting, "One of your affinities."),
    ]


STEPS: list[Step[Rules, Character]] = [
    Step(
        "class",
        "Class",
        "Your class sets Body and Mind, and gives free levels in such things as Melee and Dodge. "
        "You spend your points on top of that, in the next steps.",
        _class,
        mends=("build.class",),
    ),
    Step(
        "levels",
        "Levels",
        "Every level costs the same as the last, and there are no caps. Skills and spells cost "
        "2 points each, so leave some if you want them. Unspent points are kept.",
        _levels,
        mends=("build.bought", "budgets.points"),
    ),
    Step(
        "skills",
        "Skills",
        "Special tricks, all optional. Each needs a free slot, and you have a skill slot for each "
        "point of Body above 3.",
        _skills,
        mends=("build.skills", "budgets.skill_slots"),
    ),
    Step(
        "magic",
        "Magic",
        "Casting spends mana. Buying a spell needs an element and a free slot, and you have a "
        "spell slot for each point of Mind above 3.",
        _magic,
        mends=("build.elements", "build.spells", "budgets.spell_slots"),
    ),
    Step(
        "weapons",
        "Weapons",
        "An affinity is a weapon that you are used to. It is free and gives no bonus: it decides "
        "which weapon you may start with. Shots is how often a weapon fires before reloading.",
        _weapons,
        mends=("build.affinities", "build.starting_weapon"),
    ),
]
