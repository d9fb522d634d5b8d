"""The story as a typeset book."""

import json
from collections.abc import Mapping
from threading import Lock
from typing import Any

from rulesets.core.ruleset import Look
from tabletop.formats import apart, pictures
from tabletop.formats.book import Book, Passage
from tabletop.formats.paragraphs import paragraphs
from tabletop.formats.pdf import alone
from tabletop.formats.pdf.drawings import emblem, photograph
from tabletop.formats.pdf.engine import TEMPLATES
from tabletop.formats.pdf.glyphs import made_printable
from tabletop.formats.pdf.sheets import paper_named

BANNER = "banner"
_one_at_a_time = Lock()


def _passage(passage: Passage) -> dict[str, Any]:
    return passage._asdict() | {
        "writing": list(paragraphs(passage.writing.tokens())),
        "working": list(passage.working),
        "pictures": [each._asdict() for each in passage.pictures],
    }


def render(book: Book, look: Look, jpegs: Mapping[str, bytes], paper: str) -> bytes:
    """`jpegs` has each portrait and picture by its id, and perhaps a `BANNER`."""
    words, _ = made_printable(
        {
            "title": book.title,
            "note": book.note,
            "pitch": list(paragraphs(book.pitch.tokens())),
            "chapters": [
                each._asdict() | {"passages": list(map(_passage, each.passages))}
                for each in book.chapters
            ],
        }
    )
    sizes = {key: pictures.size_of(jpeg) for key, jpeg in jpegs.items()}
    job = words | {
        "template": str(TEMPLATES / "book.typ"),
        "paper": paper_named(paper),
        "accent": look.accent,
        "emblem": emblem(look),
        "images": {key: photograph(jpeg, *sizes[key]) for key, jpeg in jpegs.items()},
        "sizes": sizes,
    }
    with _one_at_a_time:
        trouble = "This could not be typeset. Download it as Markdown instead."
        return apart.run(alone.__name__, json.dumps(job).encode(), "book", trouble, seconds=120)
