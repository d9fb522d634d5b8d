"""Playing fights out for a second or two, in a process of their own."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any, NamedTuple

import rulesets
from rulesets.core.fights.rehearsal import Tally
from tabletop.campaigns.models import Campaign
from tabletop.encounters.viewpoint import Viewpoint

FIRST_SECONDS, LATER_SECONDS = 0.7, 2.0
GIVE_UP_SECONDS = 15
MAX_BATCHES = 30
TOO_LARGE = "This is too large to play out in time, or the server is too busy."

# A batch keeps a request's thread waiting, and the others are needed for pages.
_running = BoundedSemaphore(2)

# Counts against the caller's rate limit, and says whether it is within it.
MayRun = Callable[[], bool]


class Batch(NamedTuple):
    # None if it was not played, as when the server is playing others.
    tallies: dict[str, Tally] | None = None
    trouble: str = ""
    # The caller has had too many for now.
    resting: bool = False


def staged(viewpoint: Viewpoint) -> dict[str, Any]:
    """A fight as the worker takes it."""
    return {
        "fight": viewpoint.arena.stored().model_dump(),
        "documents": {key: each.document for key, each in viewpoint.characters.items()},
        "layout": viewpoint.laid and viewpoint.laid.terrain.layout.model_dump(),
    }


def play(
    campaign: Campaign,
    job: dict[str, Any],
    tallies: dict[str, Tally],
    may_run: MayRun,
    *,
    brief: bool = False,
) -> Batch:
    """`job` has what the worker's `_fights` or its `_search` reads. It adds to `tallies`."""
    if not _running.acquire(blocking=False):
        return Batch()
    try:
        if not may_run():
            return Batch(resting=True)
        job = job | {
            "system": campaign.system,
            "switches": campaign.switches,
            "library": list(campaign.entries()),
            "tallies": {key: each.model_dump() for key, each in tallies.items()},
            "seconds": FIRST_SECONDS if brief else LATER_SECONDS,
        }
        done = subprocess.run(
            [sys.executable, "-m", "tabletop.services.fights.worker"],
            input=json.dumps(job).encode(),
            stdout=subprocess.PIPE,
            cwd=Path(rulesets.__file__).parent.parent,
            timeout=GIVE_UP_SECONDS,
            check=True,
        )
        return Batch({key: Tally(**each) for key, each in json.loads(done.stdout).items()})
    except subprocess.TimeoutExpired:
        return Batch(trouble=TOO_LARGE)
    finally:
        _running.release()
