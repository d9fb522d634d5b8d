from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import File, Form, Status, UploadedFile

from tabletop.api.kit.callers import by, by_and_key, count
from tabletop.api.kit.routes import In, Out, Routes, a_file
from tabletop.formats.pictures import MAX_BYTES
from tabletop.hosting.body_limits import takes_a_file
from tabletop.pictures import models
from tabletop.services import campaigns, pictures, pitch
from tabletop.services.pictures import Holder

routes = Routes("Pictures and the pitch")
PICTURE = "campaigns/{id}/pictures/{picture}"


class Picture(Out):
    id: str
    caption: str
    width: int
    height: int


class Pitch(Out):
    """What the invitation shows. The texts are Markdown."""

    pitch: str
    build_notes: str
    banner: Picture | None


class NewPitch(In):
    pitch: str | None = None
    build_notes: str | None = None


def described(row: models.Picture) -> Picture:
    return Picture(id=row.public_id, caption=row.caption, width=row.width, height=row.height)


def _add(request: HttpRequest, id: str, holder: Holder, file: UploadedFile, caption: str) -> Any:
    count(request, "picture")
    added = pictures.add(*by_and_key(request), id, holder, file.read(), {"caption": caption})
    return Status(201, described(added))


@routes.post("campaigns/{id}/threads/{thread}/pictures", response={201: Picture})
@takes_a_file(MAX_BYTES)
def add_post_picture(
    request: HttpRequest, id: str, thread: str, file: File[UploadedFile], caption: Form[str] = ""
) -> Any:
    """As the multipart field `file`. It is yours alone until a post names it in `pictures`."""
    return _add(request, id, Holder("draft", thread), file, caption)


@routes.post("campaigns/{id}/journal/{page}/pictures", response={201: Picture})
@takes_a_file(MAX_BYTES)
def add_journal_picture(
    request: HttpRequest, id: str, page: str, file: File[UploadedFile], caption: Form[str] = ""
) -> Any:
    """As the multipart field `file`."""
    return _add(request, id, Holder("page", page), file, caption)


@routes.post("campaigns/{id}/banner", response={201: Picture})
@takes_a_file(MAX_BYTES)
def set_banner(
    request: HttpRequest, id: str, file: File[UploadedFile], caption: Form[str] = ""
) -> Any:
    """As the multipart field `file`."""
    return _add(request, id, Holder("banner"), file, caption)


@routes.file(PICTURE, "image/jpeg")
def get_picture(request: HttpRequest, id: str, picture: str) -> HttpResponse:
    """For whoever may see what holds it."""
    return a_file(pictures.jpeg(by(request), id, picture), "image/jpeg")


@routes.delete(PICTURE, response=Picture)
def remove_picture(request: HttpRequest, id: str, picture: str) -> Picture:
    """To the bin."""
    return described(pictures.remove(*by_and_key(request), id, picture))


@routes.post(PICTURE + "/restore", response=Picture)
def restore_picture(request: HttpRequest, id: str, picture: str) -> Picture:
    """Out of the bin."""
    return described(pictures.remove(*by_and_key(request), id, picture, back=True))


@routes.get("campaigns/{id}/pitch", response=Pitch)
def get_pitch(request: HttpRequest, id: str) -> Pitch:
    """The front of the campaign."""
    campaign = campaigns.open_campaign(by(request), id).campaign
    banner = described(row) if (row := pitch.banner(campaign)) else None
    return Pitch(pitch=campaign.pitch, build_notes=campaign.build_notes, banner=banner)


@routes.patch("campaigns/{id}/pitch", response=Pitch)
def write_pitch(request: HttpRequest, id: str, body: NewPitch) -> Pitch:
    """What is left out stays as it is."""
    pitch.write(*by_and_key(request), id, body.answers)
    return get_pitch(request, id)
