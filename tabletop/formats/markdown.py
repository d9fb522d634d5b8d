"""Markdown as players may write it: no HTML, and no pictures, which would be outside requests."""

from markdown_it import MarkdownIt
from markupsafe import Markup

PARSER = (
    MarkdownIt("commonmark", {"html": False, "breaks": True})
    .enable(["table", "strikethrough"])
    .disable("image")
)


def to_html(text: str) -> Markup:
    tokens = PARSER.parse(text)
    for token in tokens:
        # Notes sit under the page's own headings, whatever level their writer chose.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"
        # A table's alignment is a style attribute, which the Content-Security-Policy forbids.
        token.attrs.pop("style", None)
        for child in token.children or []:
            if child.type == "link_open":
                child.attrSet("rel", "nofollow noreferrer")
    return Markup(PARSER.renderer.render(tokens, PARSER.options, {}))
