"""Creatures as cards, several to a page."""

import json
from collections.abc import Sequence

from tabletop.formats.creature_cards import card
from tabletop.formats.pdf.drawings import emblem, photograph
from tabletop.formats.pdf.engine import TEMPLATES, typeset
from tabletop.formats.pdf.glyphs import made_printable
from tabletop.formats.pdf.sheets import Page, paper_named


def render(title: str, creatures: Sequence[Page], paper: str, house: int = 0) -> bytes:
    """The last `house` of them are the game's own."""
    words = {"title": title, "cards": [card(each.subject)._asdict() for each in creatures]}
    job, _ = made_printable(json.loads(json.dumps(words)))
    for place, (drawn, each) in enumerate(zip(job["cards"], creatures, strict=True)):
        look, portrait = each.subject.look, each.portrait
        drawn |= {"face": photograph(portrait, 1, 1) if portrait else emblem(look)}
        drawn |= {"accent": look.accent, "house": place >= len(creatures) - house}
    job["paper"] = paper_named(paper)
    return typeset(TEMPLATES / "cards.typ", sys_inputs={"job": json.dumps(job)})
