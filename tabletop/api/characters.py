from functools import partial
from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import File, Status, UploadedFile

from rulesets.core.errors import Refusal
from rulesets.core.files import character_file
from tabletop.api.kit.callers import by, by_and_key, count
from tabletop.api.kit.errors import Malformed
from tabletop.api.kit.routes import (
    Answers,
    Done,
    In,
    Out,
    PageNumber,
    Paper,
    PostForm,
    Routes,
    a_file,
    address,
    list_of,
    paged,
)
from tabletop.api.kit.shapes import (
    ENTRY_OR_REQUEST,
    Character,
    Copy,
    Entry,
    Link,
    Question,
    character,
    entry,
    outcome,
)
from tabletop.formats import markup, pictures
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services import characters, copying, portraits, printing, sharing
from tabletop.services.transfer import characters as files
from tabletop.services.transfer import updates

routes = Routes("Characters")
_A_FILE = {
    "type": "object",
    "description": "A character file, as /character-file.schema.json describes it.",
}
_JSON_FILE = {"application/json": {"schema": _A_FILE}}
_TAKES_ONE = {"requestBody": {"required": True, "content": _JSON_FILE}}


class Notes(In):
    text: str
    previous: str
    """The text that this replaces. If it has changed since, both are kept."""


class Written(Out):
    text: str


class Sharing(In):
    notes: bool = False
    """The link shows the notes too."""


class Changes(Out):
    """What an update from a file would do."""

    changes: list[str]
    effects: list[str]
    """On the numbers that are worked out."""
    needs_consent: bool
    seen: str


@routes.post("characters", response={201: Character}, openapi_extra=_TAKES_ONE)
@takes_a_file(character_file.MAX_FILE_BYTES)
def import_character(request: HttpRequest, finish: bool = False) -> Any:
    """From a character file. `finish` makes a draft playable, and is refused unless it is legal."""
    count(request, "import")
    try:
        found = files.preview(request.read())
    except character_file.Unreadable:
        raise
    except Refusal as refusal:
        raise Malformed(str(refusal)) from None
    made = (files.take_in_finished if finish else files.take_in)(*by_and_key(request), found)
    return Status(201, character(request, made))


@routes.get("characters", response=list_of(Character))
def list_characters(
    request: HttpRequest,
    shelf: Literal["active", "archived", "deleted"] = "active",
    page: PageNumber = 1,
) -> Any:
    """Your own, the latest changed first."""
    return paged(request, characters.shelves(by(request))[shelf], page, partial(character, request))


@routes.get("characters/{id}", response=Character)
def get_character(request: HttpRequest, id: str) -> Character:
    """One whose sheet you may read."""
    return character(request, characters.sheet(by(request), id).character)


@routes.delete("characters/{id}", response=Done)
def delete_character(request: HttpRequest, id: str) -> Done:
    """To the bin."""
    return Done(message=f"Deleted {characters.delete(*by_and_key(request), id)}.")


@routes.post("characters/{id}/archive", response=Character)
def archive_character(request: HttpRequest, id: str) -> Character:
    """Puts it aside."""
    return character(request, characters.archive(*by_and_key(request), id))


@routes.post("characters/{id}/restore", response=Character)
def restore_character(request: HttpRequest, id: str) -> Character:
    """Out of the bin, or out of the archive."""
    return character(request, characters.restore(*by_and_key(request), id))


@routes.post("characters/{id}/duplicate", response={201: Character})
def duplicate_character(request: HttpRequest, id: str) -> Any:
    """A copy of your own, outside any campaign."""
    return Status(201, character(request, characters.duplicate(*by_and_key(request), id)))


@routes.get(
    "characters/{id}/file",
    response={200: None},
    openapi_extra={"responses": {200: {"description": "The file", "content": _JSON_FILE}}},
)
def export_character(request: HttpRequest, id: str) -> HttpResponse:
    """The character file, with its history and portrait."""
    count(request, "export")
    return a_file(files.export(by(request), id)[1], "application/json")


