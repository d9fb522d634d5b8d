"""Rehearsing a fight. The browser asks for one short batch after another, and holds the tally."""

import json
import subprocess
import sys
from math import sqrt
from pathlib import Path
from threading import BoundedSemaphore
from typing import NamedTuple

from django.core import signing
from django.http import HttpRequest

import rulesets
from rulesets.core.fights import rehearsal
from rulesets.core.fights.rehearsal import Tally
from tabletop.encounters.viewpoint import Viewpoint, viewpoint_of
from tabletop.hosting.rate_limits import within_limit
from tabletop.web.kit.pages import Context, page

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


@page("fights/rehearsal.html")
def rehearse(request: HttpRequest, campaign_id: str, encounter_id: str) -> Context:
    viewpoint = viewpoint_of(request, campaign_id, encounter_id, gm=True)
    try:
        batches, counts = signing.loads(request.GET.get("so_far", ""), salt=encounter_id)
    except signing.BadSignature:
        batches, counts = 0, {}
    tally, trouble, resting = Tally.model_validate(counts), "", False
    sides = list(dict.fromkeys(each.fighter.side for each in viewpoint.visible if each.fighting))
    if len(sides) < 2:
        trouble = "A rehearsal needs standing fighters on two sides."
    elif "run" in request.GET and _running.acquire(blocking=False):
        try:
            if within_limit(request, "rehearsal"):
                tally, batches = _batch(viewpoint, tally), batches + 1
            else:
                resting = True
        except subprocess.TimeoutExpired:
            trouble = "This fight is too large to play out in time, or the server is too busy."
        finally:
            _running.release()
    fights = max(1, tally.fights)
    endings = {"Nobody is left standing": tally.wins.get("", 0), "Stalemate": tally.stalemates}
    finished = tally.fights >= FIGHTS or batches >= MAX_BATCHES
    return {
        "member": viewpoint.member,
        "campaign": viewpoint.member.campaign,
        "game": viewpoint.arena.game,
        "viewpoint": viewpoint,
        "tally": tally,
        "progress": max(tally.fights / FIGHTS, batches / MAX_BATCHES),
        "finished": finished,
        "going": not (finished or trouble or resting or "stop" in request.GET),
        "trouble": trouble,
        "resting": resting,
        "so_far": signing.dumps([batches, tally.model_dump()], salt=encounter_id, compress=True),
        "wins": [
            *(estimate(f"A win for {side}", tally.wins.get(side, 0), fights) for side in sides),
            *(estimate(label, times, fights) for label, times in endings.items() if times),
        ],
        "falls": [
            estimate(each.character.title, tally.falls.get(each.id, 0), fights)
            for each in viewpoint.visible
        ],
        "length": length(tally),
        "tactic": f"{rehearsal.TARGETS} {viewpoint.arena.combat.tactic_in_words}",
        "stalemate_rounds": rehearsal.STALEMATE_ROUNDS,
    }
