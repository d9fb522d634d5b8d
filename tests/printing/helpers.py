from io import BytesIO

from pypdf import PdfReader

from rulesets.core.builder.creation import finish
from rulesets.core.subject import Subject
from tabletop.formats.pdf.sheets import Page, render


def example(game, index=0, **changes):
    character = game.load(game.examples[index].character)
    finished = finish(Subject(game, game.defaults, character)).subject.character
    return Subject(game, game.defaults, game.load(finished.document() | changes))


def empty(game):
    return Subject.blank(game, game.defaults)


def pages_of(content):
    return PdfReader(BytesIO(content)).pages


def squeezed(text):
    """Without spaces and case, which extraction from a PDF does not keep reliably."""
    return "".join(text.split()).replace("\u200b", "").casefold()


def words_in(content):
    return squeezed("".join(page.extract_text() for page in pages_of(content)))


def printed_words(subject, **options):
    return words_in(render([Page(subject, **options)], "a4").content)
