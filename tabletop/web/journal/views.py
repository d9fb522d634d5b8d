from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.services import handouts, journal
from tabletop.services.questions import Question
from tabletop.web.kit.context import campaign_context
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.forms import answers_of, click_of
from tabletop.web.kit.pages import Context, Notice, change, go, page
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@page("journal/journal.html")
def read(request: HttpRequest, campaign_id: str) -> Context:
    found = journal.read(viewer_of(request), campaign_id, request.GET.get("page", ""))
    return campaign_context(found.member) | vars(found)


@page("journal/one.html")
def one(request: HttpRequest, campaign_id: str, page_id: str) -> Context:
    member, handout = handouts.one(viewer_of(request), campaign_id, page_id)
    return campaign_context(member) | {"handout": handout}


@dialog
def on_screen(request: HttpRequest, campaign_id: str, page_id: str) -> Dialog:
    member, handout = handouts.one(viewer_of(request), campaign_id, page_id)
    more = {"handout": handout, "campaign": member.campaign}
    return Dialog(Question(str(handout.page)), template="journal/on_screen.html", more=more)


@dialog
def ask_to_show(request: HttpRequest, campaign_id: str, page_id: str) -> Question:
    return journal.ask_to_show(viewer_of(request), campaign_id, page_id)


@change
def show(request: HttpRequest, campaign_id: str, page_id: str) -> Notice:
    by, key = viewer_and_key(request)
    journal.share(by, key, campaign_id, page_id, shared=False, answers=answers_of(request))
    return Notice()


@dialog
def ask_to_begin(request: HttpRequest, campaign_id: str) -> Question:
    return journal.ask_to_begin(viewer_of(request), campaign_id)


@change
def begin(request: HttpRequest, campaign_id: str) -> HttpResponse:
    begun = journal.begin(*viewer_and_key(request), campaign_id, answers_of(request))
    return go(request, reverse("journal_page", args=[campaign_id, begun.public_id]))


@page("journal/entry.html")
def edit(request: HttpRequest, campaign_id: str, page_id: str) -> Context:
    member, entry, fields = journal.open_page(viewer_of(request), campaign_id, page_id)
    pictures = handouts.handouts(member, [entry])[0].pictures
    return campaign_context(member) | {"entry": entry, "fields": fields, "pictures": pictures}


@change
def write(request: HttpRequest, campaign_id: str, page_id: str) -> Notice:
    typed = click_of(request)
    by, key = viewer_and_key(request)
    return Notice(
        journal.write(by, key, campaign_id, page_id, typed.path, typed.value, typed.previous)
    )


@change
def shelve(request: HttpRequest, campaign_id: str, page_id: str) -> Notice:
    """Shares, hides, screens or deletes an entry. With none of those, brings one back."""
    (by, key), wanted = viewer_and_key(request), request.POST.get("do")
    if wanted == "screen":
        return Notice(
            f"“{handouts.put_on_screen(by, key, campaign_id, page_id)}” is on every screen."
        )
    if wanted in ("share", "hide"):
        entry = journal.share(by, key, campaign_id, page_id, shared=wanted == "share")
        return Notice(f"“{entry}” is {'shared' if entry.shared else 'for GMs only'}.")
    entry = journal.delete(by, key, campaign_id, page_id, back=wanted != "delete")
    if entry.deleted:
        return Notice(f"Deleted “{entry}”.", undo=request.path)
    return Notice(f"“{entry}” is back.")
