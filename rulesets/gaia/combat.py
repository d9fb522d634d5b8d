"""What a fighter can attack with, whom it reaches, and what it costs."""

from dataclasses import replace

from rulesets.core.action import MODIFIER, Answers, plus
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.fights.combat import Choice, Combat, Strike
from rulesets.core.fights.state import MAX_FIGHTERS
from rulesets.core.gear import Carried, Gear, equipped, with_id
from rulesets.core.inputs import Input, flag, number
from rulesets.core.words import count, dotted
from rulesets.gaia import blows, casting, moves, rolls, strafe, upkeep
from rulesets.gaia.blows import BYPASSING, SPELL, Combatant
from rulesets.gaia.equipment import hands, load_of
from rulesets.gaia.gear import Item, Weapon
from rulesets.gaia.golem import golem_of
from rulesets.gaia.ground import GROUND
from rulesets.gaia.levels import known_spells
from rulesets.gaia.values import CREATED, wielded

DAMAGE_PER_EXTRA_TARGET = 15
ENDS_WITH_THE_FIGHT = ("embument", "weapon_creation", "force_armor")


def _held(me: Combatant, weapon: str) -> Carried[Item, Weapon]:
    return with_id(wielded(me.rules, me.character), weapon)


def _spells(me: Combatant) -> list[str]:
    return known_spells(me.rules, me.character.build)


def _initiative(me: Combatant, dice: Dice) -> tuple[tuple[int, ...], str]:
    natural, bonus = sum(dice.roll(3, 6, "3d6")), me.values["initiative"].total
    return (natural + bonus, bonus), f"initiative: {natural}{plus(bonus)} = {natural + bonus}"


def _weapons(me: Combatant) -> dict[str, str]:
    *armed, bare = wielded(me.rules, me.character)
    spells = {
        SPELL + key: me.rules.spells[key].name for key in _spells(me) if key in casting.ATTACKS
    }
    return {each.item.id: each.name for each in armed} | spells | {bare.item.id: bare.name}


def _options(me: Combatant, weapon: str) -> list[Input]:
    options = [MODIFIER]
    if weapon.startswith(SPELL):
        key = weapon.removeprefix(SPELL)
        options.insert(
            0,
            casting.mana_input(
                key, me.rules.spells[key], casting.mana_left(me.rules, me.character)
            ),
        )
        area, far = key in BYPASSING, True
    else:
        held = _held(me, weapon)
        for option in rolls.attack_options(me.character, held):
            aimed = me.fighter.marks.get("aim", 0)
            # The fight counts the turns spent aiming, so a player is not asked.
            counted = replace(option, default=aimed, gm=True)
            options.append(counted if option.key == "aim" else option)
        if _partner(me, weapon):
            options.append(flag("both_weapons", "Double Attack with both weapons"))
        area, far = "area" in held.gear.traits, held.gear.ranged or "throwable" in held.gear.traits
    if far:
        options.append(
            number("distance", "Distance in feet", None, 0, 100_000, required=False, folded=True)
        )
    if area:
        options.append(
            flag(
                "escapes",
                "A successful defense escapes the blast",
                help="Flight, acrobatics or solid cover.",
                folded=True,
                gm=True,
            )
        )
    return [
        *options,
        flag("at_shield", "Aim at the shield", folded=True),
        number(
            "defense_modifier",
            "Modifier to the defense",
            0,
            -1000,
            1000,
            required=False,
            folded=True,
            gm=True,
        ),
    ]


def _most_targets(me: Combatant, weapon: str, answers: Answers) -> tuple[int, str]:
    """And, for a blast, how far it reaches."""
    if weapon.startswith(SPELL):
        spell = me.rules.spells[weapon.removeprefix(SPELL)]
        tier = casting.tier_of(spell, answers.get("mana", spell.tiers[0].mana))
        return (MAX_FIGHTERS, f"{tier.radius} ft") if tier.radius else (max(1, tier.bolts), "")
    if _second_weapon(me, weapon, answers):
        return 2, ""
    held = _held(me, weapon)
    damage = held.gear.damage + rolls.extra_barrel(held, answers)
    if "area" in held.gear.traits:
        return MAX_FIGHTERS, f"{damage // 3}{('', '⅓', '⅔')[damage % 3]} m"
    if "spreading" in held.gear.traits:
        return 1 + damage // DAMAGE_PER_EXTRA_TARGET, ""
    thrown = held.gear.stacks or answers.get("throw")
    return 1 + ("double_attack" in me.character.build.skills and not thrown), ""


def _spreads(me: Combatant, weapon: str, answers: Answers) -> str:
    most, radius = _most_targets(me, weapon, answers)
    if radius:
        return f"Everyone else within {radius}"
    sharing = ", who share the bolts" if weapon == strafe.STRAFE else ""
    return f"Up to {count(most - 1, 'more target')}{sharing}" if most > 1 else ""


