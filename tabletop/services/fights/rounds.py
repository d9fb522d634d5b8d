"""The GM's steps that move a fight along: starting it, the next round, ending it, and undo."""

from django.db import transaction

from rulesets.core.action import Action, Answers
from rulesets.core.dice import RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.fights import moves, turns
from tabletop.accounts.viewer import Viewer
from tabletop.encounters.models import fighting_in, following_another
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.errors import Stale
from tabletop.history.events import Event, mention
from tabletop.history.models import Entry
from tabletop.history.record import already
from tabletop.services import dice
from tabletop.services.fights import moments, spoils
from tabletop.services.fights.steps import save_step
from tabletop.services.fights.taking_back import take_back
from tabletop.services.npcs import set_hidden
from tabletop.services.questions import Question


def _reveal_all(viewpoint: Viewpoint) -> Viewpoint:
    hidden = [each for key, each in viewpoint.characters.items() if key in viewpoint.arena.unseen]
    for character in hidden:
        set_hidden(viewpoint.member, character, hidden=False)
    viewpoint = viewpoint.afresh()
    viewpoint.arena.fight.revealed = [each.public_id for each in hidden]
    return viewpoint


def _keep_apart(viewpoint: Viewpoint) -> None:
    elsewhere = following_another(viewpoint.encounter, viewpoint.member.campaign)
    for each in viewpoint.arena.everyone.values():
        viewpoint.arena.keep_apart(each, elsewhere)


def follow_on(viewpoint: Viewpoint) -> None:
    """Part of any step that can end a turn. The round is a step of its own, with its own undo."""
    if viewpoint.encounter.rounds_follow and turns.may_follow_on(viewpoint.arena):
        viewpoint = viewpoint.afresh()
        _keep_apart(viewpoint)
        turns.follow_on(viewpoint.arena, dice.chance())
        begun = Event.ROUND_BEGUN.of(round=viewpoint.arena.fight.round, followed=True)
        save_step(viewpoint, "", begun)


@transaction.atomic
def next_round(
    by: Viewer, key: str, fight: FightId, after: int | None, *, reveal: bool = False, seen: str = ""
) -> Entry:
    """`after` is the round that the GM saw, and 0 starts the fight."""
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    state = viewpoint.arena.fight
    if state.ended or after != state.round:
        raise Stale(moments.MOVED_ON)
    moments.check(seen, moments.of_lineup(viewpoint))
    if not state.round and len({each.side for each in state.fighters}) < 2:
        raise Refusal("A fight needs fighters on two sides.")
    viewpoint = _reveal_all(viewpoint) if reveal else viewpoint
    _keep_apart(viewpoint)
    turns.next_round(viewpoint.arena, dice.chance())
    if after:
        return save_step(viewpoint, key, Event.ROUND_BEGUN.of(round=viewpoint.arena.fight.round))
    return save_step(viewpoint, key, Event.FIGHT_BEGUN.of(fight=mention(viewpoint.encounter)))


def _ending(viewpoint: Viewpoint) -> tuple[Action, Question]:
    viewpoint.check_running()
    elsewhere = fighting_in(viewpoint.member.campaign, besides=viewpoint.encounter)
    action = moves.ending(viewpoint.arena, elsewhere)
    standing = [each.id for each in viewpoint.arena.everyone.values() if each.fighting]
    basis = moments.of_lineup(viewpoint), moments.of_pause(viewpoint), standing
    inputs = [*action.inputs, *spoils.on_ending(viewpoint)]
    return action, Question(action.title, inputs, action.verb, action.help, basis=basis)


def ask_to_end(by: Viewer, fight: FightId) -> Question:
    return _ending(viewpoint_of(by, fight, gm=True))[1]


@transaction.atomic
def end(by: Viewer, key: str, fight: FightId, answers: Answers) -> Entry:
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    action, question = _ending(viewpoint)
    given = question.check(answers)
    told = action.run(given, RandomDice(dice.chance()))
    spoils.end_with(viewpoint, given.get("spoils"))
    return save_step(viewpoint, key, Event.FIGHT_ENDED.of(words=told.text))


@transaction.atomic
def undo(by: Viewer, key: str, fight: FightId, call_id: str) -> Entry:
    viewpoint = viewpoint_of(by, fight, gm=True)
    return already(key) or take_back(viewpoint, key, call_id)[1]
