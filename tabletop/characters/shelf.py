"""My Characters: finding, duplicating, archiving and deleting."""

from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from rulesets.core.errors import Refusal
from rulesets.core.shape import MAX_LINE
from tabletop.accounts.viewer import viewer_of
from tabletop.characters import portraits
from tabletop.characters.access import find, owned_by
from tabletop.characters.models import Character
from tabletop.history.commit import create
from tabletop.site.pages import Context, Notice, change, page, request_key
from tabletop.site.search import matches, query_of

DAYS_IN_THE_BIN = 30
SHELVES = {"active": "In play", "archived": "Archived", "deleted": "Deleted"}


def _shelf_of(character: Character) -> str:
    return "deleted" if character.deleted else "archived" if character.archived else "active"


@page("characters/list.html")
def my_characters(request: HttpRequest) -> Context:
    query, shelf = query_of(request), request.GET.get("shelf", "")
    shelves: dict[str, list[Character]] = {key: [] for key in SHELVES}
    for each in owned_by(viewer_of(request)).order_by("-updated"):
        if not query or matches(query, str(each), each.subject.summary, each.subject.game.name):
            shelves[_shelf_of(each)].append(each)
    return {
        "query": query,
        "shelf": shelf if shelf in SHELVES else "active",
        "shelves": shelves,
        "names": SHELVES,
        "days": DAYS_IN_THE_BIN,
    }


@change
@transaction.atomic
def duplicate(request: HttpRequest, public_id: str) -> Notice:
    viewer = viewer_of(request)
    original = find(viewer, public_id)
    subject, suffix = original.subject.scratch(), " (copy)"
    subject.character.name = subject.character.title[: MAX_LINE - len(suffix)] + suffix
    copy = create(viewer, request_key(request), subject, f"Copied from {original}")
    portraits.store(copy, portraits.jpeg_of(original))
    return Notice(f"Made {copy}.")


@change
def archive(request: HttpRequest, public_id: str) -> Notice:
    character = find(viewer_of(request), public_id)
    character.archived = True
    character.save(update_fields=["archived"])
    return Notice(f"Archived {character}.", undo=reverse("restore", args=[public_id]))


@change
def delete(request: HttpRequest, public_id: str) -> Notice:
    viewer, now = viewer_of(request), timezone.now()
    character = find(viewer, public_id)
    character.deleted = now
    character.save(update_fields=["deleted"])
    owned_by(viewer).filter(deleted__lt=now - timedelta(days=DAYS_IN_THE_BIN)).delete()
    return Notice(f"Deleted {character}.", undo=reverse("restore", args=[public_id]))


@change
def restore(request: HttpRequest, public_id: str) -> Notice:
    """Out of the bin to wherever it was, or out of the archive."""
    character = get_object_or_404(owned_by(viewer_of(request)), public_id=public_id)
    if character.deleted:
        character.deleted = None
    elif character.archived:
        character.archived = False
    else:
        raise Refusal(f"{character} is already back.")
    character.save(update_fields=["deleted", "archived"])
    return Notice(f"{character} is back.")
