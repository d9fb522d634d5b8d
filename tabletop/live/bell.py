"""Lets a request's thread wake this process's watcher, which otherwise finds out by polling."""

from collections.abc import Callable

ringers: list[Callable[[], object]] = []


def ring() -> None:
    for ringer in ringers:
        ringer()
