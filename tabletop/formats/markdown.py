"""Markdown as players may write it: no HTML, and no pictures, which would be outside requests."""

import re

from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup

# Bounded, since the library's own pattern takes seconds over a long run of "www.".
_AFTER_WWW = re.compile(
    r"^[\w-]{1,63}+(?:\.[\w-]{1,63}+){1,6}(?:/(?:[^\s<>]{0,500}[^\s<>.,;:!?)'\"])?)?"
)
MAX_REFERENCE = 300


def _short_references(state: StateCore) -> None:
    """One can be used thousands of times in a text."""
    for name, each in list(state.env.get("references", {}).items()):
        if len(each["href"]) + len(each["title"]) > MAX_REFERENCE:
            del state.env["references"][name]


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Without its scheme, it would be a page of this site."""
        return super().normalizeLink(f"https://{url}" if url.lower().startswith("www.") else url)


def parser() -> MarkdownIt:
    made = _Parser("commonmark", {"html": False, "breaks": True, "linkify": True})
    # Guessing at any word with a dot would make a link of "He fell.It hurt".
    guessing = {"fuzzy_link": False, "fuzzy_email": False}
    made.linkify = LinkifyIt({"www.": {"validate": _AFTER_WWW}, "ftp:": None, "//": None}, guessing)
    made.core.ruler.after("block", "short_references", _short_references)
    return made.enable(["table", "strikethrough", "linkify"]).disable("image")


PARSER = parser()


def to_html(text: str) -> Markup:
    return drawn(PARSER, PARSER.parse(text))


def drawn(by: MarkdownIt, tokens: list[Token]) -> Markup:
    for token in tokens:
        # Notes sit under the page's own headings, whatever level their writer chose.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"
        # A table's alignment is a style attribute, which the Content-Security-Policy forbids.
        token.attrs.pop("style", None)
        if token.level == 0 and token.nesting > 0:
            token.attrSet("dir", "auto")
        for child in token.children or []:
            if child.type == "link_open":
                child.attrSet("rel", "nofollow noreferrer")
    return Markup(by.renderer.render(tokens, by.options, {}))
