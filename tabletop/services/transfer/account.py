"""All that is a user's, in one file."""

import json
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import chain
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.utils.text import slugify

from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import in_the_bin, seats_of
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import Reader
from tabletop.characters.access import owned_by
from tabletop.characters.models import Portrait
from tabletop.chronicle.models import JournalPage
from tabletop.errors import NotFound
from tabletop.formats import packs
from tabletop.history.events import Named
from tabletop.services import book, pictures
from tabletop.services.accounts import user_of
from tabletop.services.transfer import campaigns, characters, packing
from tabletop.shelf.keeping import shelf_of
from tabletop.threads.access import threads_for


def _about(user: User, seats: list[Member]) -> dict[str, Any]:
    as_gm = {each.pk for each in seats if each.gm}
    pages = JournalPage.objects.filter(author__in=seats)
    # What a GM has since hidden is no longer a player's to read.
    readable = [
        each
        for each in pages
        if each.shared
        or each.author_id in as_gm
        or any(s.public_id in each.shown_to for s in seats)
    ]
    return {
        "username": user.username,
        "email": user.email,
        "joined": user.date_joined.isoformat(),
        "campaigns": [{"name": each.campaign.name, "role": each.role} for each in seats],
        "journal": [{"title": each.title, "text": each.text} for each in readable],
    }


def _name(thing: Named) -> str:
    return f"{slugify(str(thing))[:40]}-{thing.public_id}"


def _of_the_story(by: Viewer, member: Member) -> Iterator[tuple[str, bytes]]:
    """All that they can read, and the pictures that they added. A GM's archive has the rest."""
    campaign = member.campaign
    if threads_for(campaign, Reader.of(member)).exists():
        yield "story.md", book.text(by, book.Wanted(campaign.public_id), "markdown")[1]
    for each in campaign.pictures.filter(uploader=member.public_id):
        with suppress(NotFound):
            yield f"{_name(each)}.jpg", pictures.jpeg(by, campaign.public_id, each.public_id)


def export(by: Viewer) -> bytes:
    content, seats = BytesIO(), list(seats_of(by).select_related("campaign"))
    with ZipFile(content, "w", ZIP_DEFLATED) as zipped:
        about = _about(user_of(by), seats)
        zipped.writestr("account.json", json.dumps(about, ensure_ascii=False, indent=1))
        for character in owned_by(by):
            name = _name(character)
            zipped.writestr(f"characters/{name}.json", characters.exported(character))
            if (
                uncropped := Portrait.objects.filter(character=character)
                .exclude(uncropped=b"")
                .first()
            ):
                zipped.writestr(f"characters/{name}.jpg", bytes(uncropped.uncropped))
        if kept := shelf_of(by).filter(deleted=None).values_list("content", flat=True):
            zipped.writestr("shelf.json", packs.written(kept))
        for member in seats:
            for name, file in _of_the_story(by, member):
                zipped.writestr(f"stories/{_name(member.campaign)}/{name}", file)
        archives = chain(
            (campaigns.export(by, each.campaign.public_id) for each in seats if each.gm),
            ((each.campaign, packing.packed(each.campaign)) for each in in_the_bin(by)),
        )
        for campaign, archive in archives:
            zipped.writestr(f"campaigns/{_name(campaign)}.zip", archive)
    return content.getvalue()
