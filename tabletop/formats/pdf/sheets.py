"""Character sheets as a PDF."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from rulesets.core.ruleset import Look
from rulesets.core.subject import Subject
from tabletop.formats.pdf import layout
from tabletop.formats.pdf.engine import TEMPLATES, typeset
from tabletop.formats.pdf.glyphs import Glyphs, code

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


def render(pages: Sequence[Page], paper: str) -> Printed:
    sheets = []
    missing: set[str] = set()
    for page in pages:
        sheet = layout.sheet(page.subject, page.blank, page.shared)
        glyphs = Glyphs(_texts(sheet))
        missing.update(glyphs.missing)
        sheets.append(
            _rewritten(sheet, glyphs.printable)
            | {
                "missing": codes(glyphs.missing),
                "emblem": _emblem(page.subject.game.look),
                "portrait": _portrait(page.portrait) if page.portrait else None,
            }
        )
    job = json.dumps({"paper": PAPERS[paper], "sheets": sheets})
    return Printed(typeset(TEMPLATES / "sheet.typ", sys_inputs={"job": job}), sorted(missing))


def codes(missing: Sequence[str]) -> str:
    """Missing characters as a person can look them up: "U+0378, U+0379 and 3 more"."""
    more = len(missing) - MAX_CODES
    return ", ".join(map(code, missing[:MAX_CODES])) + (f" and {more:,} more" if more > 0 else "")


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)


def _rewritten(data: Any, rewrite: Callable[[str], str]) -> Any:
    if isinstance(data, dict):
        return {key: _rewritten(each, rewrite) for key, each in data.items()}
    if isinstance(data, list):
        return [_rewritten(each, rewrite) for each in data]
    return rewrite(data) if isinstance(data, str) else data


def _svg(width: int, height: int, drawing: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{drawing}</svg>'


def _emblem(look: Look) -> str:
    pen = 'fill="none" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
    return _svg(48, 48, f'<path d="{escape(look.emblem)}" stroke="{escape(look.accent)}" {pen}/>')


def _portrait(jpeg: bytes) -> str:
    """Typst's inputs are text, and an SVG is the only picture that it reads from text."""
    address = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    frame = 'width="70" height="80" preserveAspectRatio="xMidYMid slice"'
    return _svg(70, 80, f'<image href="{address}" {frame}/>')
