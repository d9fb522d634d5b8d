"""Pictures for a template."""

from base64 import b64encode
from html import escape

from rulesets.core.ruleset import Look


def _svg(width: int, height: int, drawing: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{drawing}</svg>'


def emblem(look: Look) -> str:
    pen = 'fill="none" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
    return _svg(48, 48, f'<path d="{escape(look.emblem)}" stroke="{escape(look.accent)}" {pen}/>')


def photograph(jpeg: bytes, width: int, height: int) -> str:
    """Typst's inputs are text, and an SVG is the only picture that it reads from text."""
    address = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    frame = f'width="{width}" height="{height}" preserveAspectRatio="xMidYMid slice"'
    return _svg(width, height, f'<image href="{address}" {frame}/>')
