"""The steps of a fight so far, and how much of each a member may read."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from rulesets.core.dice import Throw
from rulesets.core.fights.arena import CallLine
from tabletop.db.prepared import prepared
from tabletop.encounters.models import Call, Encounter
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.formats.marks import faces_in_words
from tabletop.history.events import Event
from tabletop.history.models import Audience

# The kind of entry for housekeeping, which the campaign's log leaves out.
TURN = "turn"
CALLS_A_PAGE = 10


def not_undone(encounter: int) -> QuerySet[Call]:
    """The latest first."""
    calls = Call.objects.filter(encounter=encounter, entry__undone_by=None)
    return calls.select_related("entry").order_by("-pk")


@prepared
def _latest(encounter: int) -> QuerySet[Call]:
    return not_undone(encounter)[:1]


def latest(encounter: Encounter) -> Call | None:
    return next(iter(_latest(encounter.pk)), None)


def last_made(encounter: Encounter, latest: Call | None) -> Call | None:
    """`latest`, or the step before it if it is a round that followed on by itself."""
    if latest and latest.entry.data.get("followed"):
        return not_undone(encounter.pk).filter(pk__lt=latest.pk).first()
    return latest


class VisibleLine(NamedTuple):
    """A line of a call, as one member may read it."""

    name: str
    text: str
    throws: tuple[Throw, ...] = ()
    typed: bool = False
    gist: str = ""

    @property
    def in_words(self) -> str:
        return f"{self.name} {self.text} {faces_in_words(self.throws, self.typed)}".strip()


def visible_lines(
    viewpoint: Viewpoint, call: Call, *, in_public: bool = False
) -> tuple[VisibleLine, ...]:
    """`in_public`, a GM reads no more than the players may."""
    lines, gm = [], viewpoint.member.gm and not in_public
    viewpoint.recall(call.cast)
    knows = viewpoint.everyone_knows if in_public and viewpoint.member.gm else viewpoint.knows
    # Then, or now.
    concealed = {key for key, (_, was) in call.cast.items() if was or viewpoint.hidden(key)}
    for line in (CallLine(*each) for each in call.lines):
        name, hidden = call.cast.get(line.who, [""])[0], line.who in concealed
        throws = tuple(
            Throw(label, sides, tuple(faces), tuple(ignored))
            for label, sides, faces, ignored in line.throws
        )
        about = [each for each in line.reveals if each in call.cast]
        unseen = hidden or not concealed.isdisjoint(about)
        if gm or (not unseen and all(map(knows, about))):
            lines.append(VisibleLine(name, line.text, throws, line.typed, line.gist))
        elif line.veiled and not hidden:
            lines.append(VisibleLine(name, line.veiled, gist=line.gist and line.veiled))
        elif line.throws and not unseen and knows(line.who) and viewpoint.controls(line.who):
            # The dice are the player's own, even if what they were rolled against is not.
            lines.append(VisibleLine(name, "rolls", throws, line.typed))
    return tuple(lines)


@prepared
def told(encounter: int, gm: bool, before: int | None) -> QuerySet[Call]:
    """A page of them, and one more if there is one."""
    # A round is told even with no lines, or one about a hidden fighter would show.
    idle = Q(entry__kind=TURN, lines=[], narration="") & ~Q(entry__event=Event.ROUND_BEGUN)
    found = not_undone(encounter).exclude(idle)
    found = found if gm else found.exclude(entry__audience=Audience.SECRET)
    found = found.filter(pk__lt=before) if before else found
    return found.exclude(round=0).defer(*Call.UNTOLD)[: CALLS_A_PAGE + 1]


def is_told(call: Call) -> bool:
    """As `told` has it."""
    said = call.entry.kind != TURN or call.lines or call.narration
    return bool(call.round and (said or call.entry.event == Event.ROUND_BEGUN))
