"""The answer that `access` gives: what a viewer may do with a character."""

from dataclasses import dataclass
from enum import IntEnum

from tabletop.campaigns.models import Member


class Level(IntEnum):
    NONE = 0
    # Its name and portrait.
    NAME = 1
    READ = 2
    EDIT = 3


@dataclass(frozen=True)
class Right:
    """What one viewer may do with one character."""

    level: Level
    owner: bool
    # The viewer's seat in the character's campaign.
    member: Member | None
    # May make awards and give consent.
    referee: bool
    # Plays it in a fight: it is their own, or their character's companion.
    plays: bool = False

    @property
    def gm(self) -> bool:
        return bool(self.member and self.member.gm)

    @property
    def reads(self) -> bool:
        return self.level >= Level.READ

    @property
    def edits(self) -> bool:
        return self.level >= Level.EDIT
