from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from rulesets.core.builder.creation import finish, surprise
from rulesets.core.discovery import games
from rulesets.core.sheet import Hint, Prose
from tabletop.formats.pdf.sheets import PAPERS, Page, render
from tests.printing.helpers import empty, example, pages_of, printed_words, squeezed, words_in

every_game = pytest.mark.parametrize("game", games().values(), ids=games())
GAIA = games()["gaia"]
# Unicode has assigned nothing here, so no font can have it.
UNASSIGNED = "\u0378"


def portrait():
    picture = BytesIO()
    Image.new("RGB", (60, 40), "teal").save(picture, "JPEG")
    return picture.getvalue()


@every_game
@pytest.mark.parametrize("paper", PAPERS)
def test_new_characters_and_the_blank_sheet_take_one_page_each(game, paper):
    subjects = [example(game, index) for index in range(len(game.examples))]
    subjects += [finish(surprise(empty(game), Random(seed)).subject).subject for seed in range(3)]
    pages = [*(Page(each, portrait()) for each in subjects), Page(empty(game), blank=True)]
    printed = render(pages, paper)
    assert len(pages_of(printed.content)) == len(pages)
    assert printed.missing == []


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_size(paper, size):
    box = pages_of(render([Page(example(GAIA))], paper).content)[0].mediabox
    assert (round(box.width), round(box.height)) == size


@every_game
def test_the_sheet_has_its_texts_and_credit(game):
    subject = example(game, -1)
    entries = [e for each in subject.sheet.blocks if isinstance(each, Prose) for e in each.entries]
    words = printed_words(subject)
    for text in (subject.character.name, game.credit, *(e.text for e in entries if not e.markdown)):
        assert squeezed(text) in words


@every_game
def test_a_blank_sheet_keeps_the_hints_and_no_numbers(game):
    subject = empty(game)
    words = printed_words(subject, blank=True)
    hints = [each.text for each in subject.sheet.blocks if isinstance(each, Hint)]
    assert all(squeezed(hint) in words for hint in hints)
    assert "unnamedcharacter" not in words
    assert "unfinished" not in words
    assert printed_words(example(game), blank=True).count("+") <= "".join(hints).count("+")


def test_a_portrait_is_embedded():
    assert portrait()[-40:] in render([Page(example(GAIA), portrait())], "a4").content


def test_faults_and_overrides_are_shown():
    subject = example(
        GAIA, awards={"points": -99}, overrides={"health": {"value": 7, "reason": "A curse"}}
    )
    words = printed_words(subject)
    assert "illegal." in words
    assert squeezed("* Health 7. Set by hand: A curse") in words
    assert "unfinished." in printed_words(example(GAIA, name=""))


def test_long_texts_flow_on_whole_and_later_pages_are_numbered():
    items = [{"custom": {"kind": "item", "name": f"Thing {n}."}} for n in range(60)]
    notes = " ".join(f"w{n}." for n in range(3000))
    subject = example(GAIA, name="W" * 200, items=items, notes=notes)
    content = render([Page(example(GAIA)), Page(subject)], "letter").content
    words, count = words_in(content), len(pages_of(content)) - 1
    assert "w" * 200 in words
    assert all(f"thing{n}." in words for n in range(60))
    assert all(word in words for word in notes.split())
    assert f"page{count}of{count}" in words


def test_text_is_never_read_as_typst():
    text = '#panic("x") $a$ @b <c> \\u{41} ]'
    assert printed_words(example(GAIA, name=text, notes=text)).count(squeezed(text)) == 2


def test_markdown_is_rendered():
    notes = (
        "# Plans\n\n**bold** *slanted* `code` [map](https://example.org)\n\n3. three\n4. four\n\n"
        "> quoted\n\n| a | b |\n|---|---|\n| c | |\n\n---\n\n```\nfenced\n```"
    )
    expected = (
        "Plans bold slanted code map (https://example.org) 3. three 4. four quoted a b c fenced"
    )
    assert squeezed(expected) in printed_words(example(GAIA, notes=notes))


@pytest.mark.parametrize(
    "notes",
    [
        "> " * 15 + "deep",
        "*" * 3000 + "deep" + "*" * 3000,
        "|deep" * 99 + "\n" + "|-" * 99,
        "#\n-\n\ndeep",
    ],
    ids=["quotes", "emphasis", "columns", "empty"],
)
def test_extreme_markdown_prints(notes):
    assert "deep" in printed_words(example(GAIA, notes=notes))


def test_accented_greek_and_cyrillic_names_print():
    name = "Zoë Ђорђе Ἀχιλλεύς Nguyễn"
    printed = render([Page(example(GAIA, name=name))], "a4")
    assert printed.missing == []
    assert squeezed(name) in words_in(printed.content)


def test_a_character_that_no_font_has_is_reported():
    printed = render([Page(example(GAIA, name=f"A{UNASSIGNED}b\x1b"))], "a4")
    assert printed.missing == ["\x1b", UNASSIGNED]
    assert "a[u+0378]b[u+001b]" in words_in(printed.content)
    assert "missingletters" in words_in(printed.content)


def test_a_letter_is_kept_when_only_its_accent_is_missing():
    printed = render([Page(example(GAIA, name="q\u1ace\U0001e08f"))], "a4")
    assert "q" not in printed.missing


def test_many_missing_characters_are_all_reported():
    unassigned = [chr(0x50000 + n) for n in range(500)]
    assert render([Page(example(GAIA, notes="".join(unassigned)))], "a4").missing == unassigned


def test_threads_get_their_own_sheets():
    names = [f"Fighter{n}" for n in range(4)]
    with ThreadPoolExecutor(4) as pool:
        sheets = pool.map(lambda name: printed_words(example(GAIA, name=name)), names)
    assert all(name.lower() in words for name, words in zip(names, sheets, strict=True))
