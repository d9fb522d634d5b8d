from functools import partial
from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import File, Status, UploadedFile

from rulesets.core.changes.answers import BadAnswer
from rulesets.core.errors import Refusal
from tabletop.api.kit.callers import by, by_and_key, count
from tabletop.api.kit.errors import Malformed
from tabletop.api.kit.routes import (
    Done,
    In,
    Out,
    PageNumber,
    Paper,
    Routes,
    a_file,
    address,
    list_of,
    paged,
)
from tabletop.campaigns.models import Member
from tabletop.formats.archive import shapes
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services import campaign_bin, campaigns, printing
from tabletop.services.transfer import campaigns as archives

routes = Routes("Campaigns")


class Campaign(Out):
    id: str
    name: str
    system: str
    url: str
    role: Literal["head", "gm", "player"]
    """Yours."""
    typed_dice: bool
    open_sheets: bool
    archived: bool
    version: str
    """Changes whenever something does that you may see."""


class NewCampaign(In):
    name: str
    system: str


class Settings(In):
    """What is left out stays as it is."""

    name: str | None = None
    typed_dice: bool | None = None
    open_sheets: bool | None = None
    archived: bool | None = None


def campaign(request: HttpRequest, member: Member) -> Campaign:
    row = member.campaign
    kept = ("name", "system", "typed_dice", "open_sheets", "archived")
    mine = {"role": member.role, "version": member.version}
    link = address(request, "dashboard", row.public_id)
    return Campaign(id=row.public_id, url=link, **mine | {key: getattr(row, key) for key in kept})


@routes.post("campaigns", response={201: Campaign})
def start_campaign(request: HttpRequest, body: NewCampaign) -> Any:
    """You become its GM."""
    try:
        member = campaigns.start(*by_and_key(request), {"name": body.name, "game": body.system})
    except BadAnswer as bad:
        raise Malformed(str(bad), {bad.key.replace("game", "system"): str(bad)}) from None
    return Status(201, campaign(request, member))


@routes.get("campaigns", response=list_of(Campaign))
def list_campaigns(request: HttpRequest, page: PageNumber = 1) -> Any:
    """Those that you are in."""
    return paged(request, campaigns.seats(by(request)), page, partial(campaign, request))


@routes.get("campaigns/{id}", response=Campaign)
def get_campaign(request: HttpRequest, id: str) -> Campaign:
    """One that you are in."""
    return campaign(request, campaigns.open_campaign(by(request), id))


@routes.patch("campaigns/{id}", response=Campaign)
def configure_campaign(request: HttpRequest, id: str, body: Settings) -> Campaign:
    """Changes its settings."""
    campaigns.configure(*by_and_key(request), id, body.answers)
    return get_campaign(request, id)


@routes.delete("campaigns/{id}", response=Done)
def delete_campaign(request: HttpRequest, id: str) -> Done:
    """To the bin. Its players keep their characters."""
    return Done(message=f"Deleted {campaign_bin.delete(*by_and_key(request), id, {})}.")


@routes.post("campaigns/{id}/restore", response=Campaign)
def restore_campaign(request: HttpRequest, id: str) -> Campaign:
    """Out of the bin."""
    campaign_bin.restore(*by_and_key(request), id)
    return get_campaign(request, id)


@routes.file("campaigns/{id}/sheets.pdf", "application/pdf")
def print_party(request: HttpRequest, id: str, paper: Paper = "a4") -> HttpResponse:
    """The whole party's sheets."""
    count(request, "party_pdf")
    return a_file(printing.party(by(request), id, paper).content, "application/pdf")


@routes.file("campaigns/{id}/archive", "application/zip")
def export_campaign(request: HttpRequest, id: str) -> HttpResponse:
    """All of it, secrets too."""
    count(request, "archive")
    return a_file(archives.export(by(request), id)[1], "application/zip")


@routes.post("archives", response={201: Campaign})
@takes_a_file(shapes.MAX_BYTES)
def import_campaign(request: HttpRequest, file: File[UploadedFile]) -> Any:
    """A new campaign from an archive, as the multipart field `file`."""
    count(request, "import")
    try:
        found = archives.preview(by(request), file)
    except Refusal as refusal:
        raise Malformed(str(refusal), {"file": str(refusal)}) from None
    return Status(201, campaign(request, archives.take_in(*by_and_key(request), found)))
