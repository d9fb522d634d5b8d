"""A post is lines of spans. This writes one for a forum, a chat or as plain text."""

import re
import textwrap
from collections.abc import Iterator, Sequence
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
_MARKDOWN = re.compile(r"[\\*_~`|<>#]|:(?=\S)|^(?=[-+])|(?<=^\d)(?=\.)|(?<=^\d\d)(?=\.)")
# Where a forum would see a smiley, as in "(Body 8)".
_SMILEY = re.compile(r"(?<=[8B])(?=-?\))|(?<=[:;])(?=-?[()DPpOoSx|?])")
_AROUND = {"b": "**", "i": "*", "s": "~~"}


class Span(NamedTuple):
    text: str
    # Any of "b", "i", "s" and "code", with spaces between. Or else alone, and first in its line,
    # "quote" or a list's "item", whose text is its indent and marker.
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


def _bbcode(words: str, span: Span) -> str:
    if span.text == span.address:
        return f"[url]{span.address}[/url]"
    words = _SMILEY.sub("\N{WORD JOINER}", words)
    for style in (each for each in span.style.split() if each in _AROUND):
        words = f"[{style}]{words}[/{style}]"
    return f"[url={span.address}]{words}[/url]" if span.address else words


def _markdown(words: str, span: Span) -> str:
    if span.text == span.address:
        return span.address
    if "code" in span.style and "`" not in words:
        words = f"`{words}`"
    else:
        words = _MARKDOWN.sub(lambda found: "\\" + found[0], words)
    for around in (_AROUND[each] for each in span.style.split() if each in _AROUND):
        words = around + words + around
    return f"[{words}]({span.address})" if span.address else words


def _text(words: str, span: Span) -> str:
    if span.text == span.address:
        return span.address
    return f"{words} ({span.address})" if span.address else words


def _span(span: Span, form: str) -> str:
    text, write = inert(span.text), {"bbcode": _bbcode, "markdown": _markdown, "text": _text}[form]
    inner = text.strip() and write(text.strip(), span)
    return " " * text.startswith(" ") + inner + " " * (text.endswith(" ") and bool(inner))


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
    return "".join(_span(span, form) for span in line).strip()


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
    if form != "markdown":
        return [render(post, form)]
    parts = [""]
    for line in _short_lines(post):
        if _length(f"{parts[-1]}\n{line}".strip()) > DISCORD_LIMIT:
            parts.append("")
        parts[-1] = f"{parts[-1]}\n{line}".lstrip()
    return [part.strip() for part in parts if part.strip()]
