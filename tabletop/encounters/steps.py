"""What the views of a fight have in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from random import SystemRandom
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse

from rulesets.core.fights import turns
from rulesets.core.fights.arena import Arena
from rulesets.core.inputs import text
from rulesets.core.shape import MAX_PARAGRAPH
from tabletop.encounters.ring import Ring, ring
from tabletop.history.record import already
from tabletop.site.dialogs import Dialog, asking
from tabletop.site.pages import Notice, View, change, request_key

NARRATION = text(
    "narration",
    "Narration",
    most=MAX_PARAGRAPH,
    help="Whoever sees this step reads it.",
    tucked=True,
)


def _found(request: HttpRequest, arguments: dict[str, Any], gm: bool) -> Ring:
    return ring(request, arguments.pop("campaign_id"), arguments.pop("encounter_id"), gm=gm)


def step(*, gm: bool = False) -> Callable[[Callable[..., Notice | HttpResponse]], View]:
    """A change to a fight, made once and in one transaction."""

    def decorate(act: Callable[..., Notice | HttpResponse]) -> View:
        @change
        @transaction.atomic
        @wraps(act)
        def view(request: HttpRequest, **arguments: Any) -> Notice | HttpResponse:
            found = _found(request, arguments, gm)
            return Notice() if already(request_key(request)) else act(request, found, **arguments)

        return view

    return decorate


def question(*, gm: bool = False) -> Callable[[Callable[..., Dialog]], View]:
    """The same, with a dialog first."""

    def decorate(make: Callable[..., Dialog]) -> View:
        @asking
        @wraps(make)
        def view(request: HttpRequest, **arguments: Any) -> Dialog:
            found = _found(request, arguments, gm)
            if request.method == "POST" and already(request_key(request)):
                return Dialog("", submit=lambda given: Notice())
            return make(request, found, **arguments)

        return view

    return decorate


@contextmanager
def passing_the_fallen(arena: Arena) -> Iterator[None]:
    """Skips them as their turn begins, which for players is while a hidden fighter still acts."""
    fight, round_ = arena.fight, arena.fight.round
    views = [(unseen, set(fight.acting(unseen))) for unseen in (frozenset[str](), arena.unseen)]
    yield
    for unseen, before in views:
        if fight.round != round_ or before.isdisjoint(fight.acting(unseen)):
            while fallen := [each for each in fight.acting(unseen) if not arena[each].fighting]:
                fight.done += fallen


def next_round(arena: Arena) -> None:
    with passing_the_fallen(arena):
        turns.next_round(arena, SystemRandom())


def end_turn(ring: Ring, fighter_id: str) -> None:
    """A round never begins by itself: waiting only for hidden fighters would give them away."""
    with passing_the_fallen(ring.arena):
        turns.end_turn(ring.arena, fighter_id)
