"""One batch of a rehearsal, in a process of its own: a job on standard input, a tally on output.

It imports only the rules, and runs at the lowest priority, so it never slows the server's pages.
"""

import json
import os
import sys
from random import Random
from time import monotonic

from rulesets.core import library
from rulesets.core.boards.layout import Layout
from rulesets.core.discovery import games
from rulesets.core.fights.rehearsal import Tally, play_once
from rulesets.core.fights.state import Fight
from rulesets.core.fights.tactics import with_doors_open


def main() -> None:
    job = json.load(sys.stdin.buffer)
    game = games()[job["system"]]
    rules = library.stocked(game, job["switches"], map(library.Homebrew._make, job["library"]))
    fight, tally = Fight.model_validate(job["fight"]), Tally.model_validate(job["tally"])
    terrain = with_doors_open(Layout.model_validate(job["layout"])) if job["layout"] else None
    deadline, random = monotonic() + job["seconds"], Random()
    while tally.fights < job["fights"]:
        play_once(game, rules, fight, job["documents"], random, tally, terrain)
        if monotonic() > deadline:
            break
    json.dump(tally.model_dump(), sys.stdout)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    main()
