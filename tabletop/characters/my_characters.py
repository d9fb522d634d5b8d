"""My Characters: finding, duplicating, archiving and deleting."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from rulesets.core.errors import Refusal
from rulesets.core.shape import MAX_LINE
from tabletop.accounts.viewer import viewer_of
from tabletop.characters import portraits
from tabletop.characters.access import find, owned_by
from tabletop.characters.limits import DAYS_IN_THE_BIN, check_room_for, check_room_in
from tabletop.characters.models import Character
from tabletop.characters.visitors import makes_a_draft
from tabletop.db.locks import lock_owner
from tabletop.history.commit import create
from tabletop.services.reminders import waiting_for
from tabletop.site.search import matches, query_of
from tabletop.web.kit.pages import Context, Notice, change, go, page, request_key

SHELVES = {"active": "In play", "archived": "Archived", "deleted": "Deleted"}


def _shelf_of(character: Character) -> str:
    return "deleted" if character.deleted else "archived" if character.archived else "active"


@page("characters/list.html")
def my_characters(request: HttpRequest) -> Context:
    query, shelf = query_of(request), request.GET.get("shelf", "")
    shelves: dict[str, list[Character]] = {key: [] for key in SHELVES}
    for each in owned_by(viewer_of(request)).order_by("-updated"):
        if not query or matches(
            query, str(each), each.subject.summary, each.game.name, str(each.campaign or "")
        ):
            shelves[_shelf_of(each)].append(each)
    return {
        "reminders": waiting_for(request),
        "query": query,
        "shelf": shelf if shelf in SHELVES else "active",
        "shelves": shelves,
        "names": SHELVES,
        "days": DAYS_IN_THE_BIN,
    }


def _mine(request: HttpRequest, public_id: str, *, deleted: bool = False) -> Character:
    """A GM can change a player's character, but cannot take it away or copy it."""
    character = find(viewer_of(request), public_id, deleted=deleted)
    if not (character.right.owner or character.kept) or character.role == Character.Role.STASH:
        raise Http404
    return character


@makes_a_draft
@change
@transaction.atomic
def duplicate(request: HttpRequest, public_id: str) -> Notice:
    original = _mine(request, public_id)
    subject, suffix = original.subject.scratch(), " (copy)"
    subject.character.name = subject.character.title[: MAX_LINE - len(suffix)] + suffix
    copy = create(viewer_of(request), request_key(request), subject, f"Copied from {original}")
    Character.objects.filter(pk=copy.pk).update(imported=original.imported, **original.own_rules())
    portraits.store(copy, portraits.jpeg_of(original))
    return Notice(f"Made {copy}.")


def _shelve(character: Character, *, archived: bool, deleted: bool) -> None:
    character.archived, character.deleted = archived, timezone.now() if deleted else None
    character.save(update_fields=["archived", "deleted"])
    character.touch()


@change
def archive(request: HttpRequest, public_id: str) -> Notice:
    character = _mine(request, public_id)
    _shelve(character, archived=True, deleted=False)
    return Notice(f"Archived {character}.", undo=reverse("restore", args=[public_id]))


@change
def delete(request: HttpRequest, public_id: str) -> Notice | HttpResponse:
    character = _mine(request, public_id)
    _shelve(character, archived=character.archived, deleted=True)
    if character.kept and character.campaign:
        party = reverse("dashboard", args=[character.campaign.public_id])
        return go(
            request,
            party,
            f"Deleted {character}. You can bring it back from the foot of this page.",
        )
    return Notice(f"Deleted {character}.", undo=reverse("restore", args=[public_id]))


@change
@transaction.atomic
def restore(request: HttpRequest, public_id: str) -> Notice:
    """Out of the bin to wherever it was, or out of the archive."""
    character = _mine(request, public_id, deleted=True)
    if not (character.deleted or character.archived):
        raise Refusal(f"{character} is already back.")
    if character.deleted and character.campaign:
        check_room_in(character.campaign)
    if character.deleted and character.right.owner:
        lock_owner(viewer := viewer_of(request))
        check_room_for(viewer)
    _shelve(character, archived=character.archived and bool(character.deleted), deleted=False)
    return Notice(f"{character} is back.")
