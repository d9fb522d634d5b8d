"""Rehearsing a fight. The caller asks for one short batch after another, and holds the tally."""

from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

from django.core import signing

from rulesets.core.fights.rehearsal import Tally, interval
from tabletop.accounts.viewer import Viewer
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.services.fights import batches

FIGHTS = 1_000
# For 95% confidence.
Z = 1.96


class Estimate(NamedTuple):
    label: str
    chance: float
    margin: float


def estimate(label: str, times: int, fights: int) -> Estimate:
    """The margin is the longer arm of its interval."""
    chance, (low, high) = times / fights, interval(times, fights, Z)
    return Estimate(label, chance, max(chance - low, high - chance))


def length(tally: Tally) -> dict[str, float] | None:
    rounds = sorted(each for each, times in tally.lengths.items() for _ in range(times))
    if not rounds:
        return None
    mean = sum(rounds) / len(rounds)
    spread = sqrt(sum((each - mean) ** 2 for each in rounds) / max(1, len(rounds) - 1))
    usual = {"low": rounds[len(rounds) // 10], "high": rounds[len(rounds) * 9 // 10]}
    return {"mean": mean, "margin": Z * spread / sqrt(len(rounds)), **usual}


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
        return self.tally.fights >= FIGHTS or self.batches >= batches.MAX_BATCHES

    @property
    def progress(self) -> float:
        return max(self.tally.fights / FIGHTS, self.batches / batches.MAX_BATCHES)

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
    by: Viewer, fight: FightId, so_far: str = "", may_run: batches.MayRun | None = None
) -> Rehearsal:
    """With `may_run`, plays one more batch."""
    viewpoint = viewpoint_of(by, fight, gm=True)
    try:
        played, counts = signing.loads(so_far, salt=fight.encounter_id)
    except signing.BadSignature:
        played, counts = 0, {}
    now = Rehearsal(viewpoint, Tally.model_validate(counts), played)
    if len(now.sides) < 2:
        return replace(now, trouble="A rehearsal needs standing fighters on two sides.")
    if not may_run:
        return now
    job, campaign = (
        {"staged": {"": batches.staged(viewpoint)}, "most": FIGHTS},
        viewpoint.member.campaign,
    )
    batch = batches.play(campaign, job, {"": now.tally}, may_run, brief=not now.tally.fights)
    if batch.tallies is None:
        return replace(now, trouble=batch.trouble, resting=batch.resting)
    return replace(now, tally=batch.tallies[""], batches=played + 1)
