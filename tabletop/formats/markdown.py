"""Markdown as players may write it: no HTML, and no pictures, which would be outside requests."""

from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markupsafe import Markup


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Without its scheme, it would be a page of this site."""
        return super().normalizeLink(f"https://{url}" if url.lower().startswith("www.") else url)


PARSER = (
    _Parser("commonmark", {"html": False, "breaks": True, "linkify": True})
    .enable(["table", "strikethrough", "linkify"])
    .disable("image")
)
# Guessing at any word with a dot would make a link of "He fell.It hurt".
PARSER.linkify = LinkifyIt(
    {"www.": "//", "ftp:": None}, {"fuzzy_link": False, "fuzzy_email": False}
)


def to_html(text: str) -> Markup:
    tokens = PARSER.parse(text)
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
    return Markup(PARSER.renderer.render(tokens, PARSER.options, {}))
