"""Rehearsing a fight. The caller asks for one short batch after another, and holds the tally."""

import json
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import sqrt
from pathlib import Path
from threading import BoundedSemaphore
from typing import NamedTuple

from django.core import signing

import rulesets
from rulesets.core.fights.rehearsal import Tally
from tabletop.accounts.viewer import Viewer
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of

FIGHTS = 1_000
MAX_BATCHES = 30
FIRST_SECONDS, LATER_SECONDS = 0.7, 2.0
GIVE_UP_SECONDS = 15
# For 95% confidence.
Z = 1.96

# A batch keeps a request's thread waiting, and the others are needed for pages.
_running = BoundedSemaphore(2)


class Estimate(NamedTuple):
    label: str
    chance: float
    margin: float


def estimate(label: str, times: int, fights: int) -> Estimate:
    """The margin is the longer arm of Wilson's interval, which stays honest near 0 and 1."""
    chance, widened = times / fights, 1 + Z * Z / fights
    middle = (chance + Z * Z / (2 * fights)) / widened
    half = Z * sqrt(chance * (1 - chance) / fights + (Z / (2 * fights)) ** 2) / widened
    return Estimate(label, chance, half + abs(middle - chance))


def length(tally: Tally) -> dict[str, float] | None:
    rounds = sorted(each for each, times in tally.lengths.items() for _ in range(times))
    if not rounds:
        return None
    mean = sum(rounds) / len(rounds)
    spread = sqrt(sum((each - mean) ** 2 for each in rounds) / max(1, len(rounds) - 1))
    usual = {"low": rounds[len(rounds) // 10], "high": rounds[len(rounds) * 9 // 10]}
    return {"mean": mean, "margin": Z * spread / sqrt(len(rounds)), **usual}


def _batch(viewpoint: Viewpoint, tally: Tally) -> Tally:
    campaign = viewpoint.member.campaign
    job = {
        "system": campaign.system,
        "switches": campaign.switches,
        "library": list(campaign.entries()),
        "fight": viewpoint.arena.stored().model_dump(),
        "documents": {key: each.document for key, each in viewpoint.characters.items()},
        "layout": viewpoint.laid and viewpoint.laid.terrain.layout.model_dump(),
        "tally": tally.model_dump(),
        "fights": FIGHTS,
        "seconds": LATER_SECONDS if tally.fights else FIRST_SECONDS,
    }
    done = subprocess.run(
        [sys.executable, "-m", "tabletop.services.fights.worker"],
        input=json.dumps(job).encode(),
        stdout=subprocess.PIPE,
        cwd=Path(rulesets.__file__).parent.parent,
        timeout=GIVE_UP_SECONDS,
        check=True,
    )
    return Tally.model_validate_json(done.stdout)


@dataclass(frozen=True)
class Rehearsal:
    viewpoint: Viewpoint
    tally: Tally
    batches: int
    # Why it cannot go on.
    trouble: str = ""
    # The caller has had too many batches for now.
    resting: bool = False

    @property
    def finished(self) -> bool:
        return self.tally.fights >= FIGHTS or self.batches >= MAX_BATCHES

    @property
    def progress(self) -> float:
        return max(self.tally.fights / FIGHTS, self.batches / MAX_BATCHES)

    @property
    def so_far(self) -> str:
        """What the caller hands back in order to go on."""
        kept = [self.batches, self.tally.model_dump()]
        return signing.dumps(kept, salt=self.viewpoint.encounter.public_id, compress=True)

    @property
    def sides(self) -> list[str]:
        fighting = (each for each in self.viewpoint.visible if each.fighting)
        return list(dict.fromkeys(each.fighter.side for each in fighting))

    @property
    def wins(self) -> list[Estimate]:
        tally, fights = self.tally, max(1, self.tally.fights)
        endings = {"Nobody is left standing": tally.wins.get("", 0), "Stalemate": tally.stalemates}
        return [
            *(estimate(f"A win for {e}", tally.wins.get(e, 0), fights) for e in self.sides),
            *(estimate(label, times, fights) for label, times in endings.items() if times),
        ]

    @property
    def falls(self) -> list[Estimate]:
        fights = max(1, self.tally.fights)
        return [
            estimate(each.character.title, self.tally.falls.get(each.id, 0), fights)
            for each in self.viewpoint.visible
        ]


def rehearse(
    by: Viewer, fight: FightId, so_far: str = "", may_run: Callable[[], bool] | None = None
) -> Rehearsal:
    """With `may_run`, which counts against the caller's rate limit, plays one more batch."""
    viewpoint = viewpoint_of(by, fight, gm=True)
    try:
        batches, counts = signing.loads(so_far, salt=fight.encounter_id)
    except signing.BadSignature:
        batches, counts = 0, {}
    now = Rehearsal(viewpoint, Tally.model_validate(counts), batches)
    if len(now.sides) < 2:
        return replace(now, trouble="A rehearsal needs standing fighters on two sides.")
    if not (may_run and _running.acquire(blocking=False)):
        return now
    try:
        if not may_run():
            return replace(now, resting=True)
        return replace(now, tally=_batch(viewpoint, now.tally), batches=batches + 1)
    except subprocess.TimeoutExpired:
        trouble = "This fight is too large to play out in time, or the server is too busy."
        return replace(now, trouble=trouble)
    finally:
        _running.release()
