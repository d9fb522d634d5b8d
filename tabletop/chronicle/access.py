"""Who sees which entries of the journal."""

from django.db.models import Q, QuerySet

from tabletop.campaigns.models import Campaign, Member
from tabletop.campaigns.seats import Reader
from tabletop.chronicle.models import JournalPage
from tabletop.errors import NotFound, or_not_found


def pages_for(campaign: Campaign, reader: Reader) -> QuerySet[JournalPage]:
    """Those in the bin too."""
    pages = campaign.journal
    return pages.all() if reader.gm else pages.filter(Q(shared=True) | reader.among("shown_to"))


def may_write(member: Member, page: JournalPage) -> bool:
    return member.gm or page.author_id == member.pk


def find_page(member: Member, page_id: str, *, to_write: bool = False) -> JournalPage:
    page = or_not_found(
        pages_for(member.campaign, Reader.of(member)).filter(public_id=page_id).first()
    )
    if (to_write or page.deleted) and not may_write(member, page):
        raise NotFound
    return page


def tell_readers(campaign: Campaign, page: JournalPage) -> None:
    if page.shared:
        campaign.touch()
    else:
        campaign.touch_only(page.shown_to.split())
