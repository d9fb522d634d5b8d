"""Text that runs right to left. Typst would lay it out as a part of an English line."""

from collections import Counter
from unicodedata import bidirectional

# The template knows such a text by the first of these.
_ISOLATED = "\N{RIGHT-TO-LEFT ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"


def _right_to_left(text: str) -> bool:
    """By most of its letters, since an English sentence may begin with a name that does."""
    letters = Counter(map(bidirectional, text))
    return letters["R"] + letters["AL"] > letters["L"]


def directed(text: str) -> str:
    lines = text.split("\n")
    return "\n".join(_ISOLATED.format(each) if _right_to_left(each) else each for each in lines)
