"""How a bout ends: yielding, mercy, and the record."""

from collections.abc import Sequence
from dataclasses import replace

from rulesets.core.action import Action, Answers, Told, found
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.fights import combat
from rulesets.core.fights.state import BoutResult, Fight
from rulesets.core.inputs import choice, number
from rulesets.core.shape import MAX_LINE, MAX_MONEY
from rulesets.core.sheet import Button
from rulesets.core.words import dotted, listed, signed
from rulesets.roma import renown, rolls
from rulesets.roma.actions import write_bout
from rulesets.roma.catalog import DEAD, UNCONSCIOUS
from rulesets.roma.character import Bout, Character
from rulesets.roma.rules import Rules

Combatant = combat.Combatant[Rules, Character]

YIELDED, SPARED, KILLED = "Yielded", "Spared", "Killed"
SAT_OUT = "Sat out"
GRAPPLED = "Grappled"
DRAW, UNRECORDED = "=draw", "=none"
STAKES = [
    number(
        "renown",
        "Stake, in renown",
        renown.USUAL_STAKE,
        0,
        help="Charisma changes what a winner gains, and an easy fight costs renown. A draw is "
        "for half (house).",
    ),
    number("purse", "Each winner's purse", 0, 0, MAX_MONEY),
]


def begin_round(me: Combatant) -> None:
    rolls.begin_round(me.character)
    me.fighter.marks[SAT_OUT] = int(me.down) and me.fighter.marks.get(SAT_OUT, 1)


def _sat_out(me: Combatant) -> bool:
    """Dead or unconscious since before the bout, and so no part of its result."""
    return bool(me.fighter.marks.get(SAT_OUT)) and me.down


def awaits_fate(me: Combatant) -> bool:
    if _sat_out(me):
        return False
    beaten = me.fighter.out == YIELDED or me.character.state.wounds == UNCONSCIOUS
    return beaten and me.fighter.out in ("", YIELDED) and me.character.state.wounds < DEAD


def offers(me: Combatant) -> list[Button]:
    injury = Button("injury", "Record an injury", gm=True)
    if awaits_fate(me):
        return [
            Button("test.charisma", "Plead: test Charisma", gm=True),
            Button("fate.spared", "Spare", instant=True, gm=True),
            Button("fate.killed", "Kill", gm=True),
            injury,
        ]
    return [Button("give_in", "Yield"), injury] if me.fighting else []


def give_in(me: Combatant, others: Sequence[Combatant], target: str) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        # The mark outlasts `out`, which the fighter's fate replaces.
        me.fighter.out, me.fighter.marks[YIELDED] = YIELDED, 1
        return Told("Yields, and asks for mercy")

    return Action(
        "Yield", "play", run, verb="Yield", help="The GM will say whether you are spared."
    )


def fate(me: Combatant, others: Sequence[Combatant], which: str) -> Action:
    out = found({"spared": SPARED, "killed": KILLED}.get(which))

    def run(answers: Answers, dice: Dice) -> Told:
        me.fighter.out = out
        if out == KILLED:
            me.character.state.wounds = DEAD
        return Told(f"Is {which}")

    return Action(out, "play", run, verb="Confirm", help="The sheet stays readable.", gm=True)


def afterwards(me: Combatant) -> None:
    state = me.character.state
    me.fighter.this_round = {}
    state.action_points_spent, state.wounds_as_round_began = 0, None
    state.conditions = [each for each in state.conditions if each.name != GRAPPLED]


def _left_the_side(me: Combatant, everyone: Sequence[Combatant]) -> bool:
    """Yielded, while someone on the same side did not. That is a loss whoever wins (house)."""
    comrades = (each for each in everyone if each.fighter.side == me.fighter.side)
    return YIELDED in me.fighter.marks and any(
        YIELDED not in each.fighter.marks for each in comrades
    )


def _gain(
    me: Combatant, everyone: Sequence[Combatant], answers: Answers, dice: Dice
) -> tuple[int, str]:
    if answers["winner"] == DRAW:
        return renown.by_charisma(me.character, answers["renown"] // 2), ""
    beaten = [each.character for each in everyone if each.fighter.side != me.fighter.side]
    return renown.for_a_win(me.rules, me.character, beaten, answers["renown"], dice)


def verdict(fight: Fight, everyone: Sequence[Combatant]) -> Action:
    present = [each for each in everyone if each.fighter not in fight.beaten]
    removed = [each for each in everyone if each not in present]
    everyone = [
        *(each for each in present if not _sat_out(each)),
        *(each for each in removed if not each.fighter.marks.get(SAT_OUT)),
    ]
    sides = list(dict.fromkeys(each.fighter.side for each in everyone))
    standing = {each.fighter.side for each in everyone if each.fighting}

    def run(answers: Answers, dice: Dice) -> Told:
        winner = answers["winner"]
        if winner == UNRECORDED:
            return Told("The bout is over, and is not recorded")
        if waiting := [each.character.title for each in present if awaits_fate(each)]:
            raise Refusal(f"First say whether {listed(waiting)} is spared or killed.")
        rewarded = [
            each
            for each in everyone
            if winner in (each.fighter.side, DRAW) and not _left_the_side(each, everyone)
        ]
        fight.stakes = {each.key: answers[each.key] for each in STAKES}
        # All are judged before anyone's renown moves.
        gains = {
            me: _gain(me, everyone, answers, dice)
            if me in rewarded
            else (answers["losers_renown"], "")
            for me in everyone
        }
        for me, (gain, why) in gains.items():
            won = me in rewarded
            foes = [each for each in everyone if each.fighter.side != me.fighter.side]
            seen = listed(each.name for each in foes if not each.hidden)
            bout = Bout(
                opponent=seen[:MAX_LINE] or (combat.UNSEEN if foes else "Nobody"),
                result="lost" if not won else "drawn" if winner == DRAW else "won",
                renown=gain,
                purse=answers["purse" if won else "losers_purse"],
                note=dotted(me.fighter.out, why[:1].upper() + why[1:]),
            )
            write_bout(me.character, bout)
            gains[me] = bout.renown, why
            fight.results[me.id] = BoutResult(
                name=me.character.title, result=bout.result, renown=bout.renown, purse=bout.purse
            )
        victors = listed(
            f"{me.name} (renown {signed(gain)}{why and ': ' + why})"
            for me, (gain, why) in gains.items()
            if me in rewarded and not me.hidden
        )
        purse = f", for a purse of {answers['purse']:,}" * bool(answers["purse"])
        outcome = "is drawn by" if winner == DRAW else "goes to"
        return Told(f"The bout {outcome} {victors or combat.UNSEEN}{purse}")

    named = {
        side: f"{side}: {listed(e.character.title for e in everyone if e.fighter.side == side)}"
        for side in sides
    }
    options = named | {DRAW: "A draw", UNRECORDED: "Do not record it"}
    inputs = [
        choice(
            "winner",
            "Won by",
            options,
            UNRECORDED if len(sides) < 2 else standing.pop() if len(standing) == 1 else DRAW,
            help="Whoever yielded while a comrade fought on has lost all the same (house).",
        ),
        *(replace(each, default=fight.stakes.get(each.key, each.default)) for each in STAKES),
        number("losers_renown", "Each loser's renown", 0, folded=True),
        number("losers_purse", "Each loser's purse", 0, 0, MAX_MONEY, folded=True),
    ]
    return Action("End the bout", "award", run, inputs)
