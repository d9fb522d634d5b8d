"""Entries of the journal as their readers get them, and putting one on every screen."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from rulesets.core.errors import Refusal
from rulesets.core.words import folded
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import Reader, names_in
from tabletop.characters.access import of_campaign
from tabletop.characters.models import Character
from tabletop.chronicle.access import find_page, may_write, pages_for
from tabletop.chronicle.models import JournalPage
from tabletop.formats.writing import in_brackets
from tabletop.history.receipts import once
from tabletop.pictures.models import Picture


class Link(NamedTuple):
    """With neither id, it names nothing that the reader can open, and is plain text."""

    name: str
    page: str = ""
    character: str = ""


@dataclass(frozen=True)
class Handout:
    page: JournalPage
    # One for each pair of brackets in its text.
    links: list[Link]
    pictures: list[Picture]
    # For a GM: the players who see it although it is not shared.
    shown_to: list[str]
    may_write: bool


def linkable(member: Member) -> dict[str, Link]:
    """By `folded` name. An entry comes before a character, and a later one before an earlier."""
    readable = (e for e in of_campaign(member) if e.right.reads and e.role != Character.Role.STASH)
    pages = pages_for(member.campaign, Reader.of(member)).filter(deleted=False).order_by("pk")
    links = [Link(str(each), character=each.public_id) for each in readable]
    links += [Link(title, page=key) for title, key in pages.values_list("title", "public_id")]
    return {folded(each.name): each for each in links if each.name.strip()}


def handouts(member: Member, pages: Sequence[JournalPage]) -> list[Handout]:
    named = {each: in_brackets(each.text) for each in pages}
    known = linkable(member) if any(named.values()) else {}
    names = names_in(member.campaign) if member.gm and any(e.shown_to for e in pages) else {}
    pictures = defaultdict(list)
    for picture in Picture.objects.filter(page__in=pages, deleted=None):
        pictures[picture.page_id].append(picture)
    return [
        Handout(
            page,
            [known.get(folded(name), Link(name))._replace(name=name) for name in named[page]],
            pictures[page.pk],
            [names[each] for each in page.shown_to.split() if each in names and not page.shared],
            may_write(member, page),
        )
        for page in pages
    ]


def one(by: Viewer, campaign_id: str, page_id: str) -> tuple[Member, Handout]:
    member = seat(by, campaign_id)
    return member, handouts(member, [find_page(member, page_id)])[0]


@transaction.atomic
def put_on_screen(by: Viewer, key: str, campaign_id: str, page_id: str) -> JournalPage:
    """That shares it too."""
    once(key)
    member = seat(by, campaign_id, gm=True)
    campaign, page = member.campaign, find_page(member, page_id)
    if page.deleted:
        raise Refusal("This entry has been deleted. Bring it back first.")
    page.shared, page.shown_to = True, ""
    page.save(update_fields=["shared", "shown_to"])
    campaign.shown_page, campaign.shown_at = page.public_id, timezone.now()
    campaign.save(update_fields=["shown_page", "shown_at"])
    campaign.touch()
    return page
