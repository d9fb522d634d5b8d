"""Finding a fair fight. As in a rehearsal, the caller asks for batch after batch."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.core import signing
from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.changes.answers import part_of
from rulesets.core.creatures.stat_block import STRENGTHS
from rulesets.core.errors import Refusal
from rulesets.core.fights import matching
from rulesets.core.fights.matching import DIFFICULTIES, FOES, PARTY, Lineup, Search
from rulesets.core.fights.rehearsal import Tally
from rulesets.core.fights.state import Fight
from rulesets.core.inputs import choice, choices, text
from rulesets.core.words import listed
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import in_play
from tabletop.characters.models import Character
from tabletop.encounters.models import Encounter
from tabletop.errors import Stale
from tabletop.services import bestiary
from tabletop.services.fights import batches, lineup
from tabletop.services.fights.rehearsals import Estimate, estimate, length
from tabletop.services.questions import Question, digest

MAX_KINDS = 4
MAX_PARTY = 12


class Offer(NamedTuple):
    # What `prepare` takes.
    key: str
    foes: str
    # Empty if they are as the bestiary has them.
    strength: str
    fits: bool
    fights: int
    win: Estimate
    loss: Estimate
    length: dict[str, float] | None


def _strength(found: Lineup) -> str:
    grades = Counter(steps for _, steps in found.foes if steps)
    if grades.total() == found.size and len(grades) == 1:
        word = STRENGTHS[next(iter(grades))]
        return f"All {word.lower()}" if found.size > 1 else word
    return listed(f"{n} {STRENGTHS[steps].lower()}" for steps, n in grades.items())


@dataclass(frozen=True)
class Matching:
    member: Member
    party: list[Character]
    foes: list[bestiary.Foe]
    difficulty: str
    name: str
    tallies: dict[str, Tally]
    batches: int = 0
    trouble: str = ""
    resting: bool = False

    @property
    def search(self) -> Search:
        wanted, graded = DIFFICULTIES[self.difficulty], bool(self.member.campaign.game.bestiary)
        return Search(len(self.foes), len(self.party), wanted, self.tallies, graded)

    @property
    def finished(self) -> bool:
        return self.batches >= batches.MAX_BATCHES or not self.search.next

    @property
    def progress(self) -> float:
        return max(self.batches / batches.MAX_BATCHES, self.search.progress)

    @property
    def fights(self) -> int:
        return sum(each.fights for each in self.tallies.values())

    @property
    def stamp(self) -> str:
        return digest(self.member.campaign.rules_stamp, [(e.key, e.stamp) for e in self.foes])

    @property
    def salt(self) -> str:
        """What has been played counts only while the party and the foes are the same."""
        party = [(each.public_id, each.updated) for each in self.party]
        return digest(self.stamp, party, self.difficulty)

    @property
    def so_far(self) -> str:
        wanted = {"fights", "wins", "losses", "lengths"}
        kept = {key: each.model_dump(include=wanted) for key, each in self.tallies.items()}
        return signing.dumps([self.batches, kept], salt=self.salt, compress=True)

    def name_of(self, found: Lineup) -> str:
        kinds = Counter(kind for kind, _ in found.foes)
        return listed(self.foes[k].name + f" × {n}" * (n > 1) for k, n in kinds.items())

    def _offer(self, found: Lineup) -> Offer:
        tally = self.tallies[found.key]
        return Offer(
            f"{found.key}_{self.stamp}",
            self.name_of(found),
            _strength(found),
            not self.search.miss(found),
            tally.fights,
            estimate("The party wins", tally.wins.get(PARTY, 0), tally.fights),
            estimate("Someone in the party falls", tally.losses.get(PARTY, 0), tally.fights),
            length(tally),
        )

    @property
    def offers(self) -> list[Offer]:
        return sorted(map(self._offer, self.search.offers), key=lambda each: not each.fits)


def _question(member: Member) -> tuple[dict[str, bestiary.Foe], Question]:
    everyone, foes, named = in_play(member), bestiary.foes(member), set[str]()
    party = [each for each in everyone if each.in_the_party]
    standing = [each.public_id for each in party if not lineup.as_a_fighter(each).down]
    put_away = member.campaign.characters.filter(archived=True).values_list("public_id", flat=True)
    left_out, options = {f"{bestiary.CAMPAIGN}-{each}" for each in put_away}, {}
    for key, foe in foes.items():
        if foe.origin != bestiary.CAMPAIGN or not (foe.name in named or key in left_out):
            options[key] = f"{foe.name} (shelf)" if foe.origin == bestiary.SHELF else foe.name
            named.add(foe.name)
    labels = {key: each.label for key, each in DIFFICULTIES.items()}
    notes = {k: f"The party wins {e.least:.0%} to {e.most:.0%}." for k, e in DIFFICULTIES.items()}
    inputs = [
        choices("party", "The party", {each.public_id: str(each) for each in party}, standing),
        choices("foes", f"Up to {MAX_KINDS} kinds of foe", options),
        choice("difficulty", "How hard", labels, "even", notes=notes),
        text("name", "Name of the fight", help="You can leave it for later."),
    ]
    return foes, Question("Find a fair fight", inputs, "Find line-ups", fluid=True)


def ask_to_match(by: Viewer, campaign_id: str) -> tuple[Member, Question]:
    member = seat(by, campaign_id, gm=True)
    return member, _question(member)[1]


def _begun(member: Member, answers: Answers) -> Matching:
    foes, question = _question(member)
    given = question.check(part_of(answers, question.inputs))
    if not 0 < len(given["party"]) <= MAX_PARTY:
        raise Refusal(f"Tick from 1 to {MAX_PARTY} of the party.")
    if not 0 < len(given["foes"]) <= MAX_KINDS:
        raise Refusal(f"Tick from 1 to {MAX_KINDS} kinds of foe.")
    sides = lineup.with_companions(member, dict.fromkeys(given["party"], PARTY))
    party = [each for each in in_play(member) if each.public_id in sides]
    if all(lineup.as_a_fighter(each).down for each in party):
        raise Refusal("None of them is standing. Heal them first.")
    kinds = [foes[key] for key in given["foes"]]
    return Matching(member, party, kinds, given["difficulty"], given["name"], {})


def match(
    by: Viewer,
    campaign_id: str,
    answers: Answers,
    so_far: str = "",
    may_run: batches.MayRun | None = None,
) -> Matching:
    """With `may_run`, plays one more batch."""
    now = _begun(seat(by, campaign_id, gm=True), answers)
    try:
        played, kept = signing.loads(so_far, salt=now.salt)
        now = replace(now, batches=played, tallies={k: Tally(**each) for k, each in kept.items()})
    except signing.BadSignature:
        pass
    if not may_run or now.finished:
        return now
    fighters = lineup.fighters_for(now.member, dict.fromkeys(now.party, PARTY))
    job = {
        "party": Fight(fighters=fighters).model_dump(),
        "documents": {each.public_id: each.document for each in now.party},
        "foes": [each.subject.character.document() for each in now.foes],
        "difficulty": now.difficulty,
    }
    batch = batches.play(now.member.campaign, job, now.tallies, may_run)
    if batch.tallies is None:
        return replace(now, trouble=batch.trouble, resting=batch.resting)
    return replace(now, tallies=batch.tallies, batches=now.batches + 1)


def _lineup(now: Matching, offer: str) -> Lineup:
    kinds, most = len(now.foes), matching.MAX_FOES
    read = re.fullmatch(rf"([0-{kinds - 1}]{{1,{kinds}}})_(-?[0-4])_([1-9][0-9]?)_(\w+)", offer)
    if not read or read[4] != now.stamp or int(read[3]) > most:
        raise Stale("Those foes have changed since they were offered. Search again.")
    return Lineup.of(offer.rpartition("_")[0])


@transaction.atomic
def prepare(by: Viewer, key: str, campaign_id: str, answers: Answers, offer: str) -> Encounter:
    """Makes the foes, hidden and in a group, and prepares the fight."""
    member = seat(by, campaign_id, gm=True)
    if earlier := lineup.prepared_by(member, key):
        return earlier
    now = _begun(member, answers)
    found, name = _lineup(now, offer), now.name or lineup.next_name(member)
    wanted = [(now.foes[kind], steps) for kind, steps in found.foes]
    made = bestiary.summon(member, "", wanted, hidden=True, group=name)
    sides = {e.public_id: PARTY for e in now.party} | {e.public_id: FOES for e in made}
    return lineup.set_up(member, key, name, sides)
