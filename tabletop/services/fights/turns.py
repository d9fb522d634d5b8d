"""A fighter's turn, apart from attacks."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from rulesets.core.action import Action, Answers
from rulesets.core.changes.answers import part_of
from rulesets.core.changes.command import Perform
from rulesets.core.dice import dice_for
from rulesets.core.errors import Refusal
from rulesets.core.fights import moves, turns, walking
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.state import ASK
from rulesets.core.inputs import Input, choice, number
from tabletop.accounts.viewer import Viewer
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.errors import NotAllowed
from tabletop.history.events import Event, mention
from tabletop.history.models import Entry
from tabletop.history.record import already
from tabletop.services import dice
from tabletop.services.fights import moments, rounds
from tabletop.services.fights.steps import NARRATION, by_name, save_step
from tabletop.services.questions import Question


def _moving(viewpoint: Viewpoint, me: Combatant, action_key: str) -> tuple[Action, Question]:
    gm, offers = viewpoint.member.gm, viewpoint.arena.combat.offers(me)
    action = moves.move(viewpoint.arena, me, action_key, sees_all=gm)
    if not gm and (action.gm or any(each.gm and each.action == action_key for each in offers)):
        raise NotAllowed("That is the GM's call.")
    throw = action.dice if dice.may_type_dice(viewpoint.member) else ""
    inputs = [*action.inputs, NARRATION]
    title = f"{action.title}: {me.character.title}" if action.gm else action.title
    shown = title, inputs, action.verb, action.help, action.about, throw
    return action, Question(*shown, basis=moments.of_turn(viewpoint))


def ask_to_move(by: Viewer, fight: FightId, fighter_id: str, action_key: str) -> Question:
    viewpoint = viewpoint_of(by, fight)
    return _moving(viewpoint, viewpoint.actor(fighter_id), action_key)[1]


@transaction.atomic
def move(
    by: Viewer, key: str, fight: FightId, fighter_id: str, asked: Perform, seen: str = ""
) -> tuple[Entry, str]:
    """And how it went, for whoever made it."""
    viewpoint = viewpoint_of(by, fight)
    if earlier := already(key):
        return earlier, ""
    me, arena = viewpoint.actor(fighter_id), viewpoint.arena
    moments.check(seen, moments.of_turn(viewpoint))
    action, question = _moving(viewpoint, me, asked.action)
    given = question.check(asked.answers)
    if asked.faces and not question.dice:
        raise Refusal(dice.NO_TYPED_DICE)
    thrown, family = dice_for(asked.faces, dice.chance()), asked.action.partition(".")[0]
    if not viewpoint.member.gm:
        walking.check_action(arena, me, family)
    told = moves.make(arena, me, action, part_of(given, action.inputs), thrown)
    walking.spend_action(arena, me, family)
    whole_turn = family in arena.combat.whole_turn(me.rules) and not walking.may_move_on(arena, me)
    if ends := bool(whole_turn or me.fighter.out) and me.id in viewpoint.acting:
        turns.end_turn(arena, me.id)
    what = Event.MOVED.of(fighter=by_name(me), words=action.title, action=asked.action)
    entry = save_step(viewpoint, key, what, secret=me.hidden, narration=given["narration"])
    if ends and not me.hidden:
        rounds.follow_on(viewpoint)
    return entry, ": ".join(filter(None, (me.character.title, told.text, told.result)))


@transaction.atomic
def end_turn(by: Viewer, key: str, fight: FightId, fighter_id: str, seen: str = "") -> Entry:
    viewpoint = viewpoint_of(by, fight)
    if earlier := already(key):
        return earlier
    me = viewpoint.mine(fighter_id)
    moments.check(seen, moments.of_turn(viewpoint))
    if me.id not in viewpoint.acting:
        raise Refusal(f"It is not {me.character.title}'s turn.")
    turns.end_turn(viewpoint.arena, me.id)
    entry = save_step(viewpoint, key, Event.TURN_ENDED.of(fighter=by_name(me)), secret=me.hidden)
    if not me.hidden:
        rounds.follow_on(viewpoint)
    return entry


def _delay_question(viewpoint: Viewpoint, me: Combatant) -> Question:
    arena = viewpoint.arena
    place, score = arena.place_of(me.id), me.fighter.initiative or 0
    later = {
        each.id: each.character.title
        for each in viewpoint.visible
        if place < arena.place_of(each.id) < len(arena.fight.order)
    }
    if not (score > 0 if arena.combat.simultaneous else later):
        raise Refusal("Nobody acts later this round.")
    help_ = f"Turns count down, and yours is at {score}."
    phase = number("phase", "Act later, at initiative", score - 1, 0, score - 1, help=help_)
    until = phase if arena.combat.simultaneous else choice("after", "Until after", later)
    return Question("Wait", [until], "Wait", basis=moments.of_turn(viewpoint))


def ask_to_delay(by: Viewer, fight: FightId, fighter_id: str) -> Question:
    viewpoint = viewpoint_of(by, fight)
    return _delay_question(viewpoint, viewpoint.actor(fighter_id))


@transaction.atomic
def delay(by: Viewer, key: str, fight: FightId, fighter_id: str, answers: Answers) -> Entry:
    viewpoint = viewpoint_of(by, fight)
    if earlier := already(key):
        return earlier
    me, arena = viewpoint.actor(fighter_id), viewpoint.arena
    given = _delay_question(viewpoint, me).check(answers)
    with turns.reordering(arena):
        if "phase" in given:
            turns.set_initiative(arena, me, given["phase"])
        else:
            turns.move_after(arena, me, arena[given["after"]])
    return save_step(viewpoint, key, Event.DELAYED.of(fighter=by_name(me)), secret=me.hidden)


def _preferring(viewpoint: Viewpoint, me: Combatant) -> tuple[Input, Sequence[Input], Question]:
    combat = viewpoint.arena.combat
    defenses, ticks = combat.defenses(me, None), combat.defense_options(me)
    ways = {"": "The usual way", ASK: "Ask me each time"} | defenses
    notes = {
        "": f"Now that is: {next(iter(defenses.values()))}.",
        ASK: "The fight waits for you, and you can roll real dice.",
    }
    now = me.fighter.preference if me.fighter.preference in ways else ""
    way = choice("preference", "When attacked", ways, now, notes=notes)
    return way, ticks, Question(f"How {me.character.title} defends", [way, *ticks])


def ask_to_prefer(by: Viewer, fight: FightId, fighter_id: str) -> Question:
    viewpoint = viewpoint_of(by, fight)
    return _preferring(viewpoint, viewpoint.changeable(fighter_id))[2]


@transaction.atomic
def prefer(
    by: Viewer, key: str, fight: FightId, fighter_id: str, answers: Answers
) -> tuple[Entry, str]:
    """Sets how a fighter defends, and returns that in words too."""
    viewpoint = viewpoint_of(by, fight)
    if earlier := already(key):
        return earlier, ""
    me = viewpoint.changeable(fighter_id)
    way, ticks, question = _preferring(viewpoint, me)
    given = question.check(answers)
    me.fighter.preference, me.fighter.ticks = given["preference"], dict(part_of(given, ticks))
    entry = save_step(viewpoint, key, Event.DEFENSE_CHANGED.of(fighter=by_name(me)), secret=True)
    kept = viewpoint.characters[me.fighter.summoner or me.id].kept
    viewpoint.encounter.touch(viewpoint.member.campaign, players=not kept)
    return entry, f"Defense: {way.show(given['preference'])}."


def _narrate_question(viewpoint: Viewpoint) -> Question:
    viewpoint.check_running()
    return Question("Narrate", [replace(NARRATION, folded=False, required=True)], "Post")


def ask_to_narrate(by: Viewer, fight: FightId) -> Question:
    return _narrate_question(viewpoint_of(by, fight))


@transaction.atomic
def narrate(by: Viewer, key: str, fight: FightId, answers: Answers) -> Entry:
    viewpoint = viewpoint_of(by, fight)
    if earlier := already(key):
        return earlier
    narration = _narrate_question(viewpoint).check(answers)["narration"]
    what = Event.NARRATED.of(who=mention(viewpoint.member))
    return save_step(viewpoint, key, what, narration=narration)
