"""Lets a change wake this process's watchers of campaigns, which otherwise find out by polling."""

from collections.abc import Callable

watchers: list[Callable[[], object]] = []


def wake_watchers() -> None:
    for wake in watchers:
        wake()
