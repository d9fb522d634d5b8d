"""A GM's own shelf: what is on it, its bin, and packs out and in."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from rulesets.core.errors import Refusal
from rulesets.core.words import folded
from tabletop.accounts.viewer import Viewer, lock_owner
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.db.storable import storable
from tabletop.errors import or_not_found
from tabletop.formats import packs
from tabletop.history.receipts import once
from tabletop.services.transfer.uploads import check_size
from tabletop.shelf import keeping
from tabletop.shelf.models import Shelved


@dataclass(frozen=True)
class Shelf:
    member: Member
    kept: list[Shelved]
    binned: list[Shelved]
    for_other_games: int


def everything(by: Viewer) -> list[Shelved]:
    return list(keeping.shelf_of(by).defer("content", "document"))


def shelf(by: Viewer, campaign_id: str) -> Shelf:
    member, found = seat(by, campaign_id, gm=True), everything(by)
    here = [each for each in found if each.system in ("", member.campaign.system)]
    kept = [each for each in here if not each.deleted]
    others = sum(not each.deleted for each in found) - len(kept)
    return Shelf(member, kept, [each for each in here if each.deleted], others)


@transaction.atomic
def delete(by: Viewer, key: str, thing_id: str, *, back: bool = False) -> Shelved:
    """To the bin, or `back` from it, when one that has taken its name goes there instead."""
    once(key)
    lock_owner(by)
    row = or_not_found(keeping.shelf_of(by).filter(public_id=thing_id).first())
    if back and row.deleted:
        if other := keeping.by_identity(by).get((row.kind, row.system, folded(row.name))):
            keeping.to_the_bin(other)
        row.deleted = None
        row.save(update_fields=["deleted"])
        keeping.check_room(by)
    elif not (back or row.deleted):
        keeping.to_the_bin(row)
    return row


def export(by: Viewer, only: Sequence[str] = ()) -> bytes:
    """With no ids, all of it, for every game."""
    kept = keeping.shelf_of(by).filter(deleted=None).order_by("kind", "name")
    kept = kept.filter(public_id__in=storable(list(only))) if only else kept
    return packs.written(kept.values_list("content", flat=True).iterator(20))


@dataclass(frozen=True)
class Preview:
    things: list[packs.Checked]
    # Each is "new", "updated" or "unchanged".
    outcomes: list[str]


def preview(by: Viewer, content: bytes) -> Preview:
    if not by.user_id:
        raise Refusal("A shelf belongs to an account. Sign up first.")
    check_size(len(content), packs.MAX_BYTES)
    things = packs.read(content)
    return Preview(things, keeping.outcomes(by, things))


@transaction.atomic
def take_in(by: Viewer, key: str, found: Preview) -> list[str]:
    once(key)
    return keeping.keep(by, found.things)
