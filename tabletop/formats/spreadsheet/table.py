"""A file or pasted text as rows of cells, from its header on."""

import csv
import re
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from itertools import islice

import chardet

from rulesets.core.errors import Refusal
from rulesets.core.files.character_file import unfenced
from tabletop.formats import apart
from tabletop.formats.spreadsheet import workbook
from tabletop.formats.spreadsheet.header_row import CERTAIN, MAX_TITLE_ROWS, likeness

# Room for an entry with every text at its longest, in any script.
MAX_ROW_BYTES = 25_000
# As many as a spreadsheet has. Some programs save the empty ones too.
MAX_ROWS = 2**20
SEPARATORS = "\t;,"
# What Excel saves in. Given all that it knows, chardet misreads a short file.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1255", "cp1256", "cp874"),
    *("cp932", "cp949", "gb18030", "big5"),
)
NOT_TEXT = "That is neither a workbook nor text that can be read. Save it as “CSV UTF-8”."
# Copied cells have no quotes added, so one may start with a quotation of its own.
_BARE_QUOTE = re.compile(r'(?<![^\t])"[^"\t\r\n]+"[^"\t\r\n][^\t\r\n]*')


def _quoted(cell: re.Match[str]) -> str:
    return '"{}"'.format(cell[0].replace('"', '""'))


def _split(
    content: bytes, encoding: str, separator: str, *, strict: bool = False
) -> Iterator[list[str]]:
    text = TextIOWrapper(BytesIO(content), encoding, newline="")
    number, length = 1, 0

    def lines() -> Iterator[str]:
        nonlocal length
        while line := text.readline(MAX_ROW_BYTES + 1):
            length += len(line)
            if length > MAX_ROW_BYTES:
                raise Refusal(f"Row {number} is longer than any entry can be. Check its quotes.")
            yield _BARE_QUOTE.sub(_quoted, line) if separator == "\t" else line

    rows = csv.reader(
        lines(), delimiter=separator, skipinitialspace=separator != "\t", strict=strict
    )
    try:
        for row in rows:
            if number > MAX_ROWS:
                raise Refusal(f"A spreadsheet can have {MAX_ROWS:,} rows, counting empty ones.")
            yield row
            number, length = number + 1, 0
    except csv.Error as error:
        raise Refusal(f"Row {number} cannot be read ({error}). Check its quotes.") from None
    except UnicodeError:
        raise Refusal(NOT_TEXT) from None


def from_the_header(content: bytes) -> tuple[int, Iterator[list[str]]]:
    """The number of the header's row, and the rows from it on."""
    if content.startswith(workbook.SIGNATURES):
        content = apart.run(workbook.__name__, content, "workbook", workbook.UNREADABLE)
    content = unfenced(content)
    guess = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=ENCODINGS)
    if not (encoding := guess["encoding"]):
        raise Refusal(NOT_TEXT)
    found = []
    for separator in SEPARATORS:
        rows = enumerate(_split(content, encoding, separator))
        for place, row in islice((e for e in rows if "".join(e[1]).strip()), MAX_TITLE_ROWS):
            if alike := likeness(row):
                # With no heading known, a row of prose would have the most cells.
                first = -SEPARATORS.index(separator), -place
                cells = (sum(bool(each.strip()) for each in row),)
                found.append(((alike, *(cells if alike >= CERTAIN else first)), place, separator))
    if not found:
        raise Refusal(
            "No header was found. One of the first rows must have a column called “name”."
        )
    _, place, separator = max(found, key=lambda each: each[0])
    # Read leniently, a quote that is never closed would swallow the rows after it.
    return place + 1, islice(_split(content, encoding, separator, strict=True), place, None)
