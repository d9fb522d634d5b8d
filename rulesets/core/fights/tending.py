"""What a GM does to a fighter at any time: harm, healing, and conditions that end by themselves."""

from dataclasses import replace

from rulesets.core.action import REASON, Action, Answers, Told
from rulesets.core.dice import Dice
from rulesets.core.errors import Refusal
from rulesets.core.fights.combat import Combatant
from rulesets.core.inputs import flag, number
from rulesets.core.play import refereeing, tracking
from rulesets.core.sheet import Button
from rulesets.core.subject import Subject

MOST_ROUNDS = 100
# In place of the last round of a condition.
TO_THE_END = 0
ROUNDS = number(
    "rounds",
    "For how many rounds",
    None,
    1,
    MOST_ROUNDS,
    required=False,
    help="Their next turn is in the first of them. Leave it empty for the whole fight.",
)
OUTLASTS = flag("outlasts", "It outlasts the fight", help="It stays until it is ended by hand.")
# Not through `playing`, which would refuse a summoned creature as unfinished.
_ACTIONS = {
    "hurt": refereeing.hurt,
    "heal": refereeing.heal,
    "condition": tracking.condition,
    "clear": tracking.clear,
}


def offers(me: Combatant) -> list[Button]:
    harm = [Button("hurt", "Damage", gm=True), Button("heal", "Heal", gm=True)]
    # A summoned creature has no sheet to keep one on.
    return harm + [Button("condition", "Condition", gm=True)] * (not me.fighter.summoner)


def endings(me: Combatant) -> list[Button]:
    """For each of its conditions, labelled with how long it lasts."""
    buttons = []
    for each in me.character.state.conditions:
        last = me.fighter.lasting.get(each.id)
        until = "" if last is None else f", through round {last}" if last else ", for the fight"
        buttons.append(Button(f"clear.{each.id}", each.name + until, instant=True, gm=True))
    return buttons


def _timed(plain: Action, me: Combatant, first_round: int) -> Action:
    def run(answers: Answers, dice: Dice) -> Told:
        if answers["rounds"] and answers["outlasts"]:
            raise Refusal("Give a number of rounds or let it outlast the fight, but not both.")
        plain.run(answers, dice)
        if not answers["outlasts"]:
            last = first_round + answers["rounds"] - 1 if answers["rounds"] else TO_THE_END
            me.fighter.lasting[me.character.state.conditions[-1].id] = last
        return Told(f"Condition: {endings(me)[-1].label}")

    return replace(plain, run=run, inputs=[*plain.inputs, ROUNDS, OUTLASTS])


def action(me: Combatant, key: str, first_round: int) -> Action:
    """`first_round` is that of its next turn. The title is told to everyone."""
    family, _, target = key.partition(".")
    found = _ACTIONS[family](Subject(me.game, me.rules, me.character), target)
    found = replace(found, gm=True, inputs=[e for e in found.inputs if e.key != REASON.key])
    if key == "condition":
        return _timed(found, me, first_round)
    return replace(found, title="End a condition") if family == "clear" else found


def expire(me: Combatant, begun: int | None = None) -> list[str]:
    """Ends what does not last into the round `begun`, or without one all that the fight timed."""
    lasting, state = me.fighter.lasting, me.character.state
    over = [key for key, last in lasting.items() if begun is None or TO_THE_END != last < begun]
    if not over:
        return []
    ended = [each.name for each in state.conditions if each.id in over]
    state.conditions = [each for each in state.conditions if each.id not in over]
    # Until then they are kept, since an undo can bring back one that was ended by hand.
    me.fighter.lasting = {} if begun is None else lasting
    return ended
