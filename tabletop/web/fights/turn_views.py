from django.http import HttpRequest

from tabletop.encounters.viewpoint import FightId
from tabletop.services.fights import turns
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import action_of, answers_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@dialog
def ask_to_move(request: HttpRequest, fighter_id: str, key: str, **ids: str) -> Question:
    return turns.ask_to_move(viewer_of(request), FightId(**ids), fighter_id, key)


@change
def move(request: HttpRequest, fighter_id: str, key: str, **ids: str) -> Notice:
    by, retry_key = viewer_and_key(request)
    command, seen = action_of(request, key), request.GET.get("seen", "")
    return Notice(turns.move(by, retry_key, FightId(**ids), fighter_id, command, seen)[1])


@change
def end_turn(request: HttpRequest, fighter_id: str, **ids: str) -> Notice:
    seen = request.GET.get("seen", "")
    turns.end_turn(*viewer_and_key(request), FightId(**ids), fighter_id, seen)
    return Notice()


@dialog
def ask_to_delay(request: HttpRequest, fighter_id: str, **ids: str) -> Question:
    return turns.ask_to_delay(viewer_of(request), FightId(**ids), fighter_id)


@change
def delay(request: HttpRequest, fighter_id: str, **ids: str) -> Notice:
    turns.delay(*viewer_and_key(request), FightId(**ids), fighter_id, answers_of(request))
    return Notice()


@dialog
def ask_to_prefer(request: HttpRequest, fighter_id: str, **ids: str) -> Question:
    return turns.ask_to_prefer(viewer_of(request), FightId(**ids), fighter_id)


@change
def prefer(request: HttpRequest, fighter_id: str, **ids: str) -> Notice:
    answers = answers_of(request)
    return Notice(turns.prefer(*viewer_and_key(request), FightId(**ids), fighter_id, answers)[1])


@dialog
def ask_to_narrate(request: HttpRequest, **ids: str) -> Question:
    return turns.ask_to_narrate(viewer_of(request), FightId(**ids))


@change
def narrate(request: HttpRequest, **ids: str) -> Notice:
    turns.narrate(*viewer_and_key(request), FightId(**ids), answers_of(request))
    return Notice()
