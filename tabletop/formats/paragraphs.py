"""Markdown as a flat list of paragraphs for a PDF or a post, which then nest to no depth."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it.token import Token

# A table with more has no room for a word in each.
MAX_COLUMNS = 6

Run = dict[str, Any]


def paragraphs(tokens: Sequence[Token]) -> Iterator[dict[str, Any]]:
    # The next number of each open list; None for bullets.
    lists: list[int | None] = []
    quotes, marker, heading = 0, "", False
    rows: list[list[list[Run]]] = []

    def paragraph(kind: str, **content: Any) -> dict[str, Any]:
        nonlocal marker
        placed = {"kind": kind, "indent": len(lists), "quotes": quotes, "marker": marker}
        marker = ""
        return placed | content

    for token in tokens:
        match token.type:
            case "bullet_list_open":
                lists.append(None)
            case "ordered_list_open":
                lists.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                lists.pop()
            case "list_item_open":
                number = lists[-1]
                marker = "•" if number is None else f"{number}."
                lists[-1] = None if number is None else number + 1
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "heading_open" | "heading_close":
                heading = token.nesting > 0
            case "tr_open":
                rows.append([])
            case "table_close":
                if len(rows[0]) <= MAX_COLUMNS:
                    yield paragraph("table", rows=rows)
                else:
                    yield from (paragraph("text", runs=_joined(row)) for row in rows)
                rows = []
            case "inline" if rows:
                rows[-1].append(list(_runs(token)))
            case "inline":
                yield paragraph("heading" if heading else "text", runs=list(_runs(token)))
            case "fence" | "code_block":
                yield paragraph("text", runs=[_run(token.content.rstrip("\n"), "code")])
            case "hr":
                yield paragraph("rule")


def _run(text: str, *styles: str, address: str = "") -> Run:
    return {"text": text, "styles": list(styles), "address": address}


def _joined(row: list[list[Run]]) -> list[Run]:
    return [run for cell in row if cell for run in (_run(" | "), *cell)][1:]


def _runs(inline: Token) -> Iterator[Run]:
    """After a link's words comes its address, in the style `address`, for where none can click."""
    depth: Counter[str] = Counter()
    address, bare = "", False
    for token in inline.children or []:
        depth[token.tag] += token.nesting
        styles = [*+depth, *["spoiler"] * bool(token.meta.get("spoiler"))]
        match token.type:
            case "brackets":
                yield _run(token.content, *styles, *["strong"] * (token.meta["look"] == "rolled"))
            case "text" | "mention" if token.content:
                yield _run(token.content, *styles, address=address)
            case "code_inline":
                yield _run(token.content, *styles, "code", address=address)
            case "softbreak" | "hardbreak":
                yield _run("\n")
            case "link_open":
                address, bare = str(token.attrs["href"]), token.markup in ("autolink", "linkify")
            case "link_close":
                if address and not bare:
                    yield _run(f" ({address})", "address", address=address)
                address = ""
