"""Names and notes that are not in Latin letters."""

import os

import pytest

from rulesets.core.discovery import games
from tabletop.formats.pdf.glyphs import scripts_without_a_font
from tabletop.formats.pdf.sheets import Page, render
from tests.campaigning import accepted, do, view
from tests.printing.helpers import example, pages_of, squeezed, words_in

GAIA = games()["gaia"]


@pytest.fixture
def fonts():
    if missing := scripts_without_a_font():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"No font for {missing}")


@pytest.mark.parametrize("name", ["山田 さくら", "김민준", "สมชาย"])
def test_with_the_fonts_a_name_prints_as_itself(fonts, name):
    printed = render([Page(example(GAIA, name=name))], "a4")
    assert printed.missing == []
    assert squeezed(name) in words_in(printed.content)


def across(notes, marks):
    """How far across the page each is drawn, from 0 to 1."""
    printed, found = render([Page(example(GAIA, notes=notes))], "a4"), {}
    [page] = pages_of(printed.content)

    def note(text, moved, matrix, *font):
        found[text.strip()] = (moved[4] + matrix[4]) / float(page.mediabox.width)

    page.extract_text(visitor_text=note)
    assert printed.missing == []
    return [next(x for text, x in found.items() if each in text) for each in marks]


@pytest.mark.parametrize("words", ["שלום לכולם", "مرحبا بالجميع"])
def test_a_right_to_left_note_starts_at_the_right_and_ends_at_the_left(fonts, words):
    first, last = across(f"**731** {words} {words} `946`", ["731", "946"])
    assert 0.5 < last < first
    first, last = across(f"**731** some words before {words} and after `946`", ["731", "946"])
    assert first < last


def test_whoever_could_print_is_told_first(table):
    assert "no font" not in view(table.ann, "sheet", table.hero)
    accepted(do(table.ann, "choose", table.hero, "details", do="write notes", text="é \u0378 λ"))
    for page in (view(table.ann, "sheet", table.hero), table.read(table.gm, "party_summary")):
        assert "no font for \u0378 , so" in page
