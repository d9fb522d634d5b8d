"""The dice that players write for their weapons and abilities."""

import re
from collections.abc import Mapping, Sequence

from pydantic import ValidationInfo

from rulesets.core.inputs import JUST_TYPED
from rulesets.core.play import notation
from rulesets.core.play.expression import Expression
from rulesets.core.shape import MAX_LINE
from rulesets.core.values import Value
from rulesets.core.words import title
from rulesets.soar.catalog import ENERGIES, STATS

# Every character has these, so dice that name them can be checked before anyone holds them.
NUMBERS = {
    **{key: title(key) for key in (*STATS, "hit_points", "initiative")},
    **{f"{each}_energy": f"{title(each)} energy" for each in ENERGIES},
    "wounds": "Wounds left",
    "reduction": "Damage reduction",
}
_ANYONES = [Value(key, label, (), 1) for key, label in NUMBERS.items()]

# What the first release stored: a plain sum, and then a description that could hold anything.
_PLAIN = r"(?:[0-9]*d(?:[0-9]+|%)(?:k[hl][0-9]*)?(?:\s*(?:>=|≥)\s*[0-9]+)?|[0-9]+)"
_DESCRIBED = re.compile(
    rf"""((?:{notation.COMMAND})?\s*(?:[-+−]\s*)?{_PLAIN}(?:\s*[-+−]\s*{_PLAIN})*)
    \s+(?!(?:[dk][hl]?|r[or]?|x\s*)[0-9%]|k[hl]\b)((?:[^\W\d]|[("']).*)""",
    re.IGNORECASE | re.VERBOSE,
)


def _refusal(text: str, numbers: Sequence[Value]) -> str:
    try:
        notation.parse(text, numbers)
    except notation.BadDice as refusal:
        return str(refusal)
    return ""


def _described(text: str) -> re.Match[str] | None:
    return _DESCRIBED.fullmatch(text.strip()) if len(text) <= MAX_LINE else None


def fault(text: str) -> str:
    """Why `text` is not one roll, or "" when it is."""
    if reason := _refusal(text, _ANYONES):
        described = _described(text) and "#" not in reason
        return f"{reason} If the rest describes it, put # before that." if described else reason
    # "1d8 poison - Strength drain" was stored as a d8, and stays one.
    if _described(text) and _refusal(text, ()):
        return "Put the words in square brackets, as in 1d8[fire] + Strength, or put # before them."
    return ""


def from_storage(text: str) -> str:
    """With a # before a description that would be refused today, as in "1d8 or 1d10"."""
    described = _described(text)
    if not (described and fault(text)):
        return text
    return (" # " if len(text) <= MAX_LINE - 2 else "#").join(described.groups())


def rollable(text: str) -> bool:
    return not fault(from_storage(text))


def roll_of(text: str, numbers: Mapping[str, Value]) -> Expression:
    return notation.parse(from_storage(text), numbers.values())


def checked(text: str, info: ValidationInfo) -> str:
    """For a shape's validator."""
    text = text if info.context is JUST_TYPED else from_storage(text)
    if reason := fault(text):
        raise ValueError(f"must be dice, such as 1d8+1. {reason.rstrip('.')}")
    return text.strip()
