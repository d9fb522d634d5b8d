"""The story to keep, apart from how it is set; and as text for a forum or a file."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rulesets.core.words import dotted
from tabletop.formats import markup
from tabletop.formats.markup import PostLine, Span
from tabletop.formats.post_prose import prose
from tabletop.formats.writing import Writing


class Illustration(NamedTuple):
    id: str
    caption: str


class Passage(NamedTuple):
    """A post, a call of a fight, or an entry of the journal."""

    name: str
    # When it was written, and to whom.
    note: str
    writing: Writing
    # Rolls, and what the rules said.
    working: Sequence[str] = ()
    pictures: Sequence[Illustration] = ()
    # The id of a character who has one.
    portrait: str = ""
    quoted: str = ""


class Chapter(NamedTuple):
    title: str
    note: str
    passages: Iterable[Passage]


class Book(NamedTuple):
    title: str
    note: str
    pitch: Writing
    chapters: Iterable[Chapter]


def _lines(book: Book) -> Iterator[PostLine]:
    yield from ([Span(book.title, "b")], [Span(book.note, "i")], *prose(book.pitch.tokens()))
    for chapter in book.chapters:
        yield from ([], [], [Span(chapter.title.upper(), "b")])
        yield from [[Span(chapter.note, "i")]] * bool(chapter.note)
        for each in chapter.passages:
            yield from ([], [Span(each.name, "b"), Span(f" ({each.note})", "i")])
            yield from [[Span("", "quote"), Span(each.quoted)], []] * bool(each.quoted)
            yield from prose(each.writing.tokens())
            yield from ([Span(line, "i")] for line in each.working)
            yield from ([Span(f"({dotted('A picture', e.caption)})", "i")] for e in each.pictures)


def as_text(book: Book, form: str) -> str:
    text = markup.render(list(_lines(book)), form)
    # Outside a chat, Markdown runs lines together unless they end in two spaces.
    return (text.replace("\n", "  \n") if form == "markdown" else text) + "\n"
