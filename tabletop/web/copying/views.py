"""Dialogs with something to copy for a forum or a chat."""

from django.http import HttpRequest
from django.urls import reverse

from tabletop.encounters.viewpoint import FightId
from tabletop.formats import markup
from tabletop.services import copying
from tabletop.services.fights import days
from tabletop.services.questions import Question
from tabletop.web.kit.addresses import shareable
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.guards import unlisted
from tabletop.web.kit.viewer import viewer_of


def _linker(request: HttpRequest, route: str) -> copying.Linker:
    return lambda secret: shareable(request, reverse(route, args=[secret]))


def _to_copy(request: HttpRequest, title: str, post: markup.Post) -> Dialog:
    form = request.GET.get("as", "")
    form = form if form in markup.FORMATS else "bbcode"
    messages = markup.messages(post, form)
    more = {"post": post, "form": form, "formats": markup.FORMATS, "messages": messages}
    return Dialog(Question(title), request.path, "copying/copy.html", more)


@dialog
def sheet(request: HttpRequest, public_id: str) -> Dialog:
    name, post = copying.of_sheet(viewer_of(request), public_id, _linker(request, "shared_sheet"))
    return _to_copy(request, f"Copy {name}", post)


@unlisted
@dialog
def roll(request: HttpRequest, entry_id: str) -> Dialog:
    post = copying.of_roll(entry_id, _linker(request, "shared_roll"))
    return _to_copy(request, "Copy this roll", post)


@dialog
def fight(request: HttpRequest, call_id: str, span: str, **ids: str) -> Dialog:
    linker = _linker(request, "shared_roll")
    post = copying.of_fight(viewer_of(request), FightId(**ids), call_id, span, linker)
    return _to_copy(request, f"Copy this {span}", post)


@dialog
def standings(request: HttpRequest, campaign_id: str) -> Dialog:
    post = copying.of_standings(viewer_of(request), campaign_id)
    return _to_copy(request, "Copy the standings", post)


@dialog
def bill(request: HttpRequest, campaign_id: str, day_id: str) -> Dialog:
    return _to_copy(request, "Copy the bill", days.post(viewer_of(request), campaign_id, day_id))
