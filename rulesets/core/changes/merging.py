"""Two people who edit one text at once both keep their words."""

from rulesets.core.changes.answers import NOT_TEXT
from rulesets.core.errors import Refusal
from rulesets.core.shape import MAX_LINE


def merged(label: str, theirs: str, mine: str, previous: str, limit: int) -> tuple[str, str]:
    """The text to store in place of `theirs`, and what to tell its writer.

    `previous` is what the writer saw. If the text has changed since, both versions are kept.
    """
    if NOT_TEXT.search(mine):
        raise Refusal(f"“{label}” holds a character that is not allowed.")
    notice = ""
    if theirs != previous and theirs not in mine:
        elsewhere = f"“{label}” was also changed somewhere else."
        if mine in theirs:
            return theirs, f"{elsewhere} That version holds all of yours, so it is kept."
        mine = theirs + ("\n\n" if limit > MAX_LINE else " / ") + mine
        notice = f"{elsewhere} Both versions are kept."
    if len(mine) > limit:
        raise Refusal(
            f"“{label}” can hold {limit:,} characters, and this would be {len(mine):,}"
            + (", with what was written somewhere else." if notice else ".")
        )
    return mine, notice
