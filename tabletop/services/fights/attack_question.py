"""What an attack asks, which depends on what has been answered so far."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rulesets.core.action import Answers
from rulesets.core.boards.squares import name_of
from rulesets.core.changes.answers import checked, part_of
from rulesets.core.errors import Refusal
from rulesets.core.fights import aiming, attacking
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.ground import Reach
from rulesets.core.fights.state import Attack
from rulesets.core.inputs import Input, choice, choices, flag, text
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.services.dice import may_type_dice
from tabletop.services.fights import moments, typed_dice
from tabletop.services.fights.steps import NARRATION
from tabletop.services.questions import Question, digest

THEIR_FACES = text("their_faces", "The defender's real dice", folded=True)
ALLOWED = flag("allowed", "Allow it, whatever the board says")
YOUR_DICE = "your dice (you are asked for more if more are needed)"


@dataclass(frozen=True)
class AttackQuestion:
    viewpoint: Viewpoint
    me: Combatant
    question: Question
    # Those of its inputs that the rules read.
    options: Sequence[Input]
    # Set if it is a blast on a board.
    reach: Reach | None = None

    def attack(self, given: Answers) -> Attack:
        made = Attack(
            attacker=self.me.id,
            targets=[given["target"], *given.get("also", [])],
            weapon=given["weapon"],
            answers={each.key: given[each.key] for each in self.options},
            ends_turn=given.get("ends_turn", True),
            defenses={given["target"]: given["defense"]} if given.get("defense") else {},
            allowed=bool(self.viewpoint.laid and given.get(ALLOWED.key)),
        )
        if self.reach:
            arena, me = self.viewpoint.arena, self.me
            made.centre = (
                arena.board.layout.square(given["centre"]) if "centre" in given else me.square
            )
            made.targets = [each.id for each in aiming.caught(arena, me, made.centre, self.reach)]
            # Or a player could find the hidden by trying where a blast is allowed.
            made.targets = made.targets if self.in_sight(made).targets else []
        return made

    def in_sight(self, attack: Attack) -> Attack:
        """Without the targets that the member does not know of."""
        unseen = () if self.viewpoint.member.gm else self.viewpoint.arena.unseen
        return attack.model_copy(update={"targets": [e for e in attack.targets if e not in unseen]})

    @property
    def so_far(self) -> Attack:
        return self.attack({each.key: each.default for each in self.question.inputs})

    def price(self, attack: Attack) -> str:
        return self.viewpoint.arena.combat.pay(self.me.double(), attack.weapon, attack.answers)

    def seen(self, attack: Attack, price: str) -> str:
        """The form changes as it is filled in, so only this much of it is held to."""
        caught = self.in_sight(attack).targets if attack.centre else ()
        return digest(moments.of_turn(self.viewpoint), price, *caught)


def _as_answered(asked: Input, so_far: Answers) -> Input:
    """An answer may not fit the weapon that has been chosen since."""
    with suppress(Refusal):
        return replace(asked, default=checked([asked], part_of(so_far, [asked]))[asked.key])
    return asked


def usual_answers(me: Combatant, weapon: str) -> Answers:
    """Those that the game remembers, if this was the weapon of its last attack."""
    combat, last = me.game.combat, me.fighter.last_attack
    options = (each for each in combat.options(me, weapon) if each.key in combat.remembered)
    so_far = last if last.get("weapon") == weapon else {}
    return {each.key: _as_answered(each, so_far).default for each in options}


def _target(viewpoint: Viewpoint, me: Combatant) -> Input:
    others, terrain = (
        [each for each in viewpoint.visible if each is not me],
        viewpoint.arena.terrain,
    )
    if not others:
        raise Refusal("There is nobody to attack.")
    away = {each: terrain.distance(me.square, each.square) if terrain else 0 for each in others}
    others.sort(key=lambda e: (e.fighter.side == me.fighter.side, not e.fighting, away[e]))
    names = {e.id: e.character.title + (f" ({away[e]:,} m)" if terrain else "") for e in others}
    return choice("target", "Target", names)


def _marked(target: Input, me: Combatant, arena: Arena, reach: Reach) -> Input:
    def beyond(key: str) -> bool:
        return not aiming.in_range(arena.board, me.square, arena[key].square, reach)

    names = {key: name + ", out of reach" * beyond(key) for key, name in target.options.items()}
    return replace(target, options=names)


def _ends_turn(viewpoint: Viewpoint, me: Combatant) -> list[Input]:
    combat, on_a_board = viewpoint.arena.combat, bool(viewpoint.laid)
    if not (viewpoint.member.gm or on_a_board) and "attack" in combat.whole_turn(me.rules):
        return []
    ends = combat.one_attack_a_turn and me.id in viewpoint.acting
    help_ = "Untick it to move afterwards." if ends and on_a_board else ""
    return [flag("ends_turn", "Then end the turn", default=ends, help=help_)]


def attack_question(viewpoint: Viewpoint, me: Combatant, so_far: Answers) -> AttackQuestion:
    arena, combat, gm = viewpoint.arena, viewpoint.arena.combat, viewpoint.member.gm
    target = _as_answered(_target(viewpoint, me), so_far)
    weapon = _as_answered(choice("weapon", "With", combat.weapons(me)), so_far)
    replaced = combat.ground.replaces if arena.terrain else ()
    offered = [*combat.options(me, weapon.default), *(attacking.BY_HAND if gm else [])]
    offered = [each for each in offered if (gm or not each.gm) and each.key not in replaced]
    options = [_as_answered(each, so_far) for each in offered]
    answers = {each.key: each.default for each in options}
    reach = aiming.reach_of(me, weapon.default, answers) if arena.terrain else None
    blast = reach if reach and reach.radius is not None else None
    target = _marked(target, me, arena, reach) if reach else target
    first: list[Input] = [target, weapon]
    more: list[Input] = []
    shares: list[Input] = []
    if blast:
        centre = text("centre", "Centred on", name_of(arena[target.default].square), 10)
        centre = _as_answered(replace(centre, required=True), so_far)
        first = [replace(target, hidden=True), weapon, *([] if blast.around_me else [centre])]
    elif spread := combat.spreads(me, weapon.default, answers):
        rest = {key: name for key, name in target.options.items() if key != target.default}
        also = _as_answered(choices("also", spread, rest), so_far)
        if also.default:
            targets = [arena[each] for each in (target.default, *also.default)]
            shares = list(combat.shares(weapon.default, targets))
        more += [also, *shares] if rest else []
    if gm and not blast:
        ways = combat.defenses(arena[target.default], weapon.default)
        defense = choice("defense", "Defense", {"": "As they prefer"} | ways, folded=True)
        more += [defense, THEIR_FACES]
    more += [NARRATION, *([ALLOWED] if gm and arena.terrain else []), *_ends_turn(viewpoint, me)]
    question = Question(
        f"{me.character.title} attacks",
        [*first, *options, *(_as_answered(each, so_far) for each in more)],
        "Roll the attack",
        dice=YOUR_DICE if may_type_dice(viewpoint.member) else "",
        fluid=True,
    )
    asked = AttackQuestion(viewpoint, me, question, [*options, *shares], blast)
    return _with_their_dice(asked) if gm and not blast else asked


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
