"""Choosing a board, drawing on it and keeping it."""

from django.http import HttpRequest, HttpResponse

from tabletop.encounters.viewpoint import FightId
from tabletop.formats.boards.universal_vtt import MAX_BYTES
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services.boards import keeping, laying
from tabletop.services.questions import Question
from tabletop.web.fights.context import viewpoint_context
from tabletop.web.kit.addresses import url
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import limited
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("boards/choose.html")
def choose(request: HttpRequest, **ids: str) -> Context:
    viewpoint, kept = laying.choices(viewer_of(request), FightId(**ids))
    asked = {"size": [laying.WIDTH, laying.HEIGHT], "across": laying.ACROSS}
    offered = {"kept": kept, "ready": laying.ready_made()}
    return viewpoint_context(viewpoint, FightId(**ids)) | asked | offered


@page("boards/edit.html")
def edit(request: HttpRequest, **ids: str) -> Context:
    found = laying.editing(viewer_of(request), FightId(**ids))
    return viewpoint_context(found.viewpoint, FightId(**ids)) | vars(found)


@change
def add(request: HttpRequest, **ids: str) -> HttpResponse:
    fight, answers = FightId(**ids), answers_of(request)
    laying.add(*viewer_and_key(request), fight, answers, request.GET.get("seen"))
    blank = answers.get("source", laying.BLANK) == laying.BLANK
    return go(request, url("edit_board" if blank else "encounter", *fight))


@takes_a_file(MAX_BYTES)
@limited("picture")
@change
def upload(request: HttpRequest, **ids: str) -> HttpResponse:
    sent, fight = request.FILES.get("file"), FightId(**ids)
    file = (sent.name or "", sent.read()) if sent else ("", b"")
    seen = request.GET.get("seen")
    laying.add_file(*viewer_and_key(request), fight, file, answers_of(request), seen)
    return go(request, url("edit_board", *fight))


@dialog
def ask_to_configure(request: HttpRequest, **ids: str) -> Question:
    return laying.ask_to_configure(viewer_of(request), FightId(**ids))


@change
def configure(request: HttpRequest, **ids: str) -> Notice:
    laying.configure(*viewer_and_key(request), FightId(**ids), answers_of(request))
    return Notice()


@change
def draw(request: HttpRequest, **ids: str) -> Notice:
    laying.draw(*viewer_and_key(request), FightId(**ids), answers_of(request))
    return Notice()


@change
def cover(request: HttpRequest, **ids: str) -> Notice:
    laying.cover(*viewer_and_key(request), FightId(**ids), answers_of(request))
    return Notice()


@change
def erase(request: HttpRequest, **ids: str) -> Notice:
    laying.erase(*viewer_and_key(request), FightId(**ids), answers_of(request))
    return Notice()


@change
def remove(request: HttpRequest, **ids: str) -> Notice:
    fight = FightId(**ids)
    entry = laying.remove(*viewer_and_key(request), fight, request.GET.get("seen"))
    return Notice(f"{entry}.", undo=url("undo_call", *fight, entry.public_id))


@dialog
def ask_to_keep(request: HttpRequest, **ids: str) -> Question:
    return keeping.ask_to_keep(viewer_of(request), FightId(**ids))


@change
def keep(request: HttpRequest, **ids: str) -> Notice:
    kept = keeping.keep(*viewer_and_key(request), FightId(**ids), answers_of(request))
    return Notice(f"Kept “{kept}” for other fights.")


@change
def delete(request: HttpRequest, campaign_id: str, board_id: str) -> Notice:
    board = keeping.delete(*viewer_and_key(request), campaign_id, board_id)
    return Notice(f"“{board}” is in the bin.", undo=url("restore_board", campaign_id, board_id))


@change
def restore(request: HttpRequest, campaign_id: str, board_id: str) -> Notice:
    board = keeping.delete(*viewer_and_key(request), campaign_id, board_id, back=True)
    return Notice(f"“{board}” is back.")
