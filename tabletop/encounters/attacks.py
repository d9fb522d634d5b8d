"""Making an attack, answering it, and changing its outcome."""

from contextlib import suppress
from dataclasses import replace
from random import SystemRandom
from typing import Any

from django.http import HttpRequest, QueryDict

from rulesets.core.errors import GONE, Refusal
from rulesets.core.fights import attacking, turns
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.odds import odds_of
from rulesets.core.fights.state import Attack, Hand
from rulesets.core.inputs import Input, choice, choices, flag, text
from tabletop.encounters import calls
from tabletop.encounters.decorators import NARRATION, fight_change, fight_dialog
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.play.dice import may_type_dice
from tabletop.services.permission import NO_TYPED_DICE
from tabletop.site import answers
from tabletop.web.fights import chart
from tabletop.web.kit.dialogs import Dialog
from tabletop.web.kit.pages import Notice, request_key

THEIR_FACES = text(
    "their_faces", "The defender's real dice", help="Faces, with spaces between.", folded=True
)


def _hand(viewpoint: Viewpoint, typed: str, hand: Hand | None = None) -> Hand:
    """With `typed` faces added. Without any, the server rolls the rest."""
    hand = hand or Hand()
    hand.typing = bool(typed.strip())
    if hand.typing:
        if not may_type_dice(viewpoint.member):
            raise Refusal(NO_TYPED_DICE)
        hand.faces, hand.typed = hand.faces + answers.faces(typed), True
    return hand


def _carry_on(viewpoint: Viewpoint, key: str, attack: Attack, narration: str = "") -> Notice:
    arena = viewpoint.arena
    me = arena[attack.attacker]
    secret = all(arena[each].hidden for each in (me.id, *attack.targets))
    arena.fight.pending = None
    if secret:
        # A pause would hold up the players, who could tell from that alone.
        attack.defenses = dict.fromkeys(attack.targets, "") | attack.defenses
    try:
        headline = attacking.resolve(arena, attack, SystemRandom())
    except attacking.Paused:
        if secret:
            raise Refusal(
                f"Between hidden fighters, type every die at once. {attack.needs}"
            ) from None
        viewpoint = viewpoint.afresh()
        viewpoint.arena.fight.pending = attack
        target = min((arena[each] for each in attack.targets), key=lambda each: each.hidden)
        text_ = f"{me.name} attacks {target.name}"
        calls.make_call(viewpoint, key, text_, kind=calls.TURN, narration=narration)
        return Notice()
    if attack.ends_turn:
        turns.end_turn(arena, me.id)
    calls.make_call(viewpoint, key, headline, secret=secret, narration=narration, attack=attack)
    return Notice(f"{headline}.", saved=viewpoint)


def _as_answered(asked: Input, data: QueryDict) -> Input:
    """The form is redrawn as it is filled in, and an answer may not fit the new weapon."""
    if asked.key in data or ("redrawn" in data and asked.kind in ("flag", "choices")):
        with suppress(Refusal):
            return replace(asked, default=answers.read([asked], data)[asked.key])
    return asked


def _inputs(
    viewpoint: Viewpoint, me: Combatant, data: QueryDict
) -> tuple[list[Input], list[Input]]:
    """The rules' own options, and all that the form asks, as answered so far."""
    combat, gm = viewpoint.arena.combat, viewpoint.member.gm
    others = [each for each in viewpoint.visible if each is not me]
    others.sort(key=lambda each: (each.fighter.side == me.fighter.side, not each.fighting))
    if not others:
        raise Refusal("There is nobody to attack.")
    names = {each.id: each.character.title for each in others}
    target = _as_answered(choice("target", "Target", names), data)
    weapon = _as_answered(choice("weapon", "With", combat.weapons(me)), data)
    offered = [*combat.options(me, weapon.default), *(attacking.BY_HAND if gm else [])]
    options = [_as_answered(each, data) for each in offered if gm or not each.gm]
    more: list[Input] = []
    shares: list[Input] = []
    if spread := combat.spreads(me, weapon.default, {each.key: each.default for each in options}):
        rest = {key: name for key, name in names.items() if key != target.default}
        also = _as_answered(choices("also", spread, rest), data)
        more += [also] if rest else []
        if also.default:
            targets = [viewpoint.arena[each] for each in (target.default, *also.default)]
            shares = [_as_answered(each, data) for each in combat.shares(weapon.default, targets)]
            more += shares
    if gm:
        ways = combat.defenses(viewpoint.arena[target.default], weapon.default)
        more += [
            choice("defense", "Defense", {"": "As they prefer"} | ways, folded=True),
            THEIR_FACES,
        ]
    ends = combat.one_attack_a_turn and me.id in viewpoint.acting
    more.append(NARRATION)
    if gm or "attack" not in combat.whole_turn(me.rules):
        more.append(flag("ends_turn", "Then end the turn", default=ends))
    asked = [target, weapon, *options, *(_as_answered(each, data) for each in more)]
    return [*options, *shares], asked


