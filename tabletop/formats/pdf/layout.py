"""A sheet as the plain data that the typst template draws."""

from typing import Any, assert_never

from rulesets.core.inputs import changed
from rulesets.core.sheet import (
    Block,
    Entry,
    Hint,
    Pool,
    Prose,
    Section,
    Table,
    Track,
    Values,
)
from rulesets.core.subject import Subject
from rulesets.core.values import Value
from tabletop.formats.markdown import PARSER
from tabletop.formats.marks import footnotes, starred
from tabletop.formats.paragraphs import paragraphs

Data = dict[str, Any]

MAX_TICK_BOXES = 40
MAX_FAULTS = 5
LEAST_SPARE_WHEN_BLANK = 2
RUNNING_NAME = 40


def sheet(subject: Subject, blank: bool, shared: bool) -> Data:
    found, game = subject.sheet, subject.game
    name = "" if blank else " ".join(found.name.split())
    running = name if len(name) <= RUNNING_NAME else f"{name[:RUNNING_NAME]}…"
    return {
        "game": game.name,
        "credit": game.credit,
        "accent": game.look.accent,
        "blank": blank,
        "name": name,
        "running": running or game.name,
        "summary": "" if blank else found.summary,
        "details": [[label, "" if blank else text] for label, text in found.details],
        "verdict": None if blank else _verdict(subject, shared),
        "bands": [
            [[_section(each, blank) for each in column] for column in band] for band in found.bands
        ],
    }


def _verdict(subject: Subject, shared: bool) -> Data | None:
    faults = [fault.message for fault in subject.audit.faults]
    if not (faults or shared):
        return None
    if len(faults) > MAX_FAULTS:
        faults[MAX_FAULTS:] = [f"And {len(faults) - MAX_FAULTS} more."]
    if shared:
        house_rules = "; ".join(changed(subject.rules.switches))
        faults.append(f"House rules: {house_rules}." if house_rules else "No house rules.")
    excused = subject.character.npc and subject.audit.status == "legal"
    return {
        "status": "An NPC, free of budgets" if excused else subject.audit.status.capitalize(),
        "text": " ".join(faults),
    }


def _section(section: Section, blank: bool) -> Data:
    blocks = []
    for block in section.blocks:
        blocks.append(_block(block, blank))
        if not blank:
            blocks += [_block(Hint(each), blank) for each in footnotes([block])]
    return {"title": section.title, "blocks": blocks}


def _block(block: Block, blank: bool) -> Data:
    match block:
        case Values():
            values = [_value(each, blank) for each in block.values]
            return {
                "kind": block.look,
                "title": block.title,
                "across": block.across,
                "values": values,
            }
        case Table():
            return _table(block, blank)
        case Pool():
            return _pool(block, blank)
        case Track():
            position = None if blank else block.position
            return {
                "kind": "track",
                "stages": [list(each) for each in block.stages],
                "position": position,
            }
        case Prose():
            # A title with only a tag is a labelled amount, such as money.
            amounts = [each for each in block.entries if each.tag and not each.text]
            kept = ([] if block.spare else amounts) if blank else block.entries
            prompts = [Entry(prompt) for prompt in block.prompts if blank]
            entries = [_entry(each, blank) for each in (*prompts, *kept)]
            return {"kind": "prose", "entries": entries, "spare": _spare(block.spare, blank)}
        case Hint():
            return {"kind": "hint", "text": block.text, "house": block.house}
        case _:
            assert_never(block)


def _spare(lines: int, blank: bool) -> int:
    return max(lines, LEAST_SPARE_WHEN_BLANK) if blank and lines else lines


def _value(value: Value, blank: bool) -> Data:
    shown, note = ("", "") if blank else (starred(value), value.note)
    return {"label": value.label, "shown": shown, "note": note, "house": value.house}


def _table(table: Table, blank: bool) -> Data:
    lines: list[Data] = [
        {
            "cells": [starred(cell) for cell in line.cells],
            "numbers": [isinstance(cell, Value) for cell in line.cells],
            "note": line.note,
            "house": line.house or any(isinstance(c, Value) and c.house for c in line.cells),
        }
        for line in ([] if blank else table.lines)
    ]
    columns = zip(table.columns, *(line["cells"] for line in lines), strict=True)
    return {
        "kind": "table",
        "columns": list(table.columns),
        "lengths": [max(map(len, column)) for column in columns],
        "lines": lines,
        "spare": _spare(table.spare or blank, blank),
    }


def _pool(pool: Pool, blank: bool) -> Data:
    total = pool.maximum.total
    return _value(pool.maximum, blank) | {
        "kind": "pool",
        "note": "" if blank else pool.note,
        "boxes": total if not blank and 0 < total <= MAX_TICK_BOXES else 0,
        "lost": 0 if blank else pool.lost,
        "current": str(pool.current) if pool.lost and not blank else "",
    }


def _entry(entry: Entry, blank: bool) -> Data:
    return {
        "title": entry.title,
        "tag": "" if blank else entry.tag,
        "house": entry.house,
        "text": "" if entry.markdown else entry.text,
        "paragraphs": list(paragraphs(PARSER.parse(entry.text))) if entry.markdown else [],
    }
