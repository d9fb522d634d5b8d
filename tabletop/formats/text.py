"""A character sheet as plain text."""

from collections.abc import Iterator
from typing import assert_never

from rulesets.core.sheet import Block, Hint, Pool, Prose, Table, Track, Values
from rulesets.core.subject import Subject
from rulesets.core.words import dotted
from tabletop.formats.marks import footnotes, house_marked, starred

# One long cell should not push every other row's cells across the screen.
WIDEST_COLUMN = 30


def render(subject: Subject) -> str:
    return "".join(f"{line}\n" for line in _lines(subject))


def _lines(subject: Subject) -> Iterator[str]:
    sheet, audit = subject.sheet, subject.audit
    yield sheet.name
    yield dotted(subject.game.name, sheet.summary)
    yield from (f"{label}: {text}" for label, text in sheet.details if text)
    yield f"Status: {audit.status}"
    yield from _headed("Problems", [f"- {each.message}" for each in audit.faults])
    yield from _headed("Warnings", [f"- {each.message}" for each in audit.having("warning")])
    spending = [
        [house_marked(each.label, each.house), f"{each.spent} of {each.total} spent"]
        for each in audit.budgets.values()
    ]
    yield from _headed("Budgets", _aligned(spending))
    for section in sheet.sections:
        lines = [line for block in section.blocks for line in _block(block)]
        lines += footnotes(section.blocks)
        yield from _headed(section.title, lines)
    yield ""
    yield subject.game.credit


def _headed(title: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield ""
        yield title.upper()
        yield from (f"  {part}".rstrip() for line in lines for part in line.splitlines() or [""])


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [min(WIDEST_COLUMN, max(map(len, column))) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)) for row in rows]


def _block(block: Block) -> Iterator[str]:
    match block:
        case Values():
            if block.title:
                yield f"{block.title}:"
            rows = [[house_marked(v.label, v.house), starred(v), v.note] for v in block.values]
            yield from (f"  {row}" if block.title else row for row in _aligned(rows))
        case Table():
            yield from _table(block)
        case Pool():
            label = house_marked(block.label, block.maximum.house)
            yield dotted(f"{label}: {block.current} of {starred(block.maximum)}", block.note)
        case Track():
            for position, stage in enumerate(block.stages):
                mark = "x" if position == block.position else " "
                yield f"[{mark}] {dotted(stage.label, stage.effect)}"
        case Prose():
            yield from _prose(block)
        case Hint():
            yield house_marked(block.text, block.house)
        case _:
            assert_never(block)


def _table(table: Table) -> Iterator[str]:
    if not table.lines:
        yield from filter(None, [table.empty])
        return
    rows = [
        [house_marked(starred(line.cells[0]), line.house), *map(starred, line.cells[1:])]
        for line in table.lines
    ]
    heading, *aligned = _aligned([list(table.columns), *rows])
    yield heading
    for line, row in zip(table.lines, aligned, strict=True):
        yield row
        yield from (f"  {part}" for part in line.note.splitlines())


def _prose(prose: Prose) -> Iterator[str]:
    if prose.empty and not prose.entries:
        yield prose.empty
    for entry in prose.entries:
        title = house_marked(entry.title, entry.house)
        if entry.tag and entry.text:
            yield f"{title} ({entry.tag}): {entry.text}"
        else:
            yield ": ".join(filter(None, (title, entry.tag, entry.text)))
