"""A post is lines of spans. This writes one for a forum, a chat or as plain text."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

FORMATS = {"bbcode": "BBCode", "markdown": "Markdown", "text": "Plain text"}
DISCORD_LIMIT = 2_000
# Escaping can double a text, and Discord counts an emoji as two.
_PIECE = DISCORD_LIMIT // 5

# Forums share no way to escape a bracket, and no chat has one for a mention.
_INERT = str.maketrans({"[": "(", "]": ")", "@": "\N{FULLWIDTH COMMERCIAL AT}"})
_MARKDOWN = re.compile(r"[\\*_~`|<>#]|:(?=\S)|^(?=[-+])|(?<=^\d)(?=\.)|(?<=^\d\d)(?=\.)")


class Span(NamedTuple):
    text: str
    # A link's text is an address that Tabletop made, never a user's.
    style: Literal["", "b", "i", "link"] = ""


PostLine = Sequence[Span]
Post = Sequence[PostLine]


def inert(text: str) -> str:
    return re.sub(r"\s+", " ", text).translate(_INERT)


def _span(span: Span, form: str) -> str:
    if span.style == "link":
        return f"[url]{span.text}[/url]" if form == "bbcode" else span.text
    text = inert(span.text)
    inner = text.strip()
    if form == "markdown":
        inner = _MARKDOWN.sub(lambda found: "\\" + found[0], inner)
    if inner and span.style and form == "bbcode":
        inner = f"[{span.style}]{inner}[/{span.style}]"
    elif inner and span.style and form == "markdown":
        stars = "**" if span.style == "b" else "*"
        inner = stars + inner + stars
    return " " * text.startswith(" ") + inner + " " * (text.endswith(" ") and bool(inner))


def _written(line: PostLine, form: str) -> str:
    return "".join(_span(span, form) for span in line).strip()


def render(post: Post, form: str) -> str:
    return "\n".join(_written(line, form) for line in post).strip()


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
