"""A board in letters, for a forum or a chat."""

from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_uppercase, digits

from rulesets.core.boards.lines import UNIT, centre_of, squared_gap
from rulesets.core.boards.squares import Square, column_name, name_of
from rulesets.core.boards.terrain import Terrain
from tabletop.formats import markup
from tabletop.formats.boards.drawing import Piece, Window, around, lowest_first
from tabletop.formats.markup import DISCORD_LIMIT, Span

SPARE_SQUARES = 3
NEAR = UNIT // 3
EMPTY, SOLID, COVER = " .", "##", " ^"
SIGNS = "| and -- are walls, + a closed door, / an open one and ^ cover."
_FENCES = {"bbcode": "[code]\n{}\n[/code]", "markdown": "```\n{}\n```", "text": "{}"}


def lettered(pieces: Sequence[Piece]) -> list[Piece]:
    """Each with two plain letters or digits, which any font has at one width."""
    fits = {e.emblem for e in pieces if len(e.emblem) <= 2 and e.emblem.isascii()} - {"?"}
    every = ("".join(each) for each in product(ascii_uppercase[::-1], digits + ascii_uppercase))
    spare = (each for each in every if each not in fits)
    return [each if each.emblem in fits else each._replace(emblem=next(spare)) for each in pieces]


def _between(terrain: Terrain, one: Square, other: Square, wall: str) -> str:
    if not terrain.layout.holds(other):
        return " " * len(wall)
    (x1, y1), (x2, y2) = centre_of(one), centre_of(other)
    # A door at a corner is passed diagonally, and is drawn on the sides that it is near.
    edge, doors = ((x1 + x2) // 2, (y1 + y2) // 2), terrain.doors
    door = next((k for k in terrain.doors_at(one) if squared_gap(edge, doors[k]) <= NEAR**2), "")
    if door:
        return ("+" if terrain.layout.lines[door] == "door" else "/") * len(wall)
    return " " * len(wall) if terrain.clear(one, other) else wall


def _rows(terrain: Terrain, window: Window, marks: dict[Square, str]) -> Iterator[str]:
    indent = " " * (len(str(window.rows[-1] + 1)) + 1)
    yield indent + " ".join(column_name(x).rjust(2) for x in window.columns)
    for y in window.rows:
        cells, below = "", ""
        for square in ((x, y) for x in window.columns):
            ground = COVER if terrain.cover(square) else EMPTY if terrain.steps(square) else SOLID
            cells += marks.get(square, ground).rjust(2)
            cells += _between(terrain, square, (square[0] + 1, y), "|")
            below += _between(terrain, square, (square[0], y + 1), "--") + " "
        yield f"{y + 1} ".rjust(len(indent)) + cells.rstrip()
        if below.strip():
            yield indent + below.rstrip()


def grid(terrain: Terrain, pieces: Sequence[Piece]) -> list[str]:
    """Only as much of the board as holds the fighters."""
    window = around(terrain.layout, [each.square for each in pieces], SPARE_SQUARES)
    marks = {each.square: each.emblem for each in lowest_first(lettered(pieces))}
    return list(_rows(terrain, window, marks))


def key(pieces: Sequence[Piece]) -> list[tuple[str, str]]:
    return [
        (each.emblem, f"{each.name}, {name_of(each.square)}{'' if each.fighting else ', fallen'}")
        for each in lettered(pieces)
    ]


def scale(terrain: Terrain) -> str:
    return f"A square is {terrain.layout.centimetres / 100:g} m."


def messages(title: str, terrain: Terrain, pieces: Sequence[Piece], form: str) -> list[str]:
    """One text, except that Markdown is split to fit Discord."""
    room, parts = DISCORD_LIMIT - len(_FENCES[form]), [""]
    for row in grid(terrain, pieces):
        if form == "markdown" and len(parts[-1]) + len(row) >= room:
            parts.append("")
        parts[-1] += f"\n{row}"
    signs = f" {SIGNS}" if terrain.layout.lines or terrain.layout.cover else ""
    legend = [[Span(mark, "b"), Span(f" {words}")] for mark, words in key(pieces)]
    texts = [
        *markup.messages([[Span(title, "b")]], form),
        *(_FENCES[form].format(each[1:]) for each in parts),
        *markup.messages([*legend, [Span(scale(terrain) + signs)]], form),
    ]
    return markup.packed(texts) if form == "markdown" else ["\n".join(texts)]
