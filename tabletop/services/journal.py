"""A campaign's journal: recaps that everyone reads, and plans that only GMs do."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db import transaction

from rulesets.core.action import Answers, found
from rulesets.core.changes.merging import merged
from rulesets.core.errors import Refusal
from rulesets.core.fields import Text
from rulesets.core.inputs import choices, flag, text
from rulesets.core.shape import MAX_PAGE
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import Reader, joined, players_in
from tabletop.chronicle.access import find_page, pages_for, tell_readers
from tabletop.chronicle.models import JournalPage
from tabletop.chronicle.traces import hide_from_the_log
from tabletop.errors import NotAllowed
from tabletop.history.events import Event, mention
from tabletop.history.models import Audience
from tabletop.history.receipts import once
from tabletop.history.record import already, announce
from tabletop.limits import MAX_JOURNAL_PAGES
from tabletop.services import story
from tabletop.services.handouts import Handout, handouts
from tabletop.services.questions import Question

PAGES_SHOWN = 10


@dataclass(frozen=True)
class Journal:
    member: Member
    paged: "Page[JournalPage]"
    handouts: list[Handout]
    story: story.Outline | None
    # The deleted pages that the member can bring back.
    bin: list[JournalPage]


def _texts(page: JournalPage) -> dict[str, Text]:
    help_ = (
        "Markdown works, and [[a name]] links to an entry or a character. It is saved as you type."
    )
    return {
        "title": Text("title", "Title", page.title),
        "text": Text("text", "Entry", page.text, help_, MAX_PAGE),
    }


def read(by: Viewer, campaign_id: str, page: str = "") -> Journal:
    member = seat(by, campaign_id)
    pages = pages_for(member.campaign, Reader.of(member)).filter(deleted=False).order_by("-pk")
    paged = Paginator(pages, PAGES_SHOWN).get_page(page)
    deleted = (
        pages_for(member.campaign, Reader.of(member))
        .filter(deleted=True)
        .defer("text")
        .order_by("-pk")
    )
    deleted = deleted if member.gm else deleted.filter(author=member, removed_by_gm=False)
    return Journal(
        member,
        paged,
        handouts(member, list(paged)),
        story.where_we_are(member.campaign),
        list(deleted),
    )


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
        return find_page(member, earlier.data["page"]["id"], to_write=True)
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
    page = find_page(member, page_id, to_write=True)
    return member, page, list(_texts(page).values())


@transaction.atomic
def write(
    by: Viewer, key: str, campaign_id: str, page_id: str, part: str, text: str, previous: str
) -> str:
    """`part` is "title" or "text". Returns what to tell the writer, if another has written too."""
    once(key)
    member = seat(by, campaign_id)
    page = find_page(member, page_id, to_write=True)
    if page.deleted:
        raise Refusal("This entry has been deleted, so that is not saved. Bring it back first.")
    field = found(_texts(page).get(part))
    written, notice = merged(field.label, field.value, text, previous, field.limit)
    setattr(page, field.path, written)
    page.save()
    tell_readers(member.campaign, page)
    return notice


def _show_question(member: Member, page: JournalPage) -> Question:
    if not member.gm:
        raise NotAllowed("Only a GM can share an entry, or hide it.")
    players = players_in(member.campaign)
    ticked = [each for each in page.shown_to.split() if each in players]
    help_ = "Only GMs and those ticked will see it."
    return Question(
        f"Show “{page}” to some", [choices("to", "Players", players, ticked)], help=help_
    )


def ask_to_show(by: Viewer, campaign_id: str, page_id: str) -> Question:
    member = seat(by, campaign_id)
    return _show_question(member, find_page(member, page_id, to_write=True))


def _take_off_screen(member: Member, page: JournalPage) -> None:
    if member.campaign.shown_page == page.public_id:
        member.campaign.shown_page = ""
        member.campaign.save(update_fields=["shown_page"])


@transaction.atomic
def share(
    by: Viewer,
    key: str,
    campaign_id: str,
    page_id: str,
    *,
    shared: bool,
    answers: Answers | None = None,
) -> JournalPage:
    """With everyone, or else with the players in the answer `to`, or none."""
    once(key)
    member = seat(by, campaign_id)
    page = find_page(member, page_id, to_write=True)
    chosen = _show_question(member, page).check(answers or {"to": []})["to"]
    tell_readers(member.campaign, page)
    page.shared, page.shown_to = shared, "" if shared else joined(chosen)
    page.save(update_fields=["shared", "shown_to"])
    tell_readers(member.campaign, page)
    if not shared:
        hide_from_the_log(page)
        _take_off_screen(member, page)
    return page


@transaction.atomic
def delete(
    by: Viewer, key: str, campaign_id: str, page_id: str, *, back: bool = False
) -> JournalPage:
    """To the journal's bin, or `back` from it."""
    once(key)
    member = seat(by, campaign_id)
    page = find_page(member, page_id, to_write=True)
    if page.removed_by_gm and not member.gm:
        raise Refusal("The GM removed it, so only the GM can bring it back.")
    if page.deleted == back:
        page.deleted, page.removed_by_gm = not back, member.gm and not back
        page.save(update_fields=["deleted", "removed_by_gm"])
        event = Event.JOURNAL_RESTORED if back else Event.JOURNAL_DELETED
        audience = Audience.TABLE if page.shared else Audience.SECRET
        announce(member, event.of(page=mention(page)), audience=audience)
        tell_readers(member.campaign, page)
        _take_off_screen(member, page)
    return page
