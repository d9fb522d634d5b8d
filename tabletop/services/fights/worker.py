"""One batch of fights, in a process of its own: a job on standard input, tallies on output.

It imports only the rules, and runs at the lowest priority, so it never slows the server's pages.
"""

import json
import os
import sys
from collections.abc import Iterator
from random import Random
from time import monotonic
from typing import Any

from rulesets.core import library
from rulesets.core.boards.layout import Layout
from rulesets.core.discovery import games
from rulesets.core.fights import matching
from rulesets.core.fights.combat import Memory
from rulesets.core.fights.rehearsal import Tally, play_once
from rulesets.core.fights.state import Fight
from rulesets.core.fights.tactics import with_doors_open
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.subject import Subject

Tallies = dict[str, Tally]


def _fights(game: Ruleset, rules: Rules, job: Any, tallies: Tallies) -> Iterator[None]:
    """Each of the `staged` fights in turn, up to `most` times."""
    staged = {
        key: (
            Fight.model_validate(each["fight"]),
            each["documents"],
            with_doors_open(Layout.model_validate(each["layout"])) if each["layout"] else None,
        )
        for key, each in job["staged"].items()
    }
    random, memories = Random(), dict[str, Memory]()
    while True:
        key = min(staged, key=lambda each: tallies.setdefault(each, Tally()).fights)
        if tallies[key].fights >= job["most"]:
            return
        fight, documents, terrain = staged[key]
        play_once(game, rules, fight, documents, random, tallies[key], terrain, memories)
        yield


def _search(game: Ruleset, rules: Rules, job: Any, tallies: Tallies) -> Iterator[None]:
    foes = [Subject(game, rules, game.load(each)) for each in job["foes"]]
    party, wanted = Fight.model_validate(job["party"]), matching.DIFFICULTIES[job["difficulty"]]
    return matching.played(party, job["documents"], foes, wanted, tallies, Random())


def main() -> None:
    job = json.load(sys.stdin.buffer)
    game = games()[job["system"]]
    rules = library.stocked(game, job["switches"], map(library.Homebrew._make, job["library"]))
    tallies = {key: Tally.model_validate(each) for key, each in job["tallies"].items()}
    deadline = monotonic() + job["seconds"]
    for _ in (_fights if "staged" in job else _search)(game, rules, job, tallies):
        if monotonic() > deadline:
            break
    json.dump({key: each.model_dump() for key, each in tallies.items()}, sys.stdout)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    main()
