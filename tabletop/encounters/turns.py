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
from tabletop.encounters.decorators import NARRATION, fight_change, fight_dialog
from tabletop.encounters.models import fighting_in
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.party.npcs import set_hidden
from tabletop.play.dice import dice_for, may_type_dice
from tabletop.services.permission import NO_TYPED_DICE
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog
from tabletop.web.kit.pages import Notice, request_key


@fight_dialog()
def move(request: HttpRequest, viewpoint: Viewpoint, fighter_id: str, key: str) -> Dialog:
    me, gm = viewpoint.actor(fighter_id), viewpoint.member.gm
    action = moves.move(viewpoint.arena, me, key, sees_all=gm)
    if (action.gm and not gm) or any(
        each.gm and each.action == key and not gm for each in viewpoint.arena.combat.offers(me)
    ):
        raise Refusal("That is the GM's call.")
    may_type = action.dice and may_type_dice(viewpoint.member)

    def submit(given: answers.Given) -> Notice:
        dice = dice_for(request.POST)
        if isinstance(dice, TypedDice) and not may_type:
            raise Refusal(NO_TYPED_DICE)
        own = {each.key: given[each.key] for each in action.inputs}
        told = moves.make(viewpoint.arena, me, action, own, dice)
        whole_turn = key.partition(".")[0] in viewpoint.arena.combat.whole_turn(me.rules)
        if (whole_turn or me.fighter.out) and me.id in viewpoint.acting:
            turns.end_turn(viewpoint.arena, me.id)
        headline = f"{me.character.title}: {action.title}"
        calls.make_call(
            viewpoint,
            request_key(request),
            headline,
            secret=me.hidden,
            narration=given["narration"],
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


@fight_change()
def end_turn(request: HttpRequest, viewpoint: Viewpoint, fighter_id: str) -> Notice:
    me = viewpoint.mine(fighter_id)
    if me.id not in viewpoint.acting:
        raise Refusal(f"It is not {me.character.title}'s turn.")
    turns.end_turn(viewpoint.arena, me.id)
    calls.make_call(
        viewpoint,
        request_key(request),
        f"{me.character.title} ends the turn",
        kind=calls.TURN,
        secret=me.hidden,
    )
    return Notice()


@fight_dialog()
def delay(request: HttpRequest, viewpoint: Viewpoint, fighter_id: str) -> Dialog:
    me, arena = viewpoint.actor(fighter_id), viewpoint.arena
    place, score = arena.place_of(me.id), me.fighter.initiative or 0
    later = {
        each.id: each.character.title
        for each in viewpoint.visible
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
        calls.make_call(
            viewpoint, request_key(request), f"{me.character.title} waits", secret=me.hidden
        )
        return Notice()

    phase = number(
        "phase",
        "Act later, at initiative",
        score - 1,
        0,
        score - 1,
        help=f"Turns count down, and yours is at {score}.",
    )
    return Dialog(
        "Wait",
        [phase if arena.combat.simultaneous else choice("after", "Until after", later)],
        "Wait",
        submit=submit,
    )


@fight_dialog()
def prefer(request: HttpRequest, viewpoint: Viewpoint, fighter_id: str) -> Dialog:
    me = viewpoint.changeable(fighter_id)
    ways = {"": "The usual way", ASK: "Ask me each time"} | viewpoint.arena.combat.defenses(
        me, None
    )
    ticks = viewpoint.arena.combat.defense_options(me)

    def submit(given: answers.Given) -> Notice:
        me.fighter.preference = given["preference"]
        me.fighter.ticks = {each.key: given[each.key] for each in ticks}
        calls.make_call(
            viewpoint,
            request_key(request),
            f"{me.character.title} changes defense",
            kind=calls.TURN,
            secret=True,
        )
        kept = viewpoint.characters[me.fighter.summoner or me.id].kept
        viewpoint.member.campaign.touch(players=viewpoint.arena.fight.running and not kept)
        return Notice(f"Defense: {ways[given['preference']]}.")

    usual = next(iter(viewpoint.arena.combat.defenses(me, None).values()))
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


@fight_dialog()
def narrate(request: HttpRequest, viewpoint: Viewpoint) -> Dialog:
    if not viewpoint.arena.fight.running:
        raise Refusal("The fight is not under way.")

    def submit(given: answers.Given) -> Notice:
        calls.make_call(
            viewpoint,
            request_key(request),
            f"{viewpoint.member} narrates",
            narration=given["narration"],
        )
        return Notice()

    return Dialog(
        "Narrate", [replace(NARRATION, folded=False, required=True)], "Post", submit=submit
    )


@fight_change(gm=True)
def next_round(request: HttpRequest, viewpoint: Viewpoint) -> Notice:
    """A round never begins by itself: waiting only for hidden fighters would give them away."""
    fight = viewpoint.arena.fight
    if fight.ended or request.POST.get("round") != str(fight.round):
        raise Refusal("The fight has moved on.")
    if not fight.round and len({each.side for each in fight.fighters}) < 2:
        raise Refusal("A fight needs fighters on two sides.")
    if "reveal" in request.POST:
        hidden = [each for each in viewpoint.characters.values() if each.hidden]
        for character in hidden:
            set_hidden(viewpoint.member, character, hidden=False)
        viewpoint = viewpoint.afresh()
        fight = viewpoint.arena.fight
        fight.revealed = [each.public_id for each in hidden]
    turns.next_round(viewpoint.arena, SystemRandom())
    first = fight.round == 1
    headline = f"A fight begins: {viewpoint.encounter}" if first else f"Round {fight.round}"
    calls.make_call(
        viewpoint, request_key(request), headline, kind="fight" if first else calls.TURN
    )
    return Notice()


@fight_dialog(gm=True)
def end(request: HttpRequest, viewpoint: Viewpoint) -> Dialog:
    if not viewpoint.arena.fight.running:
        raise Refusal("The fight is not under way.")
    action = moves.ending(
        viewpoint.arena, fighting_in(viewpoint.member.campaign, besides=viewpoint.encounter)
    )

    def submit(given: answers.Given) -> Notice:
        told = action.run(given, dice_for(request.POST))
        calls.make_call(viewpoint, request_key(request), told.text)
        return Notice(f"{told.text}.")

    return Dialog(action.title, action.inputs, action.verb, action.help, submit=submit)


@fight_change(gm=True)
def undo(request: HttpRequest, viewpoint: Viewpoint, call_id: str) -> Notice:
    return Notice(f"Undid: {calls.take_back(viewpoint, request_key(request), call_id)}")
