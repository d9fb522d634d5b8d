"""A campaign's journal: recaps that everyone reads, and plans that only GMs do."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db import transaction
from django.db.models import QuerySet

from rulesets.core.action import Answers, found
from rulesets.core.changes.merging import merged
from rulesets.core.errors import Refusal
from rulesets.core.fields import Text
from rulesets.core.inputs import flag, text
from rulesets.core.shape import MAX_PAGE
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.chronicle.models import JournalPage
from tabletop.chronicle.traces import hide_from_the_log
from tabletop.errors import NotAllowed, NotFound, or_not_found
from tabletop.history.events import Event, mention
from tabletop.history.models import Audience
from tabletop.history.receipts import once
from tabletop.history.record import already, announce
from tabletop.limits import MAX_JOURNAL_PAGES
from tabletop.services import story
from tabletop.services.questions import Question

PAGES_SHOWN = 10


@dataclass(frozen=True)
class Journal:
    member: Member
    paged: "Page[JournalPage]"
    story: story.Outline | None
    # The deleted pages that the member can bring back.
    bin: list[JournalPage]


def _readable(member: Member) -> QuerySet[JournalPage]:
    pages = member.campaign.journal
    return pages.all() if member.gm else pages.filter(shared=True)


def _writable(member: Member, page_id: str) -> JournalPage:
    page = or_not_found(_readable(member).filter(public_id=page_id).first())
    if not (member.gm or page.author_id == member.pk):
        raise NotFound
    return page


def _texts(page: JournalPage) -> dict[str, Text]:
    help_ = "Markdown works. It is saved as you type."
    return {
        "title": Text("title", "Title", page.title),
        "text": Text("text", "Entry", page.text, help_, MAX_PAGE),
    }


def read(by: Viewer, campaign_id: str, page: str = "") -> Journal:
    member = seat(by, campaign_id)
    pages = _readable(member).filter(deleted=False).order_by("-pk")
    paged = Paginator(pages, PAGES_SHOWN).get_page(page)
    deleted = _readable(member).filter(deleted=True).defer("text").order_by("-pk")
    deleted = deleted if member.gm else deleted.filter(author=member, removed_by_gm=False)
    return Journal(member, paged, story.where_we_are(member.campaign), list(deleted))


def _begin_question(member: Member) -> Question:
    secret = [flag("secret", "For GMs only", default=True, help="You can share it later.")]
    inputs = [text("title", "Title", required=True), *(secret if member.gm else [])]
    return Question("New journal entry", inputs, "Start writing")


def ask_to_begin(by: Viewer, campaign_id: str) -> Question:
    return _begin_question(seat(by, campaign_id))


@transaction.atomic
def begin(by: Viewer, key: str, campaign_id: str, answers: Answers, text: str = "") -> JournalPage:
    member = seat(by, campaign_id)
    given, pages = _begin_question(member).check(answers), member.campaign.journal
    if earlier := already(key):
        return _writable(member, earlier.data["page"]["id"])
    if pages.count() >= MAX_JOURNAL_PAGES:
        raise Refusal(f"A journal can hold {MAX_JOURNAL_PAGES:,} entries.")
    shared = not given.get("secret")
    written = {"title": given["title"], "text": merged("Entry", "", text, "", MAX_PAGE)[0]}
    page = pages.create(author=member, author_name=member.name, shared=shared, **written)
    audience = Audience.TABLE if shared else Audience.SECRET
    announce(member, Event.JOURNAL_BEGUN.of(page=mention(page)), key, audience=audience)
    return page


def open_page(by: Viewer, campaign_id: str, page_id: str) -> tuple[Member, JournalPage, list[Text]]:
    member = seat(by, campaign_id)
    page = _writable(member, page_id)
    return member, page, list(_texts(page).values())


@transaction.atomic
def write(
    by: Viewer, key: str, campaign_id: str, page_id: str, part: str, text: str, previous: str
) -> str:
    """`part` is "title" or "text". Returns what to tell the writer, if another has written too."""
    once(key)
    member = seat(by, campaign_id)
    page = _writable(member, page_id)
    if page.deleted:
        raise Refusal("This entry has been deleted, so that is not saved. Bring it back first.")
    field = found(_texts(page).get(part))
    written, notice = merged(field.label, field.value, text, previous, field.limit)
    setattr(page, field.path, written)
    page.save()
    member.campaign.touch(players=page.shared)
    return notice


@transaction.atomic
def share(by: Viewer, key: str, campaign_id: str, page_id: str, *, shared: bool) -> JournalPage:
    once(key)
    member = seat(by, campaign_id)
    page = _writable(member, page_id)
    if not member.gm:
        raise NotAllowed("Only a GM can share an entry, or hide it.")
    member.campaign.touch(players=shared or page.shared)
    page.shared = shared
    page.save(update_fields=["shared"])
    if not shared:
        hide_from_the_log(page)
    return page


@transaction.atomic
def delete(
    by: Viewer, key: str, campaign_id: str, page_id: str, *, back: bool = False
) -> JournalPage:
    """To the journal's bin, or `back` from it."""
    once(key)
    member = seat(by, campaign_id)
    page = _writable(member, page_id)
    if page.removed_by_gm and not member.gm:
        raise Refusal("The GM removed it, so only the GM can bring it back.")
    if page.deleted == back:
        page.deleted, page.removed_by_gm = not back, member.gm and not back
        page.save(update_fields=["deleted", "removed_by_gm"])
        event = Event.JOURNAL_RESTORED if back else Event.JOURNAL_DELETED
        audience = Audience.TABLE if page.shared else Audience.SECRET
        announce(member, event.of(page=mention(page)), audience=audience)
    return page
