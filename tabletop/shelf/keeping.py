"""Finding what is on a shelf, and putting things there. A shelf is its owner's alone."""

from collections.abc import Sequence

from django.db.models import QuerySet, Sum
from django.utils import timezone

from rulesets.core.errors import Refusal
from rulesets.core.words import folded
from tabletop.accounts.viewer import Viewer, lock_owner
from tabletop.formats.packs import Checked
from tabletop.limits import MAX_ON_A_SHELF, MAX_SHELF_BYTES
from tabletop.shelf.models import Shelved, document_of

NEW, UPDATED, SAME = "new", "updated", "unchanged"


def shelf_of(owner: Viewer) -> QuerySet[Shelved]:
    """With the bin."""
    return Shelved.objects.filter(owner=owner.user_id) if owner.user_id else Shelved.objects.none()


def for_game(owner: Viewer, system: str) -> QuerySet[Shelved]:
    return shelf_of(owner).filter(system__in=("", system))


def by_identity(owner: Viewer) -> dict[tuple[str, str, str], Shelved]:
    kept = shelf_of(owner).filter(deleted=None).defer("content", "document")
    return {(each.kind, each.system, folded(each.name)): each for each in kept}


def outcomes(owner: Viewer, things: Sequence[Checked]) -> list[str]:
    there = by_identity(owner)
    return [
        NEW if old is None else SAME if old.content == each.thing.content else UPDATED
        for each in things
        for old in [there.get(each.identity)]
    ]


def check_room(owner: Viewer) -> None:
    kept = shelf_of(owner).filter(deleted=None)
    if kept.count() > MAX_ON_A_SHELF or (kept.aggregate(n=Sum("size"))["n"] or 0) > MAX_SHELF_BYTES:
        most = f"{MAX_ON_A_SHELF:,} things, and {MAX_SHELF_BYTES // 10**6} MB"
        raise Refusal(f"A shelf can hold {most}. Delete some first.")


def _trim_the_bin(owner: Viewer) -> None:
    """It holds as much as the shelf, and then the oldest give way."""
    binned, held, past = shelf_of(owner).exclude(deleted=None), 0, []
    for place, (pk, size) in enumerate(binned.order_by("-deleted").values_list("pk", "size")):
        held += size
        past += [pk] * (place >= MAX_ON_A_SHELF or held > MAX_SHELF_BYTES)
    binned.filter(pk__in=past).delete()


def to_the_bin(row: Shelved) -> None:
    row.deleted = timezone.now()
    row.save(update_fields=["deleted"])


def keep(owner: Viewer, things: Sequence[Checked]) -> list[str]:
    """One of the same kind and name is replaced, and goes to the bin. Returns the outcomes."""
    if not owner.user_id:
        raise Refusal("A shelf belongs to an account. Sign up first.")
    if len({each.identity for each in things}) < len(things):
        raise Refusal("Two of those have the same name, so one would replace the other.")
    lock_owner(owner)
    there, found = by_identity(owner), outcomes(owner, things)
    for each, outcome in zip(things, found, strict=True):
        if outcome == UPDATED:
            to_the_bin(there[each.identity])
        if outcome != SAME:
            thing = each.thing
            Shelved.objects.create(
                owner_id=owner.user_id,
                kind=thing.kind,
                system=each.system,
                name=each.name,
                about=each.about,
                size=thing.size,
                document=document_of(thing),
                content=thing.content,
            )
    check_room(owner)
    _trim_the_bin(owner)
    return found
