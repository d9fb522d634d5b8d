"""A day's bouts, with their odds and results, as a post or as a bill to print."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from rulesets.core.ruleset import Look
from rulesets.core.shape import Count, Line, Shape
from rulesets.core.words import dotted
from tabletop.formats.markup import Post, PostLine, Span
from tabletop.formats.pdf.drawings import emblem
from tabletop.formats.pdf.engine import TEMPLATES, typeset
from tabletop.formats.pdf.glyphs import made_printable
from tabletop.formats.pdf.sheets import paper_named


class Odds(Shape):
    fights: Count
    # By side.
    wins: dict[Line, Count]
    # The side of each who was in it, by id, and a digest of how they then stood.
    cast: dict[Line, Line]
    basis: Line


class Side(NamedTuple):
    names: str
    # Each is empty if there is none.
    odds: str = ""
    result: str = ""
    won: bool = False


class Bout(NamedTuple):
    number: int
    sides: list[Side]
    stakes: str


def post(title: str, bouts: Sequence[Bout]) -> Post:
    lines: list[PostLine] = [[Span(title, "b")]]
    for bout in bouts:
        lines += [[], [Span(f"Bout {bout.number}", "b"), Span(f" {bout.stakes}".rstrip(), "i")]]
        for place, side in enumerate(bout.sides):
            said = dotted(side.odds, side.result)
            lines.append(
                [Span("against " * bool(place)), Span(side.names, "b"), Span(said and f": {said}")]
            )
    return [[span for span in line if span.text] for line in lines]


def pdf(title: str, campaign: str, bouts: Sequence[Bout], look: Look, paper: str) -> bytes:
    billed = [each._asdict() | {"sides": [e._asdict() for e in each.sides]} for each in bouts]
    job, _ = made_printable({"title": title, "campaign": campaign, "bouts": billed})
    job |= {"paper": paper_named(paper), "accent": look.accent, "emblem": emblem(look)}
    return typeset(TEMPLATES / "bill.typ", sys_inputs={"job": json.dumps(job)})