def _attack(me: Combatant, options: list[Input], given: answers.Given) -> Attack:
    return Attack(
        attacker=me.id,
        targets=[given["target"], *given.get("also", [])],
        weapon=given["weapon"],
        answers={each.key: given[each.key] for each in options},
        ends_turn=given.get("ends_turn", True),
        defenses={given["target"]: given["defense"]} if given.get("defense") else {},
    )


def _odds(viewpoint: Viewpoint, attack: Attack) -> dict[str, Any]:
    if not viewpoint.knows(attack.targets[0]):
        return {
            "note": "The odds would give away your opponent's numbers, so only the GM sees them."
        }
    try:
        every = odds_of(viewpoint.arena, attack)
    except Refusal as refusal:
        return {"note": str(refusal)}
    (name, odds), *others = (
        (viewpoint.arena[key].character.title, each)
        for key, each in every.items()
        if viewpoint.knows(key)
    )
    return {
        "target": name,
        "odds": odds,
        "others": others,
        "bars": chart.bars(odds),
        "harm": viewpoint.arena.combat.harm,
    }


def _price(me: Combatant, attack: Attack) -> dict[str, str]:
    try:
        return {"price": me.game.combat.pay(me.double(), attack.weapon, attack.answers)}
    except Refusal as refusal:
        return {"barred": str(refusal)}


@fight_dialog()
def attack(request: HttpRequest, viewpoint: Viewpoint, fighter_id: str) -> Dialog:
    me, posted = viewpoint.actor(fighter_id), request.method == "POST"
    options, inputs = _inputs(viewpoint, me, request.POST if posted else request.GET)

    def submit(given: answers.Given) -> Notice:
        made = _attack(me, options, given)
        typed = {
            me.id: request.POST.get("faces", ""),
            given["target"]: given.get("their_faces", ""),
        }
        made.hands = {key: _hand(viewpoint, faces) for key, faces in typed.items() if faces.strip()}
        return _carry_on(viewpoint, request_key(request), made, given["narration"])

    so_far = _attack(me, options, {each.key: each.default for each in inputs})
    return Dialog(
        f"{me.character.title} attacks",
        inputs,
        "Roll the attack",
        dice="your dice (you are asked for more if more are needed)"
        if may_type_dice(viewpoint.member)
        else "",
        address=request.path,
        submit=submit,
        template="fights/attack_form.html" if "redrawn" in request.GET else "fights/attack.html",
        more={} if posted else _odds(viewpoint, so_far) | _price(me, so_far),
        part="#attack-form" if "redrawn" in request.GET else "",
    )


@fight_change()
def answer(request: HttpRequest, viewpoint: Viewpoint, fighter_id: str) -> Notice:
    """A defender's choice, or the dice that an attack is waiting for."""
    me, pending = viewpoint.mine(fighter_id), viewpoint.arena.fight.pending
    if not pending or (pending.waits_for, pending.needs) != (me.id, request.POST.get("needs", "")):
        raise Refusal("That has already been answered.")
    if not pending.needs:
        ways = choice("defense", "Defense", viewpoint.arena.combat.defenses(me, pending.weapon))
        ticks = viewpoint.arena.combat.defense_options(me)
        given = answers.read([ways, *ticks], request.POST)
        pending.defenses[me.id] = given["defense"]
        pending.answers |= {each.key: given[each.key] for each in ticks}
    typed = "" if "server" in request.POST else request.POST.get("faces", "")
    pending.hands[me.id] = _hand(viewpoint, typed, pending.hands.get(me.id))
    return _carry_on(viewpoint, request_key(request), pending)


@fight_change(gm=True)
def call_off(request: HttpRequest, viewpoint: Viewpoint) -> Notice:
    if not viewpoint.arena.fight.pending:
        raise Refusal(GONE)
    viewpoint.arena.fight.pending = None
    calls.make_call(viewpoint, request_key(request), "The GM called off the attack")
    return Notice()


@fight_dialog(gm=True)
def overrule(request: HttpRequest, viewpoint: Viewpoint, call_id: str) -> Dialog:
    def submit(given: answers.Given) -> Notice:
        key = request_key(request)
        # This makes two entries, and each needs a key of its own.
        call = calls.take_back(viewpoint, key[::-1], call_id)
        if not call.attack:
            raise Refusal("That was not an attack.")
        again = Attack.model_validate(call.attack)
        ruling = {each.key: given[each.key] for each in attacking.BY_HAND}
        if given.get("whom"):
            again.rulings[given["whom"]] = ruling
        else:
            again.answers, again.rulings = again.answers | ruling, {}
        for hand in again.hands.values():
            hand.typing, hand.faces = False, []
        return _carry_on(viewpoint.afresh(), key, again, call.narration)

    inputs = [replace(each, folded=False) for each in attacking.BY_HAND]
    last, everyone = calls.latest(viewpoint.encounter), viewpoint.arena.everyone
    targets = last.attack["targets"] if last and last.attack else []
    if targets[1:]:
        names = {key: everyone[key].character.title for key in targets if key in everyone}
        inputs.insert(0, choice("whom", "For", {"": "Every target"} | names))
    help_ = f"The same dice stand. Harm is counted in {viewpoint.arena.combat.harm}."
    return Dialog("Change the outcome", inputs, "Change it", help_, submit=submit)
