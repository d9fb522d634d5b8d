from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import File, Query, UploadedFile

from tabletop.api.kit.callers import by, by_and_key, count
from tabletop.api.kit.routes import Done, In, Out, PageNumber, Routes, a_file, list_of, paged
from tabletop.formats import packs
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services.shelf import contents, putting, using
from tabletop.shelf import models

routes = Routes("Your shelf")


class Shelved(Out):
    id: str
    kind: str
    """It is "creature", "gear", "board" or "fight". In a bestiary its key is `shelf-ID`."""
    system: str
    """Empty for a board, which suits any game."""
    name: str
    about: str
    deleted: bool


class InPack(Out):
    kind: str
    name: str
    outcome: str
    """It is "new", "updated" or "unchanged"."""


class Putting(In):
    creature: list[str] | None = None
    """The ids of NPCs."""
    gear: list[str] | None = None
    """The keys of the library's own entries."""
    board: list[str] | None = None
    fight: list[str] | None = None


class Used(Out):
    fight: str | None
    """The id of the fight that was prepared, if it was one."""


def _shelved(row: models.Shelved) -> Shelved:
    plain = {name: getattr(row, name) for name in ("kind", "system", "name", "about")}
    return Shelved(id=row.public_id, deleted=bool(row.deleted), **plain)


def _listed(found: contents.Preview, outcomes: list[str]) -> Any:
    pairs = zip(found.things, outcomes, strict=True)
    items = [InPack(kind=each.thing.kind, name=each.name, outcome=said) for each, said in pairs]
    return {"items": items, "next": None}


@routes.get("shelf", response=list_of(Shelved))
def list_shelf(request: HttpRequest, page: PageNumber = 1) -> Any:
    """For every game, with what is in the bin."""
    return paged(request, contents.everything(by(request)), page, _shelved)


@routes.delete("shelf/{thing}", response=Shelved)
def delete_from_shelf(request: HttpRequest, thing: str) -> Shelved:
    """To the bin."""
    return _shelved(contents.delete(*by_and_key(request), thing))


@routes.post("shelf/{thing}/restore", response=Shelved)
def restore_to_shelf(request: HttpRequest, thing: str) -> Shelved:
    """One that has taken its name goes to the bin instead."""
    return _shelved(contents.delete(*by_and_key(request), thing, back=True))


@routes.get("pack", response=dict[str, Any])
def export_pack(request: HttpRequest, thing: Query[list[str]] = []) -> HttpResponse:
    """Of each `thing`, or of the whole shelf."""
    count(request, "export")
    return a_file(contents.export(by(request), thing), "application/json")


@routes.post("pack", response=list_of(InPack))
@takes_a_file(packs.MAX_BYTES)
def import_pack(request: HttpRequest, file: File[UploadedFile], preview: bool = False) -> Any:
    """The multipart field `file`, onto your shelf. With `preview`, nothing is stored."""
    count(request, "import")
    found = contents.preview(by(request), file.read())
    return _listed(
        found, found.outcomes if preview else contents.take_in(*by_and_key(request), found)
    )


@routes.post("campaigns/{id}/shelf", response=Done)
def put_on_shelf(request: HttpRequest, id: str, body: Putting) -> Done:
    """Copies things from this campaign."""
    return Done(message=f"{packs.in_words(putting.put(*by_and_key(request), id, body.answers))}.")


@routes.post("campaigns/{id}/shelf/{thing}", response=Used)
def use_from_shelf(request: HttpRequest, id: str, thing: str) -> Used:
    """Gear goes to the library, a board to the kept boards, and a fight is prepared."""
    _, fight = using.use(*by_and_key(request), id, thing)
    return Used(fight=fight.public_id if fight else None)
