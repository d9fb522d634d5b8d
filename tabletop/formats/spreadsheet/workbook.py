"""An .xlsx or .ods into CSV. As a program, it turns standard input into standard output."""

import csv
import sys
from io import BytesIO, StringIO

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from rulesets.core.errors import Refusal
from rulesets.core.words import listed
from tabletop.formats import apart
from tabletop.formats.spreadsheet.header_row import MAX_TITLE_ROWS, likeness

MAX_MEMORY = 500_000_000
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
UNREADABLE = "That workbook is damaged, locked or too large. Save its sheet as CSV, and send that."


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # With three decimals, 1.125 would be read as over a thousand.
        return str(int(cell)) if cell.is_integer() else f"{cell:.4f}"
    return str(cell)


def _has_a_header(sheet: CalamineSheet) -> bool:
    rows = sheet.to_python(nrows=MAX_TITLE_ROWS)
    return any(likeness([*map(_text, row)]) for row in rows)


def as_csv(content: bytes) -> bytes:
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    shown = (each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible)
    sheets = {name: sheet for name in shown if (sheet := book.get_sheet_by_name(name)).height}
    # Another may be a cover or a read-me.
    sheets = {name: each for name, each in sheets.items() if _has_a_header(each)} or sheets
    if len(sheets) > 1:
        raise Refusal(
            f"The workbook has several sheets: {listed(sheets):.200}. Send one at a time."
        )
    text = StringIO()
    for sheet in sheets.values():
        rows = sheet.to_python(skip_empty_area=False)
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        # A sheet is held as a full grid, so one cell in its far corner would take all memory.
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    apart.serve(as_csv)