@routes.post("characters/{id}/file/changes", response=Changes, openapi_extra=_TAKES_ONE)
@takes_a_file(character_file.MAX_FILE_BYTES)
def preview_update(request: HttpRequest, id: str) -> Any:
    """What a character file would change. Nothing is done."""
    count(request, "import")
    return updates.preview(by(request), id, request.read())


@routes.put("characters/{id}/file", response=ENTRY_OR_REQUEST, openapi_extra=_TAKES_ONE)
@takes_a_file(character_file.MAX_FILE_BYTES)
def update_character(request: HttpRequest, id: str, seen: str = "") -> Any:
    """From a character file. With the preview's `seen`, it does only what that showed."""
    count(request, "import")
    return outcome(request, updates.update(*by_and_key(request), id, request.read(), seen))


@routes.file("characters/{id}/sheet.pdf", "application/pdf")
def print_character(request: HttpRequest, id: str, paper: Paper = "a4") -> HttpResponse:
    """The sheet, to print."""
    count(request, "pdf")
    return a_file(printing.sheet(by(request), id, paper).content, "application/pdf")


@routes.get("characters/{id}/post", response=Copy)
def post_character(request: HttpRequest, id: str, form: PostForm = "markdown") -> Copy:
    """The sheet, to paste into a forum or a chat."""
    _, post = copying.of_sheet(by(request), id, partial(address, request, "shared_sheet"))
    return Copy(messages=markup.messages(post, form))


@routes.post("characters/{id}/portrait", response=Entry)
@takes_a_file(pictures.MAX_BYTES)
def set_portrait(request: HttpRequest, id: str, file: File[UploadedFile]) -> Entry:
    """From a picture, as the multipart field `file`."""
    count(request, "portrait")
    return entry(portraits.choose(*by_and_key(request), id, file.read()))


@routes.file("characters/{id}/portrait", "image/jpeg")
def get_portrait(request: HttpRequest, id: str) -> HttpResponse:
    """A square JPEG."""
    return a_file(portraits.portrait(by(request), id), "image/jpeg")


@routes.delete("characters/{id}/portrait", response=Entry)
def remove_portrait(request: HttpRequest, id: str) -> Entry:
    """Leaves it with none."""
    return entry(portraits.choose(*by_and_key(request), id, None))


@routes.file("characters/{id}/portrait/uncropped", "image/jpeg")
def get_uncropped(request: HttpRequest, id: str) -> HttpResponse:
    """The picture that the portrait is cut from."""
    return a_file(portraits.uncropped(by(request), id), "image/jpeg")


@routes.get("characters/{id}/portrait/crop", response=Question)
def get_crop(request: HttpRequest, id: str) -> Question:
    """In percent: how far `across` and `down` the square is, and its `zoom`."""
    return Question.of(portraits.ask_to_crop(by(request), id))


@routes.post("characters/{id}/portrait/crop", response=Entry)
def place_crop(request: HttpRequest, id: str, body: Answers) -> Entry:
    """What is left out stays as it is."""
    count(request, "portrait")
    return entry(portraits.crop(*by_and_key(request), id, body.answers))


@routes.put("characters/{id}/share-link", response=Link)
def share_character(request: HttpRequest, id: str, body: Sharing) -> Link:
    """A link with which anyone can read the sheet. One that exists is kept."""
    sharing.set_link(*by_and_key(request), id, notes=body.notes)
    return Link(url=address(request, "shared_sheet", sharing.sharing_of(by(request), id).token))


@routes.delete("characters/{id}/share-link", response=Link)
def unshare_character(request: HttpRequest, id: str) -> Link:
    """Revokes the link."""
    sharing.set_link(*by_and_key(request), id, revoke=True)
    return Link(url=None)


@routes.get("characters/{id}/gm-notes", response=Written)
def get_gm_notes(request: HttpRequest, id: str) -> Written:
    """What only GMs see."""
    return Written(text=characters.gm_notes(by(request), id))


@routes.put("characters/{id}/gm-notes", response=Written)
def write_gm_notes(request: HttpRequest, id: str, body: Notes) -> Written:
    """Answers with the notes as they now are."""
    characters.write_gm_notes(*by_and_key(request), id, body.text, body.previous)
    return get_gm_notes(request, id)
