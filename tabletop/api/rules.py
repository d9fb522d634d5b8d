from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import File, Query, Status, UploadedFile

from rulesets.core.errors import Refusal
from rulesets.core.library import Listed
from tabletop.api.kit.callers import by, by_and_key, count
from tabletop.api.kit.errors import Malformed
from tabletop.api.kit.routes import (
    Answers,
    Error,
    Out,
    PageNumber,
    Routes,
    a_file,
    list_of,
    paged,
)
from tabletop.api.kit.shapes import Gear, Question, gear
from tabletop.formats.spreadsheet import reading
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services import campaigns, house_rules, library
from tabletop.services.transfer import library as spreadsheets

routes = Routes("House rules and the library")


class Effect(Out):
    character: str
    name: str
    broken: bool
    """It would stop being legal."""
    changes: list[str]


class Preview(Out):
    differences: list[str]
    effects: list[Effect]


class ImportedRow(Out):
    row: int
    key: str
    name: str
    result: Literal["new", "changed", "unchanged"]


class Imported(Out):
    rows: list[ImportedRow]
    left_out: list[str]
    """Columns for which the library has no place."""


class FaultyRow(Out):
    row: int
    message: str


class SpreadsheetError(Error):
    rows: list[FaultyRow] = []


def _entry(found: Listed) -> Gear:
    return gear(found.key, found.kind, found.thing)


@routes.get("campaigns/{id}/rules", response=Question)
def get_house_rules(request: HttpRequest, id: str) -> Question:
    """The switches. Each input's default is how it is set."""
    return Question.of(house_rules.question(campaigns.open_campaign(by(request), id).campaign))


@routes.post("campaigns/{id}/rules/preview", response=Preview)
def preview_house_rules(request: HttpRequest, id: str, body: Answers) -> Preview:
    """What changing them would do. It changes nothing."""
    found = house_rules.preview(by(request), id, body.answers)
    effects = [
        Effect(character=who.public_id, name=str(who), broken=broken, changes=noticed)
        for who, broken, noticed in found.effects
    ]
    return Preview(differences=found.differences, effects=effects)


@routes.patch("campaigns/{id}/rules", response=Question)
def set_house_rules(request: HttpRequest, id: str, body: Answers) -> Question:
    """What is left out stays as it is."""
    house_rules.save(*by_and_key(request), id, body.answers)
    return get_house_rules(request, id)


@routes.get("campaigns/{id}/library", response=list_of(Gear))
def list_library(
    request: HttpRequest,
    id: str,
    shelf: Literal["own", "deleted", "game"] = "own",
    page: PageNumber = 1,
) -> Any:
    """Its own entries, those deleted, or the game's gear as the campaign has it."""
    found = library.shelves(by(request), id)
    shelves = {"own": found.own, "deleted": found.deleted, "game": found.usual}
    return paged(request, shelves[shelf], page, _entry)


def _result(found: spreadsheets.Preview, row: Listed) -> Any:
    before = found.before.get(row.key)
    return "unchanged" if row == before else "changed" if before else "new"


@routes.post("campaigns/{id}/library", response={200: Imported, 422: SpreadsheetError})
@takes_a_file(reading.MAX_BYTES)
def import_library(
    request: HttpRequest, id: str, file: File[UploadedFile], column: Query[list[str]] = []
) -> Imported:
    """A spreadsheet, as the multipart field `file`. A row with no kind is an `item`.

    If any row has a fault, nothing is imported, and the 422 has `rows`. Each `column`, such as
    `Preis=price`, says which column an unknown heading is. `Preis=` leaves it out.
    """
    chosen = {heading: ours for heading, _, ours in (each.rpartition("=") for each in column)}
    count(request, "import")
    try:
        found = spreadsheets.take_in(*by_and_key(request), id, file.read(), "item", chosen)
    except Refusal as refusal:
        raise Malformed(str(refusal), {"file": str(refusal)}) from None
    if faults := found.sheet.faults:
        raise Malformed(
            "Nothing was imported. Row {}: {}".format(*faults[0]),
            {f"row {number}": why for number, why in faults},
            rows=[{"row": number, "message": why} for number, why in faults],
        )
    rows = [
        ImportedRow(row=number, key=row.key, name=row.thing.name, result=_result(found, row))
        for number, row in found.sheet.entries
    ]
    return Imported(rows=rows, left_out=found.sheet.header.left_out)


@routes.file("campaigns/{id}/library.csv", "text/csv")
def export_library(request: HttpRequest, id: str) -> HttpResponse:
    """As a spreadsheet, which can be imported again."""
    count(request, "export")
    return a_file(spreadsheets.export(by(request), id)[1], "text/csv; charset=utf-8")


@routes.get("campaigns/{id}/library/kinds/{kind}", response=Question)
def get_library_kind(request: HttpRequest, id: str, kind: str) -> Question:
    """What a new entry of a kind, such as `weapon`, asks."""
    return Question.of(library.ask_to_add(by(request), id, kind))


@routes.post("campaigns/{id}/library/kinds/{kind}", response={201: Gear})
def add_to_library(request: HttpRequest, id: str, kind: str, body: Answers) -> Any:
    """Adds one entry."""
    return Status(201, _entry(library.add(*by_and_key(request), id, kind, body.answers)))


@routes.patch("campaigns/{id}/library/entries/{key}", response=Gear)
def edit_in_library(request: HttpRequest, id: str, key: str, body: Answers) -> Gear:
    """What is left out stays as it is. Of the game's own gear, only the price can change."""
    return _entry(library.edit(*by_and_key(request), id, key, body.answers))


@routes.delete("campaigns/{id}/library/entries/{key}", response=Gear)
def delete_from_library(request: HttpRequest, id: str, key: str) -> Gear:
    """It is no longer offered. Whoever has it keeps it."""
    return _entry(library.set_hidden(*by_and_key(request), id, key, hidden=True))


@routes.post("campaigns/{id}/library/entries/{key}/restore", response=Gear)
def restore_to_library(request: HttpRequest, id: str, key: str) -> Gear:
    """It is offered again."""
    return _entry(library.set_hidden(*by_and_key(request), id, key, hidden=False))
