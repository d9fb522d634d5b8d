from django.http import HttpRequest

from tabletop.encounters.viewpoint import FightId
from tabletop.services.fights import spoils
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.notices import notice_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@change
def offer(request: HttpRequest, **ids: str) -> Notice:
    spoils.offer(*viewer_and_key(request), FightId(**ids))
    return Notice()


@dialog
def ask_to_withdraw(request: HttpRequest, **ids: str) -> Question:
    return spoils.ask_to_withdraw(viewer_of(request), FightId(**ids))


@change
def withdraw(request: HttpRequest, **ids: str) -> Notice:
    spoils.withdraw(*viewer_and_key(request), FightId(**ids), answers_of(request))
    return Notice()


@dialog
def ask_to_claim(request: HttpRequest, lot: str, **ids: str) -> Question:
    return spoils.ask_to_claim(viewer_of(request), FightId(**ids), lot)


@change
def claim(request: HttpRequest, lot: str, **ids: str) -> Notice:
    spoils.claim(*viewer_and_key(request), FightId(**ids), lot, answers_of(request))
    return Notice()


@change
def hold_back(request: HttpRequest, lot: str, **ids: str) -> Notice:
    spoils.hold_back(
        *viewer_and_key(request), FightId(**ids), lot, held="offer" not in request.POST
    )
    return Notice()


@dialog
def ask_to_add(request: HttpRequest, key: str, **ids: str) -> Question:
    return spoils.ask_to_add(viewer_of(request), FightId(**ids), key)


@change
def add(request: HttpRequest, key: str, **ids: str) -> Notice:
    spoils.add(*viewer_and_key(request), FightId(**ids), key, answers_of(request))
    return Notice()


@dialog
def ask_to_share(request: HttpRequest, **ids: str) -> Question:
    return spoils.ask_to_share(viewer_of(request), FightId(**ids))


@change
def share(request: HttpRequest, **ids: str) -> Notice:
    saved = spoils.share(*viewer_and_key(request), FightId(**ids), answers_of(request))
    return notice_of(request, saved)
