"""Making an attack, answering it, and changing its outcome."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.changes.answers import checked, part_of
from rulesets.core.dice import read_faces
from rulesets.core.errors import GONE, Refusal
from rulesets.core.fights import attacking, turns
from rulesets.core.fights.state import Attack
from rulesets.core.inputs import choice
from tabletop.accounts.viewer import Viewer
from tabletop.encounters import calls
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.errors import Stale
from tabletop.history.events import Event
from tabletop.history.models import Entry
from tabletop.history.record import already
from tabletop.services import dice
from tabletop.services.fights import moments, rounds, typed_dice
from tabletop.services.fights.attack_question import (
    THEIR_FACES,
    attack_question,
)
from tabletop.services.fights.forecasts import Forecast, forecast
from tabletop.services.fights.steps import as_seen, save_step
from tabletop.services.fights.taking_back import take_back
from tabletop.services.questions import SEEN, AskAgain, Question


def _pause(viewpoint: Viewpoint, key: str, attack: Attack, narration: str) -> Entry:
    arena = viewpoint.arena
    arena.fight.pending = attack
    target = min((arena[each] for each in attack.targets), key=lambda each: each.hidden)
    what = Event.ATTACK_PAUSED.of(fighter=as_seen(arena[attack.attacker]), target=as_seen(target))
    return save_step(viewpoint, key, what, narration=narration)


def _carry_on(viewpoint: Viewpoint, key: str, attack: Attack, narration: str = "") -> Entry:
    arena = viewpoint.arena
    me, targets = arena[attack.attacker], [arena[each] for each in attack.targets]
    secret = typed_dice.is_secret(arena, attack)
    arena.fight.pending = None
    if secret:
        # A pause would hold up the players, who could tell from that alone.
        attack.defenses = dict.fromkeys(attack.targets, "") | attack.defenses
    try:
        headline = attacking.resolve(arena, attack, dice.chance())
    except attacking.Paused:
        if secret:
            reason = f"Between hidden fighters, type every die at once. {attack.needs}"
            raise Refusal(reason) from None
        return _pause(viewpoint.afresh(), key, attack, narration)
    if attack.ends_turn:
        turns.end_turn(arena, me.id)
    seen = [as_seen(each) for each in targets if not each.hidden]
    what = Event.ATTACKED.of(words=headline, fighter=as_seen(me), targets=seen)
    kept = {name: each for name, each in attack.answers.items() if name in arena.combat.remembered}
    last = {"weapon": attack.weapon, "target": attack.targets[0]} | kept
    me.fighter.last_attack = {name: str(each) for name, each in last.items()}
    entry = save_step(viewpoint, key, what, secret=secret, narration=narration, attack=attack)
    if attack.ends_turn and not secret:
        rounds.follow_on(viewpoint)
    return entry


def ask_to_attack(by: Viewer, fight: FightId, fighter_id: str, so_far: Answers) -> Forecast:
    viewpoint = viewpoint_of(by, fight)
    return forecast(attack_question(viewpoint, viewpoint.actor(fighter_id), so_far))


@transaction.atomic
def attack(
    by: Viewer,
    key: str,
    fight: FightId,
    fighter_id: str,
    answers: Answers,
    faces: Sequence[int] = (),
) -> Entry:
    """The entry says whether it was resolved, or waits for someone's `answer`."""
    viewpoint = viewpoint_of(by, fight)
    if earlier := already(key):
        return earlier
    asked = attack_question(viewpoint, viewpoint.actor(fighter_id), answers)
    given = asked.question.check(answers)
    made = asked.attack(given)
    if viewpoint.laid:
        # First, so that a refusal gives the board's reason rather than asking again.
        attacking.strikes_of(viewpoint.arena, asked.in_sight(made))
    if answers.get(SEEN) and answers[SEEN] != asked.seen(made, asked.price(made)):
        raise AskAgain(asked.question, answers)
    # Read even where it was not asked for, so that dice are refused rather than passed over.
    theirs = checked([THEIR_FACES], part_of(answers, [THEIR_FACES]))[THEIR_FACES.key]
    if faces:
        typed_dice.take(viewpoint, made, fighter_id, faces)
    if theirs and viewpoint.member.gm and not made.centre:
        typed_dice.take(viewpoint, made, given["target"], read_faces(theirs))
    return _carry_on(viewpoint, key, made, given["narration"])


