from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from rulesets.core.changes.merging import merged
from rulesets.core.errors import GONE, Refusal
from rulesets.core.fields import Text
from rulesets.core.inputs import flag, text
from rulesets.core.shape import MAX_PAGE
from tabletop.builder.forms import IntentForm
from tabletop.campaigns.access import seat
from tabletop.campaigns.context import campaign_context
from tabletop.campaigns.models import Member
from tabletop.chronicle import story
from tabletop.chronicle.models import JournalPage
from tabletop.history.models import Audience
from tabletop.history.record import already, announce
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Context, Notice, change, go, page, request_key, valid

PAGES_SHOWN = 10
MAX_PAGES = 5_000


def readable(member: Member) -> QuerySet[JournalPage]:
    return (
        member.campaign.journal.all() if member.gm else member.campaign.journal.filter(shared=True)
    )


def _writable(member: Member, page_id: str) -> JournalPage:
    found = get_object_or_404(readable(member), public_id=page_id)
    if not (member.gm or found.author_id == member.pk):
        raise Http404
    return found


def _texts(entry: JournalPage) -> dict[str, Text]:
    return {
        "title": Text("title", "Title", entry.title),
        "text": Text(
            "text", "Entry", entry.text, "Markdown works. It is saved as you type.", MAX_PAGE
        ),
    }


@page("journal/journal.html")
def journal(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id)
    pages = readable(context["member"]).filter(deleted=False).order_by("-pk")
    leaf = Paginator(pages, PAGES_SHOWN).get_page(request.GET.get("page"))
    return context | {"leaf": leaf, "story": story.where_we_are(context["campaign"])}


@asking
def begin(request: HttpRequest, campaign_id: str) -> Dialog:
    member = seat(request, campaign_id)

    def submit(given: answers.Given) -> HttpResponse:
        pages, key, shared = member.campaign.journal, request_key(request), not given.get("secret")
        if not already(key):
            if pages.count() >= MAX_PAGES:
                raise Refusal(f"A journal can hold {MAX_PAGES:,} entries.")
            pages.create(
                author=member, author_name=member.name, title=given["title"], shared=shared
            )
            audience = Audience.TABLE if shared else Audience.SECRET
            announce(member, f"Journal: {given['title']}", key, audience=audience)
        newest = pages.filter(author=member).latest("pk")
        return go(request, reverse("journal_page", args=[campaign_id, newest.public_id]))

    secret = [flag("secret", "For GMs only", default=True, help="You can share it later.")]
    inputs = [text("title", "Title", required=True), *(secret if member.gm else [])]
    return Dialog("New journal entry", inputs, "Start writing", submit=submit)


@page("journal/entry.html")
def edit(request: HttpRequest, campaign_id: str, page_id: str) -> Context:
    context = campaign_context(request, campaign_id)
    entry = _writable(context["member"], page_id)
    return context | {"entry": entry, "fields": _texts(entry).values()}


@change
@transaction.atomic
def write(request: HttpRequest, campaign_id: str, page_id: str) -> Notice:
    member = seat(request, campaign_id)
    entry, intent = _writable(member, page_id), valid(IntentForm(request.POST)).intent
    field = _texts(entry).get(intent.path)
    if field is None:
        raise Refusal(GONE)
    written, notice = merged(field.label, field.value, intent.value, intent.previous, field.limit)
    setattr(entry, field.path, written)
    entry.save()
    member.campaign.touch(players=entry.shared)
    return Notice(notice)


@change
@transaction.atomic
def file(request: HttpRequest, campaign_id: str, page_id: str) -> Notice:
    """Shares, hides or deletes an entry. With none of those, brings a deleted one back."""
    member = seat(request, campaign_id)
    entry, wanted = _writable(member, page_id), request.POST.get("do")
    was_shared, entry.deleted = entry.shared, wanted == "delete"
    if member.gm and entry.deleted:
        # Or its author could bring back what the GM has removed.
        entry.author = member
    if member.gm and wanted in ("share", "hide"):
        entry.shared = wanted == "share"
    entry.save()
    member.campaign.touch(players=was_shared or entry.shared)
    if entry.deleted:
        return Notice(f"Deleted “{entry}”.", undo=request.path)
    return Notice(f"“{entry}” is {'shared' if entry.shared else 'for GMs only'}.")
