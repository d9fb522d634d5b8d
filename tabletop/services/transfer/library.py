"""A campaign's library, out to a spreadsheet and in."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction

from rulesets.core.errors import Refusal
from rulesets.core.library import Listed
from rulesets.core.words import count
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.formats.spreadsheet import reading, writing
from tabletop.history.events import Event
from tabletop.history.receipts import once
from tabletop.services.library import listing, store
from tabletop.services.transfer.uploads import check_size

# For each heading that is not known: which column it is, or "" to leave it out.
Columns = Mapping[str, str]


def template(by: Viewer, campaign_id: str) -> bytes:
    return writing.template(seat(by, campaign_id, gm=True).campaign.game)


def export(by: Viewer, campaign_id: str) -> tuple[Campaign, bytes]:
    campaign = seat(by, campaign_id, gm=True).campaign
    return campaign, writing.exported(campaign.game, listing(campaign).values())


@dataclass(frozen=True)
class Preview:
    sheet: reading.Sheet
    before: dict[str, Listed]

    @property
    def changed(self) -> list[Listed]:
        return [each for _, each in self.sheet.entries if each != self.before.get(each.key)]

    @property
    def in_words(self) -> str:
        return count(len(self.changed), "new or changed entry", "new or changed entries")


def _read(member: Member, content: bytes, kind: str, columns: Columns) -> Preview:
    check_size(len(content), reading.MAX_BYTES)
    before = listing(member.campaign)
    sheet = reading.read(member.campaign.game, content, before, kind, columns)
    if not (sheet.entries or sheet.faults):
        raise Refusal("There are no named rows under the header.")
    return Preview(sheet, before)


def preview(by: Viewer, campaign_id: str, content: bytes, kind: str, columns: Columns) -> Preview:
    """`kind` is for rows that do not say."""
    return _read(seat(by, campaign_id, gm=True), content, kind, columns)


@transaction.atomic
def take_in(
    by: Viewer, key: str, campaign_id: str, content: bytes, kind: str, columns: Columns
) -> Preview:
    """If any row has a fault, nothing is stored."""
    once(key)
    member = seat(by, campaign_id, gm=True)
    found = _read(member, content, kind, columns)
    if not found.sheet.faults:
        store(member, found.changed, Event.LIBRARY_IMPORTED.of(words=found.in_words))
    return found
