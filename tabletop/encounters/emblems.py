"""Telling fighters apart at a glance. It is given only those whom the member may see."""

from collections import Counter
from collections.abc import Sequence

SIDE_COLOURS = 6


def _initials(name: str) -> str:
    words = [each for each in name.split() if each[0].isalnum()] or ["?"]
    if words[1:] and words[-1].isdecimal():
        return words[0][0].upper() + words[-1][-3:]
    return words[0][0].upper() + (words[-1][0].upper() if words[1:] else words[0][1:2].lower())


def emblems(names: Sequence[str]) -> list[str]:
    """A few letters for each, and no two alike: "Wolf 2" is W2."""
    wanted = [_initials(each) for each in names]
    times, found = Counter(wanted), list[str]()
    taken, last = {each for each in wanted if times[each] == 1}, Counter[str]()
    for initials in wanted:
        each, letter, alike = initials, initials[0], times[initials] > 1
        while alike and (not each[1:].isdecimal() or each in taken):
            last[letter] += 1
            each = f"{letter}{last[letter]}"
        taken.add(each)
        found.append(each)
    return found


def colours(sides: Sequence[str]) -> dict[str, int]:
    return {side: number % SIDE_COLOURS for number, side in enumerate(dict.fromkeys(sides))}
