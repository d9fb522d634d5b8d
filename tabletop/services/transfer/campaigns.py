"""A whole campaign, out to an archive and in."""

from io import SEEK_END, BytesIO
from typing import IO

from django.db import transaction

from tabletop.accounts.viewer import Viewer, lock_owner
from tabletop.campaigns.access import seat, seats_of
from tabletop.campaigns.models import Campaign, Member
from tabletop.formats.archive import checking, shapes
from tabletop.services.campaigns import check_may_run
from tabletop.services.transfer import packing, unpacking
from tabletop.services.transfer.uploads import check_size


@transaction.atomic
def export(by: Viewer, campaign_id: str) -> tuple[Campaign, bytes]:
    campaign = seat(by, campaign_id, gm=True).campaign
    return campaign, packing.packed(campaign)


def preview(by: Viewer, content: bytes | IO[bytes], *, any_size: bool = False) -> checking.Opened:
    """A file must stay open for `take_in`."""
    check_may_run(by)
    file = BytesIO(content) if isinstance(content, bytes) else content
    if not any_size:
        check_size(file.seek(0, SEEK_END), shapes.MAX_BYTES)
    return checking.opened(file)


@transaction.atomic
def take_in(by: Viewer, key: str, found: checking.Opened) -> Member:
    """Returns the GM's seat."""
    check_may_run(by)
    lock_owner(by)
    return seats_of(by).filter(entry__key=key).first() or unpacking.unpack(by, key, found)
