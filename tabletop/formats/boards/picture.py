"""A board as a PNG, with a key to its fighters."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence

from rulesets.core.boards.lines import centre_of
from rulesets.core.boards.terrain import Terrain
from tabletop.formats.boards import diagram, drawing
from tabletop.formats.boards.drawing import Piece
from tabletop.formats.pdf.engine import TEMPLATES, typeset
from tabletop.formats.pdf.glyphs import made_printable

# As in static/css/fights.css.
SIDES = "#1d5ba8", "#a8321d", "#24692f", "#743a9c", "#7a5200", "#0f6670"
FALLEN = "#6f6a61"
PIXELS_AN_INCH = 144


def _image(jpeg: bytes, box: Sequence[int], more: str = "") -> str:
    place = 'x="{}" y="{}" width="{}" height="{}"'.format(*box)
    source = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    return f'<image {place} preserveAspectRatio="none" href="{source}" {more}/>'


def _colour(piece: Piece) -> str:
    return SIDES[piece.colour] if piece.fighting else FALLEN


def _token(piece: Piece, portrait: bytes | None) -> str:
    x, y = centre_of(piece.square)
    place = f"translate({x + 28} {y - 28}) scale(.6)" if piece.rides else f"translate({x} {y})"
    letters = f'fill="#fff" font-weight="bold" text-anchor="middle">{piece.emblem}</text>'
    face = f'<text y="14" font-size="40" {letters}'
    if portrait:
        face = _image(portrait, (-38, -38, 76, 76), 'clip-path="url(#round)"')
        face += f'<rect x="-26" y="20" width="52" height="30" rx="12" fill="{_colour(piece)}"/>'
        face += f'<text y="44" font-size="26" {letters}'
    disc = f'<circle r="45" fill="{_colour(piece)}" stroke="#fff" stroke-width="4"/>'
    return f'<g transform="{place}">{disc}{face}</g>'


def png(
    title: str,
    terrain: Terrain,
    pieces: Sequence[Piece],
    ground: bytes,
    portraits: Mapping[str, bytes],
) -> bytes:
    """`ground` is the JPEG under the grid, and `portraits` are by fighter."""
    layout, marked = terrain.layout, diagram.lettered(pieces)
    window = drawing.for_onlookers(layout, pieces)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" '.format(*window.view_box),
        'font-family="Noto Sans, DejaVu Sans, Arial, Libertinus Serif">',
        '<clipPath id="round"><circle r="38"/></clipPath>',
        drawing.frame(window),
        drawing.scenery(layout),
        _image(ground, layout.frame) if ground and layout.frame else "",
        drawing.markings(terrain),
        *(_token(each, portraits.get(each.id)) for each in drawing.lowest_first(marked)),
        "</svg></svg>",
    ]
    key = zip(diagram.key(pieces), map(_colour, pieces), strict=True)
    words, _ = made_printable(
        {"title": title, "scale": diagram.scale(terrain), "key": [[*e, c] for e, c in key]}
    )
    given = {"svg": "".join(parts), "words": json.dumps(words | {"size": window.view_box[2:]})}
    return typeset(TEMPLATES / "board.typ", format="png", ppi=PIXELS_AN_INCH, sys_inputs=given)
