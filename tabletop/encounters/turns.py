"""A fighter's turn, apart from attacks; and the GM's steps that move a fight along."""

from dataclasses import replace
from random import SystemRandom

from django.http import HttpRequest

from rulesets.core.dice import TypedDice
from rulesets.core.errors import Refusal
from rulesets.core.fights import moves, turns
from rulesets.core.fights.state import ASK
from rulesets.core.inputs import choice, number
from tabletop.encounters import calls
from tabletop.encounters.ring import Ring
from tabletop.encounters.steps import NARRATION, question, step
from tabletop.history.permission import NO_TYPED_DICE
from tabletop.party.npcs import set_hidden
from tabletop.play.dice import dice_for, may_type_dice
from tabletop.site import answers
from tabletop.site.dialogs import Dialog
from tabletop.site.pages import Notice, request_key


@question()
def move(request: HttpRequest, ring: Ring, fighter_id: str, key: str) -> Dialog:
    me, gm = ring.actor(fighter_id), ring.member.gm
    action = moves.move(ring.arena, me, key, sees_all=gm)
    if (action.gm and not gm) or any(
        each.gm and each.action == key and not gm for each in ring.arena.combat.offers(me)
    ):
        raise Refusal("That is the GM's call.")
    may_type = action.dice and may_type_dice(ring.member)

    def submit(given: answers.Given) -> Notice:
        dice = dice_for(request.POST)
        if isinstance(dice, TypedDice) and not may_type:
            raise Refusal(NO_TYPED_DICE)
        own = {each.key: given[each.key] for each in action.inputs}
        told = moves.make(ring.arena, me, action, own, dice)
        if key.partition(".")[0] in ring.arena.combat.whole_turn(me.rules) and me.id in ring.acting:
            turns.end_turn(ring.arena, me.id)
        headline = f"{me.name}: {action.title}"
        calls.make_call(
            ring, request_key(request), headline, secret=me.hidden, narration=given["narration"]
        )
        return Notice(
            f"{me.character.title}: {told.text}{': ' if told.result else ''}{told.result}"
        )

    inputs = [*action.inputs, NARRATION]
    return Dialog(
        action.title,
        inputs,
        action.verb,
        action.help,
        action.about,
        action.dice if may_type else "",
        submit=submit,
    )


@step()
def end_turn(request: HttpRequest, ring: Ring, fighter_id: str) -> Notice:
    me = ring.mine(fighter_id)
    if me.id not in ring.acting:
        raise Refusal(f"It is not {me.character.title}'s turn.")
    turns.end_turn(ring.arena, me.id)
    calls.make_call(
        ring, request_key(request), f"{me.name} ends the turn", kind=calls.TURN, secret=me.hidden
    )
    return Notice()


@question()
def delay(request: HttpRequest, ring: Ring, fighter_id: str) -> Dialog:
    me, arena = ring.actor(fighter_id), ring.arena
    place, score = arena.place_of(me.id), me.fighter.initiative or 0
    later = {
        each.id: each.character.title
        for each in ring.visible
        if place < arena.place_of(each.id) < len(arena.fight.order)
    }
    if not (score > 0 if arena.combat.simultaneous else later):
        raise Refusal("Nobody acts later this round.")

    def submit(given: answers.Given) -> Notice:
        with turns.reordering(arena):
            if "phase" in given:
                turns.set_initiative(arena, me, given["phase"])
            else:
                turns.move_after(arena, me, arena[given["after"]])
        calls.make_call(ring, request_key(request), f"{me.name} waits", secret=me.hidden)
        return Notice()

    phase = number("phase", "Until phase", score - 1, 0, score - 1)
    return Dialog(
        "Wait",
        [phase if arena.combat.simultaneous else choice("after", "Until after", later)],
        "Wait",
        submit=submit,
    )


@question()
def prefer(request: HttpRequest, ring: Ring, fighter_id: str) -> Dialog:
    me = ring.changeable(fighter_id)
    ways = {"": "The usual way", ASK: "Ask me each time"} | ring.arena.combat.defenses(me, None)
    ticks = ring.arena.combat.defense_options(me)

    def submit(given: answers.Given) -> Notice:
        me.fighter.preference = given["preference"]
        me.fighter.ticks = {each.key: given[each.key] for each in ticks}
        calls.make_call(
            ring, request_key(request), f"{me.name} changes defense", kind=calls.TURN, secret=True
        )
        kept = ring.characters[me.fighter.summoner or me.id].kept
        ring.member.campaign.touch(players=ring.arena.fight.running and not kept)
        return Notice(f"Defense: {ways[given['preference']]}.")

    usual = next(iter(ring.arena.combat.defenses(me, None).values()))
    notes = {
        "": f"Now that is: {usual}.",
        ASK: "The fight waits for you, and you can roll real dice.",
    }
    now = me.fighter.preference if me.fighter.preference in ways else ""
    return Dialog(
        f"How {me.character.title} defends",
        [choice("preference", "When attacked", ways, now, notes=notes), *ticks],
        submit=submit,
    )


@question()
def narrate(request: HttpRequest, ring: Ring) -> Dialog:
    if not ring.arena.fight.running:
        raise Refusal("The fight is not under way.")

    def submit(given: answers.Given) -> Notice:
        calls.make_call(
            ring, request_key(request), f"{ring.member} narrates", narration=given["narration"]
        )
        return Notice()

    return Dialog(
        "Narrate", [replace(NARRATION, tucked=False, required=True)], "Post", submit=submit
    )


@step(gm=True)
def next_round(request: HttpRequest, ring: Ring) -> Notice:
    """A round never begins by itself: waiting only for hidden fighters would give them away."""
    fight = ring.arena.fight
    if fight.ended or request.POST.get("round") != str(fight.round):
        raise Refusal("The fight has moved on.")
    if not fight.round and len({each.side for each in fight.fighters}) < 2:
        raise Refusal("A fight needs fighters on two sides.")
    if "reveal" in request.POST:
        for character in ring.characters.values():
            set_hidden(ring.member, character, hidden=False)
        ring = ring.afresh()
        fight = ring.arena.fight
    turns.next_round(ring.arena, SystemRandom())
    first = fight.round == 1
    headline = f"A fight begins: {ring.encounter}" if first else f"Round {fight.round}"
    calls.make_call(ring, request_key(request), headline, kind="fight" if first else calls.TURN)
    return Notice()


@question(gm=True)
def end(request: HttpRequest, ring: Ring) -> Dialog:
    if not ring.arena.fight.running:
        raise Refusal("The fight is not under way.")
    action = moves.ending(ring.arena)

    def submit(given: answers.Given) -> Notice:
        told = action.run(given, dice_for(request.POST))
        calls.make_call(ring, request_key(request), told.text)
        return Notice(f"{told.text}.")

    return Dialog(action.title, action.inputs, action.verb, action.help, submit=submit)


@step(gm=True)
def undo(request: HttpRequest, ring: Ring, call_id: str) -> Notice:
    return Notice(f"Undid: {calls.take_back(ring, request_key(request), call_id)}")
