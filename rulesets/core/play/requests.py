"""A roll that a GM has asked for."""

from typing import Literal

from rulesets.core.shape import Line, Number, Prose, Shape

SECRECY = {
    "open": "Everyone in the thread",
    "private": "Each player sees only their own",
    "blind": "Only GMs see the results",
}


class RollRequest(Shape):
    # A key of the game's tests, and its name and difficulty in words.
    test: Line
    label: Prose
    difficulty: dict[Line, Number]
    secrecy: Literal["open", "private", "blind"]
