from django.http import HttpRequest

from tabletop.encounters.rows import pieces_of, rows
from tabletop.encounters.viewpoint import FightId
from tabletop.history.events import Event
from tabletop.history.models import Entry
from tabletop.services.fights import attacks
from tabletop.services.questions import Question
from tabletop.web.fights import chart
from tabletop.web.fights.context import portraits_of
from tabletop.web.kit.addresses import url
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.forms import answers_of, faces_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


def _headline(entry: Entry) -> Notice:
    return Notice(f"{entry}." if entry.event == Event.ATTACKED else "")


@dialog
def ask_to_attack(request: HttpRequest, fighter_id: str, **ids: str) -> Dialog:
    """The form is redrawn as it is filled in. Only then is a box that is not sent unticked."""
    redrawn = "redrawn" in request.GET
    sent = redrawn or request.method == "POST"
    so_far = answers_of(request) if sent else dict(answers_of(request))
    found = attacks.ask_to_attack(viewer_of(request), FightId(**ids), fighter_id, so_far)
    more = vars(found) | {"bars": chart.bars(found.odds[0][1]) if found.odds else []}
    if found.blast:
        viewpoint = found.viewpoint
        picture = viewpoint.board.picture and url(
            "board_ground", *FightId(**ids), viewpoint.board.picture
        )
        more |= {
            "pieces": pieces_of(rows(viewpoint)),
            "picture": picture,
            "faces": portraits_of(viewpoint),
        }
    if redrawn:
        return Dialog(found.question, request.path, "fights/attack_form.html", more, "#attack-form")
    return Dialog(found.question, request.path, "fights/attack.html", more)


@change
def attack(request: HttpRequest, fighter_id: str, **ids: str) -> Notice:
    sent = answers_of(request), faces_of(request)
    return _headline(attacks.attack(*viewer_and_key(request), FightId(**ids), fighter_id, *sent))


@change
def answer(request: HttpRequest, fighter_id: str, **ids: str) -> Notice:
    faces = () if "server" in request.POST else faces_of(request)
    by, key = viewer_and_key(request)
    needs, answers = request.POST.get("needs", ""), answers_of(request)
    typing, seen = "typing" in request.POST, request.GET.get("seen", "")
    asked = FightId(**ids), fighter_id, needs, answers, faces
    return _headline(attacks.answer(by, key, *asked, typing=typing, seen=seen))


@change
def call_off(request: HttpRequest, **ids: str) -> Notice:
    attacks.call_off(*viewer_and_key(request), FightId(**ids), request.GET.get("seen", ""))
    return Notice()


@dialog
def ask_to_overrule(request: HttpRequest, call_id: str, **ids: str) -> Question:
    return attacks.ask_to_overrule(viewer_of(request), FightId(**ids))


@change
def overrule(request: HttpRequest, call_id: str, **ids: str) -> Notice:
    answers = answers_of(request)
    return _headline(attacks.overrule(*viewer_and_key(request), FightId(**ids), call_id, answers))
