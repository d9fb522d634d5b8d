"""A sheet as a post: no columns, since a forum's font has no fixed width."""

from collections.abc import Iterator

from rulesets.core.inputs import changed
from rulesets.core.sheet import Block, Cell, Hint, Pool, Prose, Table, Track, Values
from rulesets.core.subject import Subject
from rulesets.core.words import dotted, minus
from tabletop.formats.markdown import PARSER
from tabletop.formats.marks import house_marked
from tabletop.formats.markup import PostLine, Span
from tabletop.formats.post_prose import prose


def labelled(label: str, text: str) -> PostLine:
    return [Span(f"{label}:", "b"), Span(f" {text}")]


def heading(text: str) -> list[PostLine]:
    return [[], [Span(text.upper(), "b")]]


def _shown(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.shown


def _block(block: Block) -> Iterator[PostLine]:
    match block:
        case Values():
            text = dotted(
                *(f"{house_marked(each.label, each.house)} {each.shown}" for each in block.values)
            )
            yield labelled(block.title, text) if block.title else [Span(text)]
        case Pool():
            reading = dotted(f"{block.current}/{block.maximum.shown}", block.note)
            yield labelled(house_marked(block.label, block.maximum.house), reading)
        case Track():
            yield labelled(block.label, dotted(*block.stages[block.position]))
        case Table():
            for line in block.lines:
                pairs = zip(block.columns[1:], line.cells[1:], strict=True)
                cells = (
                    _shown(cell) if block.self_explanatory else f"{name} {_shown(cell)}"
                    for name, cell in pairs
                )
                yield labelled(
                    house_marked(_shown(line.cells[0]), line.house), dotted(*cells, line.note)
                )
        case Prose():
            for entry in block.entries:
                if entry.markdown:
                    yield from [[Span(entry.title, "b")]] * bool(entry.title)
                    yield from prose(PARSER.parse(entry.text))
                    continue
                first, *rest = entry.text.splitlines() or [""]
                text = dotted(entry.tag, first)
                yield (
                    labelled(entry.title, text)
                    if entry.title and text
                    else [Span(entry.title, "b"), Span(text)]
                )
                yield from ([Span(each)] for each in rest)


def _spending(subject: Subject) -> Iterator[PostLine]:
    spent = subject.game.spending(subject.rules, subject.character)
    for key, budget in subject.audit.budgets.items():
        if (budget.spent or (budget.total and not budget.capacity)) and not subject.character.npc:
            parts = [
                f"{label} ({minus(str(amount))})" for label, amount in spent.get(key, ()) if amount
            ]
            yield labelled(
                f"{budget.label}, {budget.spent} of {budget.total}",
                ", ".join(parts) or "nothing yet",
            )


def sheet(subject: Subject) -> list[PostLine]:
    found, audit = subject.sheet, subject.audit
    post: list[PostLine] = [
        [Span(found.name, "b")],
        [Span(dotted(subject.game.name, found.summary, audit.status.capitalize()), "i")],
        *(labelled(label, text) for label, text in found.details if text),
        *(labelled("Problem", each.message) for each in audit.faults),
        *(labelled(f"{each.label} {each.shown}", each.overridden) for each in found.overridden),
    ]
    if house_rules := changed(subject.rules.switches):
        post.append(labelled("House rules", "; ".join(house_rules)))
    if spending := list(_spending(subject)):
        post += [*heading("How the points were spent"), *spending]
    for section in found.sections:
        # Reminders of the rules are for the table; a waiver is about this character.
        hints = [
            [Span(b.text)]
            for b in section.blocks
            if isinstance(b, Hint) and section.key == "waivers"
        ]
        if lines := [line for block in section.blocks for line in _block(block)] + hints:
            post += [*heading(section.title), *lines]
    return post
