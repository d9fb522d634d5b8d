"""What an attack asks, which depends on what has been answered so far; and its odds and price."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rulesets.core.action import Answers
from rulesets.core.changes.answers import checked, part_of
from rulesets.core.errors import Refusal
from rulesets.core.fights import attacking
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.odds import Odds, odds_of
from rulesets.core.fights.state import Attack
from rulesets.core.inputs import Input, choice, choices, flag, text
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.services.dice import may_type_dice
from tabletop.services.fights import moments, typed_dice
from tabletop.services.fights.steps import NARRATION
from tabletop.services.questions import Question, digest

THEIR_FACES = text("their_faces", "The defender's real dice", folded=True)
YOUR_DICE = "your dice (you are asked for more if more are needed)"


@dataclass(frozen=True)
class AttackQuestion:
    viewpoint: Viewpoint
    me: Combatant
    question: Question
    # Those of its inputs that the rules read.
    options: Sequence[Input]

    def attack(self, given: Answers) -> Attack:
        return Attack(
            attacker=self.me.id,
            targets=[given["target"], *given.get("also", [])],
            weapon=given["weapon"],
            answers={each.key: given[each.key] for each in self.options},
            ends_turn=given.get("ends_turn", True),
            defenses={given["target"]: given["defense"]} if given.get("defense") else {},
        )

    @property
    def so_far(self) -> Attack:
        return self.attack({each.key: each.default for each in self.question.inputs})

    def price(self, attack: Attack) -> str:
        return self.viewpoint.arena.combat.pay(self.me.double(), attack.weapon, attack.answers)

    def seen(self, price: str) -> str:
        """The form changes as it is filled in, so only this much of it is held to."""
        return digest(moments.of_turn(self.viewpoint), price)


def _as_answered(asked: Input, so_far: Answers) -> Input:
    """An answer may not fit the weapon that has been chosen since."""
    with suppress(Refusal):
        return replace(asked, default=checked([asked], part_of(so_far, [asked]))[asked.key])
    return asked


def attack_question(viewpoint: Viewpoint, me: Combatant, so_far: Answers) -> AttackQuestion:
    combat, gm = viewpoint.arena.combat, viewpoint.member.gm
    others = [each for each in viewpoint.visible if each is not me]
    others.sort(key=lambda each: (each.fighter.side == me.fighter.side, not each.fighting))
    if not others:
        raise Refusal("There is nobody to attack.")
    names = {each.id: each.character.title for each in others}
    target = _as_answered(choice("target", "Target", names), so_far)
    weapon = _as_answered(choice("weapon", "With", combat.weapons(me)), so_far)
    offered = [*combat.options(me, weapon.default), *(attacking.BY_HAND if gm else [])]
    options = [_as_answered(each, so_far) for each in offered if gm or not each.gm]
    more: list[Input] = []
    shares: list[Input] = []
    if spread := combat.spreads(me, weapon.default, {each.key: each.default for each in options}):
        rest = {key: name for key, name in names.items() if key != target.default}
        also = _as_answered(choices("also", spread, rest), so_far)
        if also.default:
            targets = [viewpoint.arena[each] for each in (target.default, *also.default)]
            shares = list(combat.shares(weapon.default, targets))
        more += [also, *shares] if rest else []
    if gm:
        ways = combat.defenses(viewpoint.arena[target.default], weapon.default)
        defense = choice("defense", "Defense", {"": "As they prefer"} | ways, folded=True)
        more += [defense, THEIR_FACES]
    more.append(NARRATION)
    if gm or "attack" not in combat.whole_turn(me.rules):
        ends = combat.one_attack_a_turn and me.id in viewpoint.acting
        more.append(flag("ends_turn", "Then end the turn", default=ends))
    question = Question(
        f"{me.character.title} attacks",
        [target, weapon, *options, *(_as_answered(each, so_far) for each in more)],
        "Roll the attack",
        dice=YOUR_DICE if may_type_dice(viewpoint.member) else "",
        fluid=True,
    )
    asked = AttackQuestion(viewpoint, me, question, [*options, *shares])
    return _with_their_dice(asked) if gm else asked


def _with_their_dice(asked: AttackQuestion) -> AttackQuestion:
    """Says what the defender rolls. If that is nothing, it does not ask."""
    attack, inputs = asked.so_far, []
    try:
        rolls = attacking.opening_dice(asked.viewpoint.arena, attack, attack.targets[0])
    except Refusal:
        return asked
    for each in asked.question.inputs:
        if each.key != THEIR_FACES.key:
            inputs.append(each)
        elif rolls:
            help_ = f"The faces of {typed_dice.in_words(rolls)}, with spaces between."
            inputs.append(replace(each, help=help_))
    return replace(asked, question=replace(asked.question, inputs=inputs))


@dataclass(frozen=True)
class Forecast:
    """The attack as it is answered so far."""

    question: Question
    # By target, with its name, for those whose numbers the member knows. Or why there are none.
    odds: list[tuple[str, Odds]]
    no_odds: str
    # What harm is counted in.
    harm: str
    # What it costs, or why it cannot be paid for.
    price: str
    barred: str
    # The attacker's pool, in a game that has them.
    pool: str
    seen: str


def _odds(viewpoint: Viewpoint, attack: Attack) -> list[tuple[str, Odds]]:
    if not viewpoint.knows(attack.targets[0]):
        raise Refusal("The odds would give away your opponent's numbers, so only the GM sees them.")
    every = odds_of(viewpoint.arena, attack).items()
    return [(viewpoint.arena[k].character.title, each) for k, each in every if viewpoint.knows(k)]


def forecast(asked: AttackQuestion) -> Forecast:
    viewpoint, combat = asked.viewpoint, asked.viewpoint.arena.combat
    attack = asked.so_far
    odds, no_odds, price, barred = [], "", "", ""
    try:
        odds = _odds(viewpoint, attack)
    except Refusal as refusal:
        no_odds = str(refusal)
    try:
        price = asked.price(attack)
    except Refusal as refusal:
        barred = str(refusal)
    rolls = typed_dice.expected(viewpoint.arena, attack, attack.attacker)
    pool = typed_dice.in_words(rolls) if any(each.counts_successes for each in rolls) else ""
    seen = asked.seen(price)
    return Forecast(asked.question, odds, no_odds, combat.harm, price, barred, pool, seen)
