"""What someone wrote in Markdown, as the lines of a post."""

from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from tabletop.formats.markup import PostLine, Span, linkable
from tabletop.formats.paragraphs import Run, paragraphs

_STYLES = {"strong": "b", "em": "i", "s": "s", "code": "code", "spoiler": "spoiler"}
# Enough to lie under the text of an item numbered up to 99.
_INDENT = "    "
MAX_DEPTH = 6


def _span(run: Run, always: str) -> Span | None:
    address = linkable(run["address"])
    if address and "address" in run["styles"]:
        return None
    if address and run["address"].endswith(run["text"]) and "." in run["text"]:
        return Span(address, "bare", address)
    own = [_STYLES[each] for each in run["styles"] if each in _STYLES]
    return Span(run["text"], " ".join(dict.fromkeys([*own, *always.split()])), address)


def _lines(runs: Sequence[Run], always: str) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for run in runs:
        for number, text in enumerate(run["text"].split("\n")):
            if number:
                lines.append([])
            if text and (span := _span(run | {"text": text}, always)):
                lines[-1].append(span)
    return lines


def _row(cells: Sequence[Sequence[Run]], always: str) -> list[Span]:
    return [span for cell in cells for span in (Span(" · "), *_lines(cell, always)[0])][1:]


def prose(tokens: Sequence[Token], style: str = "") -> Iterator[PostLine]:
    """`style` is for all of it."""
    last = None
    for each in paragraphs(tokens):
        match each["kind"]:
            case "table":
                head, *rows = each["rows"]
                lines = [_row(head, f"b {style}"), *(_row(row, style) for row in rows)]
            case "rule":
                lines = [[Span("———")]]
            case kind:
                lines = _lines(each["runs"], f"b {style}" if kind == "heading" else style)
        quoted, depth = [Span("", "quote")] * bool(each["quotes"]), min(each["indent"], MAX_DEPTH)
        if last and last["kind"] != "heading" and not (depth and last["indent"]):
            yield quoted if last["quotes"] else []
        for number, line in enumerate(lines):
            marker = f"{each['marker']} " if each["marker"] and not number else _INDENT
            yield [*quoted, *[Span(_INDENT * (depth - 1) + marker, "item")] * bool(depth), *line]
        last = each
