from django.http import HttpRequest

from tabletop.encounters.viewpoint import FightId
from tabletop.services.fights import rounds
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@change
def next_round(request: HttpRequest, **ids: str) -> Notice:
    shown, reveal = request.POST.get("round", ""), "reveal" in request.POST
    after, seen = int(shown[:9]) if shown.isdecimal() else None, request.GET.get("seen", "")
    rounds.next_round(*viewer_and_key(request), FightId(**ids), after, reveal=reveal, seen=seen)
    return Notice()


@dialog
def ask_to_end(request: HttpRequest, **ids: str) -> Question:
    return rounds.ask_to_end(viewer_of(request), FightId(**ids))


@change
def end(request: HttpRequest, **ids: str) -> Notice:
    return Notice(f"{rounds.end(*viewer_and_key(request), FightId(**ids), answers_of(request))}.")


@change
def undo(request: HttpRequest, call_id: str, **ids: str) -> Notice:
    return Notice(rounds.undo(*viewer_and_key(request), FightId(**ids), call_id).text)
