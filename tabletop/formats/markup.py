"""A post is lines of spans. This writes one for a forum, a chat or as plain text."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, takewhile
from typing import NamedTuple
from urllib.parse import quote

FORMATS = {"bbcode": "BBCode", "markdown": "Markdown", "text": "Plain text"}
DISCORD_LIMIT = 2_000
# Escaping can double a text, and Discord counts an emoji as two.
_PIECE = DISCORD_LIMIT // 5
# A longer one is left as text, so that a link always fits in a message.
MAX_ADDRESS = 300

# Forums share no way to escape a bracket, and no chat has one for a mention.
_INERT = str.maketrans({"[": "(", "]": ")", "@": "\N{FULLWIDTH COMMERCIAL AT}"})
_MARKDOWN = re.compile(r"[\\*_~`|<>#]|&(?=\w+;)|:(?=\S)|^(?=[-+])|(?<=^\d)(?=\.)|(?<=^\d\d)(?=\.)")
# Where a forum would see a smiley, as in "(Body 8)".
_SMILEY = re.compile(r"(?<=[8B])(?=-?\))|(?<=[:;])(?=-?[()DPpOoSx|?])|(?<=:)(?=\w{1,12}:)")
_AROUND = {"b": "**", "i": "*", "s": "~~", "spoiler": "||"}


class Span(NamedTuple):
    text: str
    # Any of "b", "i", "s", "spoiler" and "code", with spaces between. Or else alone, and first in
    # its line, "quote" or a list's "item", whose text is its indent and marker.
    # An address amid words is "bare", so that it cannot run on into them.
    style: str = ""
    # What it links to: only ever what `linkable` gave, or an address that Tabletop made.
    address: str = ""


PostLine = Sequence[Span]
Post = Sequence[PostLine]


def link(address: str) -> Span:
    return Span(address, address=address)


def linkable(address: str) -> str:
    """A user's address, with nothing in it that could end the link or be a mention; or ""."""
    safe = quote(address, safe="%/:?=&#+,;!$_~")
    return safe if re.match("https?://", safe, re.I) and len(safe) <= MAX_ADDRESS else ""


def inert(text: str) -> str:
    return re.sub(r"\s+", " ", text).translate(_INERT)


def _words(span: Span, form: str) -> str:
    words = inert(span.text)
    if span.text == span.address:
        markdown = f"<{span.address}>" if span.style == "bare" else span.address
        return {"bbcode": f"[url]{span.address}[/url]", "markdown": markdown}.get(
            form, span.address
        )
    if form == "bbcode":
        return _SMILEY.sub("\N{WORD JOINER}", words)
    if form == "markdown" and "code" in span.style and "`" not in words:
        return _around(words, "`", "`")
    inner = _MARKDOWN.sub(lambda found: "\\" + found[0], words.strip())
    return words.replace(words.strip(), inner, 1) if form == "markdown" else words


def _around(text: str, opening: str, closing: str) -> str:
    """Markdown's marks must touch their words, so spaces stay outside."""
    inner = text.strip()
    return text.replace(inner, opening + inner + closing, 1) if inner else text


def _wraps(span: Span) -> list[str]:
    linked = [span.address] if span.address not in ("", span.text) else []
    return [*(each for each in span.style.split() if each in _AROUND), *linked]


def _marks(wrap: str, form: str) -> tuple[str, str]:
    if wrap in _AROUND:
        marks = {"bbcode": (f"[{wrap}]", f"[/{wrap}]"), "markdown": (_AROUND[wrap], _AROUND[wrap])}
        return marks.get(form, ("", ""))
    marks = {"bbcode": (f"[url={wrap}]", "[/url]"), "markdown": ("[", f"]({wrap})")}
    return marks.get(form, ("", f" ({wrap})"))


def _nested(line: PostLine, form: str, within: tuple[str, ...] = ()) -> str:
    """What several spans share is opened once around them all."""
    written, start = "", 0
    while start < len(line):
        lengths = {
            wrap: sum(1 for _ in takewhile(partial(_has, wrap), islice(line, start, None)))
            for wrap in _wraps(line[start])
            if wrap not in within
        }
        if not lengths:
            written, start = written + _words(line[start], form), start + 1
            continue
        wrap = max(lengths, key=lengths.__getitem__)
        inner = _nested(line[start : start + lengths[wrap]], form, (*within, wrap))
        written, start = written + _around(inner, *_marks(wrap, form)), start + lengths[wrap]
    return written


def _has(wrap: str, span: Span) -> bool:
    return wrap in _wraps(span)


def _written(line: PostLine, form: str) -> str:
    match line:
        case [Span(style="quote"), *rest]:
            words = _written(rest, form)
            return f"[quote]{words}[/quote]" if form == "bbcode" else f"> {words}"
        case [Span(marker, "item"), *rest] if form == "bbcode":
            # A forum drops ordinary spaces at the start of a line.
            return marker.replace(" ", "\N{NO-BREAK SPACE}") + _written(rest, form)
        case [Span(marker, "item"), *rest]:
            return (marker.replace("•", "-") if form == "markdown" else marker) + _written(
                rest, form
            )
    text = _nested(line, form).strip()
    # Before a link, it would make a picture of it.
    return text.replace("![", "\\![") if form == "markdown" else text


def render(post: Post, form: str) -> str:
    text = "\n".join(_written(line, form) for line in post).strip()
    return text.replace("[/quote]\n[quote]", "\n")


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _short_lines(post: Post) -> Iterator[str]:
    for line in post:
        if _length(whole := _written(line, "markdown")) <= DISCORD_LIMIT:
            yield whole
            continue
        for span in line:
            for piece in textwrap.wrap(span.text, _PIECE):
                yield _written([span._replace(text=piece)], "markdown")


def messages(post: Post, form: str) -> list[str]:
    """One text, except that Markdown is split between lines to fit Discord."""
    return packed(_short_lines(post)) if form == "markdown" else [render(post, form)]


def packed(lines: Iterable[str]) -> list[str]:
    """Into as few messages as Discord allows."""
    parts = [""]
    for line in lines:
        if _length(f"{parts[-1]}\n{line}".strip()) > DISCORD_LIMIT:
            parts.append("")
        parts[-1] = f"{parts[-1]}\n{line}".lstrip()
    return [part.strip() for part in parts if part.strip()]
