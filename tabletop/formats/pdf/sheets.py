"""Character sheets as a PDF."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulesets.core.subject import Subject
from tabletop.formats.pdf import layout
from tabletop.formats.pdf.drawings import emblem, photograph
from tabletop.formats.pdf.engine import TEMPLATES, typeset
from tabletop.formats.pdf.glyphs import code, made_printable

PAPERS = {"a4": "A4", "letter": "Letter"}
MAX_CODES = 12


@dataclass(frozen=True)
class Page:
    subject: Subject
    # A JPEG.
    portrait: bytes | None = None
    blank: bool = False
    # For a stranger, who is told whether it is legal and under which rules.
    shared: bool = False


class Printed(NamedTuple):
    content: bytes
    # The characters that no font has.
    missing: list[str]


def paper_named(name: str) -> str:
    return PAPERS.get(name.lower(), "A4")


def render(pages: Sequence[Page], paper: str) -> Printed:
    sheets = []
    missing: set[str] = set()
    for page in pages:
        sheet, lacking = made_printable(layout.sheet(page.subject, page.blank, page.shared))
        missing.update(lacking)
        sheets.append(
            sheet
            | {
                "missing": codes(lacking),
                "emblem": emblem(page.subject.look),
                "portrait": photograph(page.portrait, 70, 80) if page.portrait else None,
            }
        )
    job = json.dumps({"paper": paper_named(paper), "sheets": sheets})
    return Printed(typeset(TEMPLATES / "sheet.typ", sys_inputs={"job": job}), sorted(missing))


def codes(missing: Sequence[str]) -> str:
    """Missing characters as a person can look them up: "U+0378, U+0379 and 3 more"."""
    more = len(missing) - MAX_CODES
    return ", ".join(map(code, missing[:MAX_CODES])) + (f" and {more:,} more" if more > 0 else "")
