"""All that is a user's, in one file."""

import json
from io import BytesIO
from itertools import chain
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.utils.text import slugify

from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import in_the_bin, seats_of
from tabletop.campaigns.models import Member
from tabletop.characters.access import owned_by
from tabletop.chronicle.models import JournalPage
from tabletop.services.accounts import user_of
from tabletop.services.transfer import campaigns, characters, packing


def _about(user: User, seats: list[Member]) -> dict[str, Any]:
    as_gm = {each.pk for each in seats if each.gm}
    pages = JournalPage.objects.filter(author__in=seats)
    # What a GM has since hidden is no longer a player's to read.
    readable = [each for each in pages if each.shared or each.author_id in as_gm]
    return {
        "username": user.username,
        "email": user.email,
        "joined": user.date_joined.isoformat(),
        "campaigns": [{"name": each.campaign.name, "role": each.role} for each in seats],
        "journal": [{"title": each.title, "text": each.text} for each in readable],
    }


def export(by: Viewer) -> bytes:
    content, seats = BytesIO(), list(seats_of(by).select_related("campaign"))
    with ZipFile(content, "w", ZIP_DEFLATED) as zipped:
        about = _about(user_of(by), seats)
        zipped.writestr("account.json", json.dumps(about, ensure_ascii=False, indent=1))
        for character in owned_by(by):
            name = f"{slugify(str(character))[:40]}-{character.public_id}"
            zipped.writestr(f"characters/{name}.json", characters.exported(character))
        archives = chain(
            (campaigns.export(by, each.campaign.public_id) for each in seats if each.gm),
            ((each.campaign, packing.packed(each.campaign)) for each in in_the_bin(by)),
        )
        for campaign, archive in archives:
            name = f"{slugify(campaign.name)[:40]}-{campaign.public_id}"
            zipped.writestr(f"campaigns/{name}.zip", archive)
    return content.getvalue()
