"""A fight's spoils, as they now stand."""

from dataclasses import dataclass

from rulesets.core.play import spoils
from rulesets.core.play.spoils import Hoard, Spoils
from tabletop.characters.access import everyone_in
from tabletop.characters.models import Character
from tabletop.encounters.models import Encounter
from tabletop.encounters.viewpoint import Viewpoint


def beaten_in(viewpoint: Viewpoint) -> list[Character]:
    """The NPCs who have fallen or yielded, but for the party's allies and companions."""
    arena, rows = viewpoint.arena, viewpoint.characters
    everyone = [e for e in (*arena.everyone.values(), *arena.departed.values()) if e.id in rows]
    ours = {each.fighter.side for each in everyone if rows[each.id].in_the_party}
    foes = (rows[each.id] for each in everyone if not (each.fighting or each.fighter.side in ours))
    return [each for each in foes if each.role == Character.Role.NPC and not each.companion]


@dataclass(frozen=True)
class Offered:
    viewpoint: Viewpoint
    hoard: Hoard
    # By id: the beaten, the party and the stash.
    characters: dict[str, Character]
    party: list[Character]

    @property
    def shared(self) -> bool:
        return bool(self.viewpoint.encounter.shared_by_id)

    @property
    def lots(self) -> list[spoils.Lot]:
        return [e for e in self.hoard.lots.values() if self.viewpoint.member.gm or not e.held]

    @property
    def claimants(self) -> list[Character]:
        """Those for whom the member can claim."""
        return [each for each in self.party if each.right.edits]


def offered(viewpoint: Viewpoint) -> Offered | None:
    """What a hidden NPC carries is left out, or it would give it away."""
    encounter, campaign = viewpoint.encounter, viewpoint.member.campaign
    if encounter.spoils is None or encounter.phase != Encounter.Phase.ENDED:
        return None
    kept = Spoils.model_validate(encounter.spoils)
    everyone = everyone_in(viewpoint.member, approval=Character.Approval.APPROVED)
    party = [each for each in everyone if each.in_the_party and not each.archived]
    beaten = {
        each.public_id: spoils.Beaten(each.subject, then)
        for each in everyone
        if (then := viewpoint.arena.fight.left_behind.get(each.public_id))
        if each.role == Character.Role.NPC and not (each.hidden or each.companion)
    }
    ids = [each.public_id for each in party]
    hoard = spoils.hoard(campaign.game, campaign.rules, kept, beaten, ids)
    return Offered(viewpoint, hoard, {each.public_id: each for each in everyone}, party)
