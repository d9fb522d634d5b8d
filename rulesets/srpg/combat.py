"""What a fighter can choose: weapons, options, mounts and initiative."""

from collections.abc import Sequence
from dataclasses import replace

from rulesets.core.action import MODIFIER, Action, Answers, Told, modifier_of, plus
from rulesets.core.dice import Dice
from rulesets.core.fights.combat import Choice, Combat
from rulesets.core.fights.ground import MELEE, Ground, Pace, Reach, Shot
from rulesets.core.gear import with_id
from rulesets.core.inputs import Input, choice, flag, number
from rulesets.core.sheet import Button
from rulesets.core.words import signed
from rulesets.srpg import defending, equipment, rolls
from rulesets.srpg.blows import Combatant, blow, held, riding
from rulesets.srpg.gear import Ranged
from rulesets.srpg.rolls import SIDES

FLAT_INITIATIVE = 3
METRES_PER_AGILITY = 2
PACES = {"still": "Standing still", "slow": "At a slow pace", "moving": "Moving"}
SIZES = {"": "Neither", "theirs": "Theirs", "mine": "Mine"}


def _first_weapon(me: Combatant) -> str:
    """The first that is equipped; of two melee weapons, that is the primary."""
    first = next(
        (item.id for item in me.character.owned if any(item is each.item for each in held(me))),
        None,
    )
    ranged = [each.item.id for each in equipment.ranged_weapons(me.rules, me.character)]
    return first if first and first in ranged else held(me)[0].item.id


def _weapons(me: Combatant) -> dict[str, str]:
    names = {each.item.id: each.name for each in held(me)}
    return {_first_weapon(me): ""} | names


def _options(me: Combatant, weapon: str) -> list[Input]:
    gear = with_id(held(me), weapon).gear
    options = [rolls.EXTRA_DICE]
    if isinstance(gear, Ranged):
        options = [*rolls.shot_inputs(), *options]
        options += [choice("pace", "Your mount is", PACES)] if riding(me) else []
    elif riding(me):
        options += [flag("charge", "Charge, with the mount's Strength")] if gear.charges else []
        options.append(choice("smaller", "A much smaller mount", SIZES, folded=True))
    return [
        *options,
        *rolls.ability_inputs(me.character),
        *(
            replace(each, label="Abilities for the damage")
            for each in rolls.ability_inputs(me.character, "damage_abilities", folded=True)
        ),
        number(
            "defense_modifier",
            "Extra defense dice",
            0,
            -100,
            100,
            required=False,
            folded=True,
            gm=True,
        ),
        number(
            "armor_modifier", "Extra armor dice", 0, -100, 100, required=False, folded=True, gm=True
        ),
    ]


def _initiative(me: Combatant, dice: Dice) -> tuple[tuple[int, ...] | None, str]:
    reflexes = me.values["reflexes"].total
    face = FLAT_INITIATIVE if me.fighter.flat else dice.roll(1, SIDES, "1d6")[0]
    score = face + reflexes + me.fighter.marks.get("initiative", 0)
    working = f"initiative: {face}{plus(reflexes, me.fighter.marks.get('initiative', 0))} = {score}"
    if score < 0 and me.rules.switches.negative_initiative == "skip":
        return None, f"{working}, so no action this round"
    return (max(0, score),), working


def ride(me: Combatant, others: Sequence[Combatant], target: str) -> Action:
    mounts = {
        each.id: each
        for each in others
        if each.fighter.side == me.fighter.side and each.mount is not me
    }

    def run(answers: Answers, dice: Dice) -> Told:
        me.fighter.mount = answers["mount"]
        return Told(f"Rides {mounts[answers['mount']].name}" if answers["mount"] else "Is on foot")

    names = {"": "On foot"} | {key: each.character.title for key, each in mounts.items()}
    inputs = [choice("mount", "Ride", names, me.fighter.mount if me.fighter.mount in names else "")]
    return Action(
        "Mount or dismount", "play", run, inputs, help="Anyone on your side can be a mount."
    )


def quicken(me: Combatant, others: Sequence[Combatant], target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        extra = rolls.ability_dice(me.character, answers.get("abilities")) + modifier_of(answers)
        me.fighter.marks["initiative"] = extra
        return Told(f"Initiative at {signed(extra)} from the next roll")

    return Action(
        "Abilities for initiative", "play", run, [*rolls.ability_inputs(me.character), MODIFIER]
    )


def _pace(me: Combatant, moved: int) -> Pace:
    metres = METRES_PER_AGILITY * max(0, me.values["agility"].total)
    return Pace(metres, 2 * metres)


def _reach(me: Combatant, weapon: str, answers: Answers) -> Reach:
    gear = with_id(held(me), weapon).gear
    return Reach(gear.range) if isinstance(gear, Ranged) else MELEE


def _from_the_board(me: Combatant, weapon: str, shot: Shot) -> Answers:
    gear, mount = with_id(held(me), weapon).gear, riding(me)
    if not isinstance(gear, Ranged):
        return {}
    return {
        # Beyond its range, a shot that the GM allows is as hard as one at that range.
        "distance": min(shot.metres, gear.range),
        "cover": shot.cover,
        "allowed": shot.allowed,
        "pace": "moving" if mount and mount.fighter.moved else "still",
        **shot.conditions,
    }


GROUND = Ground(
    pace=_pace,
    reach=_reach,
    answers=_from_the_board,
    replaces=("distance", "cover", "light", "fog", "allowed", "pace"),
    by_touch=("ride",),
    conditions=[replace(e, folded=False) for e in rolls.shot_inputs() if e.key in ("light", "fog")],
    uses_cover=True,
    in_words="A fighter moves 2 × Agility metres beside the action, or twice that as the action. "
    "A rider goes with the mount, at its pace. Distance, cover, light and fog give the Difficulty.",
)

COMBAT = Combat(
    initiative=_initiative,
    each_round=True,
    simultaneous=True,
    flat_initiative="Takes a flat Reflexes + 3 for initiative",
    house="Health comes from Constitution, and 0 Health is down.",
    harm="Health",
    weapons=_weapons,
    options=_options,
    defenses=defending.ways,
    defense_options=defending.options,
    blow=blow,
    offers=lambda me: [
        Button("ride", "Mount or dismount"),
        Button("quicken", "Abilities for initiative"),
    ],
    moves={"ride": ride, "quicken": quicken},
    remarks=lambda me: [f"Rides {me.mount.name}"] if me.mount and not me.mount.hidden else [],
    mounts=True,
    ground=GROUND,
    tactic=lambda me: Choice(_first_weapon(me)),
    tactic_in_words="They attack with their first weapon, and add no abilities to it. With no "
    "board, a shot is at 5 m.",
)