def _strikes(
    me: Combatant, weapon: str, targets: list[Combatant], answers: Answers
) -> list[Strike]:
    most, _ = _most_targets(me, weapon, answers)
    if len(targets) > most:
        raise Refusal(f"This attack has at most {count(most, 'target')}.")
    in_sight = [each for each in targets if not each.hidden] or targets
    if answers.get("at_shield") and not all(map(blows.shield_of, in_sight)):
        raise Refusal("The target holds no shield.")
    if weapon == strafe.STRAFE:
        shares = zip(targets, strafe.share(most, targets, answers), strict=True)
        return [Strike(weapon, target, {**answers, "bolts": bolts}) for target, bolts in shares]
    if second := _second_weapon(me, weapon, answers):
        return [
            Strike(weapon, targets[0], answers),
            Strike(second.item.id, targets[-1], _plain(answers)),
        ]
    return [Strike(weapon, target, answers) for target in targets]


def _plain(answers: Answers) -> Answers:
    """Without what belongs to the first weapon alone."""
    return {key: each for key, each in answers.items() if key not in ("throw", "both_barrels")}


def _second_weapon(me: Combatant, weapon: str, answers: Answers) -> Carried[Item, Weapon] | None:
    return _partner(me, weapon) if answers.get("both_weapons") else None


def _partner(me: Combatant, weapon: str) -> Carried[Item, Weapon] | None:
    """The other weapon of a Double Attack."""
    skills, armed = me.character.build.skills, wielded(me.rules, me.character)[:-1]
    others = [each for each in armed if each.item.id != weapon]
    if "double_attack" not in skills or len(armed) < 2:
        return None
    # The audit sees to the hands of real weapons, but knows nothing of a created one.
    if CREATED in (weapon, others[0].item.id):
        taken = sum(map(hands, equipped(load_of(me.rules, me.character), Gear)))
        if taken > 1 or "ambidexterity" not in skills:
            return None
    return others[0]


def _pay(me: Combatant, weapon: str, answers: Answers) -> str:
    marks = me.fighter.marks
    marks.pop("aim", None)
    if weapon.startswith(SPELL):
        return f"pays {casting.pay_mana(me.rules, me.character, answers['mana'])}"
    prices = []
    for held, used in ((_held(me, weapon), answers), (_second_weapon(me, weapon, answers), {})):
        if held is None:
            continue
        if "slow" in held.gear.traits and not marks.pop(f"prepared_{held.item.id}", 0):
            raise Refusal(f"The {held.name} is Slow: take an action to prepare it first.")
        if "static" in held.gear.traits or used.get("aim"):
            me.fighter.this_round["static"] = 1
        prices.append(rolls.spend(held, used))
    return dotted(*prices)


def _ready_in_one_hand(me: Combatant) -> None:
    for item in me.character.owned:
        item.slot, item.fired = "", 0
    for held in wielded(me.rules, me.character):
        me.fighter.marks[f"prepared_{held.item.id}"] = 1


def _afterwards(me: Combatant) -> None:
    if me.rules.switches.spells_end_with_the_fight:
        for key in ENDS_WITH_THE_FIGHT:
            casting.end(me.character, key)


def _keep_wounds(me: Combatant, golem: Combatant) -> None:
    me.character.state.golem_damage = golem.character.state.damage


def _crumble(me: Combatant) -> None:
    """It was not dismissed, so no mana comes back."""
    casting.set_effect(me.character, "golem", None)


def _tactic(me: Combatant) -> Choice:
    if "bolt" in _spells(me) and not casting.why_not_cast(me.rules, me.character, 1):
        return Choice(SPELL + "bolt", {"mana": min(2, casting.mana_left(me.rules, me.character))})
    for held in wielded(me.rules, me.character):
        if upkeep.shots_left(held) == 0:
            if held.gear.stacks:
                continue
            return Choice(f"reload.{held.item.id}", attack=False)
        if "slow" in held.gear.traits and not me.fighter.marks.get(f"prepared_{held.item.id}"):
            return Choice(f"prepare.{held.item.id}", attack=False)
        return Choice(held.item.id)
    return Choice("")


COMBAT = Combat(
    initiative=_initiative,
    house="The order is 3d6 + Mind, rolled once, and 0 Health is down. By default a turn is one "
    "action, so an attack ends it.",
    harm="Health",
    weapons=_weapons,
    first_weapon=lambda me: wielded(me.rules, me.character)[0].item.id,
    options=_options,
    remembered=("mana",),
    spreads=_spreads,
    shares=strafe.inputs,
    strikes=_strikes,
    defenses=blows.defenses,
    plain_stance=_ready_in_one_hand,
    plain_defense="dodge",
    blow=blows.blow,
    pay=_pay,
    offers=moves.offers,
    moves={each.__name__: each for each in (moves.prepare, moves.aim, moves.mend)},
    whole_turn=lambda rules: moves.ACTIONS if rules.switches.one_action_a_turn else (),
    remarks=moves.remarks,
    summons=lambda me: {"golem": golem} if (golem := golem_of(me.character)) else {},
    keep_wounds=_keep_wounds,
    unsummon=_crumble,
    afterwards=_afterwards,
    ground=GROUND,
    tactic=_tactic,
    tactic_in_words="They cast Bolt at 2 mana while they can, and otherwise use their first "
    "weapon, reloading and preparing as needed.",
)
