"""How a service says no. Each front end words these in its own way.

Another is the rules' own `Refusal`, whose message is for the person who asked.
"""

from typing import TypeVar

from rulesets.core.errors import Refusal

T = TypeVar("T")


class NotFound(Exception):
    """It does not exist, or whoever asked may not know that it does."""


class NotAllowed(Refusal):
    """The rules allow it, but not to whoever asked."""


class NeedsConsent(Refusal):
    """Only a GM can allow it. The message says what is being asked for."""


class Stale(Refusal):
    """What it was meant for has changed since it was shown."""


class AlreadyDone(Exception):
    """A retry of something that went through. It is no failure, and nothing more was done."""


def or_not_found(thing: T | None) -> T:
    if thing is None:
        raise NotFound
    return thing