@transaction.atomic
def answer(
    by: Viewer,
    key: str,
    fight: FightId,
    fighter_id: str,
    needs: str,
    answers: Answers,
    faces: Sequence[int] = (),
    *,
    typing: bool = False,
    seen: str = "",
) -> Entry:
    """A defender's choice, or the dice that an attack waits for. `needs` is what it asked for.

    A defender who is `typing` is asked for the faces next, when their choice has fixed the dice.
    """
    viewpoint = viewpoint_of(by, fight)
    if earlier := already(key):
        return earlier
    me, pending = viewpoint.mine(fighter_id), viewpoint.arena.fight.pending
    if not pending or (pending.waits_for, pending.needs) != (me.id, needs):
        raise Stale("That has already been answered.")
    moments.check(seen, moments.of_pause(viewpoint))
    if not pending.needs:
        combat = viewpoint.arena.combat
        ways = choice("defense", "Defense", combat.defenses(me, pending.weapon))
        ticks = combat.defense_options(me)
        given = checked([ways, *ticks], answers)
        pending.defenses[me.id] = given["defense"]
        pending.answers |= part_of(given, ticks)
    typed_dice.take(viewpoint, pending, me.id, faces, typing=typing)
    return _carry_on(viewpoint, key, pending)


@transaction.atomic
def call_off(by: Viewer, key: str, fight: FightId, seen: str = "") -> Entry:
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    if not viewpoint.arena.fight.pending:
        raise Stale(GONE)
    moments.check(seen, moments.of_pause(viewpoint))
    viewpoint.arena.fight.pending = None
    return save_step(viewpoint, key, Event.ATTACK_CALLED_OFF.of())


def _overrule_question(viewpoint: Viewpoint) -> Question:
    inputs = [replace(each, folded=False) for each in attacking.BY_HAND]
    encounter, everyone = viewpoint.encounter, viewpoint.arena.everyone
    last = calls.last_made(encounter, calls.latest(encounter))
    targets = last.attack["targets"] if last and last.attack else []
    if targets[1:]:
        names = {key: everyone[key].character.title for key in targets if key in everyone}
        inputs.insert(0, choice("whom", "For", {"": "Every target"} | names))
    help_ = f"The same dice stand. Harm is counted in {viewpoint.arena.combat.harm}."
    return Question("Change the outcome", inputs, "Change it", help_)


def ask_to_overrule(by: Viewer, fight: FightId) -> Question:
    return _overrule_question(viewpoint_of(by, fight, gm=True))


@transaction.atomic
def overrule(by: Viewer, key: str, fight: FightId, call_id: str, answers: Answers) -> Entry:
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    given = _overrule_question(viewpoint).check(answers)
    latest = calls.latest(viewpoint.encounter)
    if latest and latest != calls.last_made(viewpoint.encounter, latest):
        take_back(viewpoint, "", latest.entry.public_id)
        viewpoint = viewpoint.afresh()
    call, _ = take_back(viewpoint, "", call_id)
    if not call.attack:
        raise Refusal("That was not an attack.")
    again, ruling = Attack.model_validate(call.attack), dict(part_of(given, attacking.BY_HAND))
    if given.get("whom"):
        again.rulings[given["whom"]] = ruling
    else:
        again.answers, again.rulings = again.answers | ruling, {}
    for hand in again.hands.values():
        hand.typing, hand.faces = False, []
    return _carry_on(viewpoint.afresh(), key, again, call.narration)
