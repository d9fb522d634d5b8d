"""One fight as one member finds it: what they may see of it, know and do."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from django.db.models import QuerySet

from rulesets.core.errors import Refusal
from rulesets.core.fights import turns
from rulesets.core.fights.arena import NO_BOARD, Arena
from rulesets.core.fights.combat import CHANGEABLE, Combatant
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import Reader
from tabletop.characters.access import everyone_in
from tabletop.characters.models import Character
from tabletop.db.prepared import prepared
from tabletop.encounters import boards
from tabletop.encounters.boards import Laid
from tabletop.encounters.models import Encounter
from tabletop.errors import NotFound


def character_id(fighter_id: str) -> str:
    """A summoned creature's id starts with its summoner's."""
    return fighter_id.partition("-")[0]


def _to_fight_with(character: Character) -> Any:
    """A fight changes only state and items, so its scratch copy can share the rest."""
    original = character.subject.character
    return character.game.load(vars(original) | original.model_dump(include=CHANGEABLE))


@dataclass
class Viewpoint:
    member: Member
    encounter: Encounter
    characters: dict[str, Character]
    arena: Arena
    laid: Laid | None
    _recalled: set[str] = field(default_factory=set)
    _hidden_in_the_bin: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, member: Member, encounter: Encounter, also: tuple[str, ...] = ()) -> "Viewpoint":
        fight, campaign = encounter.fight, member.campaign
        ids = [*also, *(each.id for each in (*fight.fighters, *fight.beaten))]
        found = everyone_in(member, public_id__in=ids, approval=Character.Approval.APPROVED)
        characters = {each.public_id: each for each in found}
        copies = {key: _to_fight_with(each) for key, each in characters.items()}
        hidden = [key for key, each in characters.items() if each.hidden]
        begun, enlisted = fight.acting(), {each.id for each in fight.fighters}
        laid = boards.laid(encounter)
        arena = Arena.of(
            campaign.game, campaign.rules, fight, copies, hidden, laid.terrain if laid else None
        )
        for key in characters.keys() & arena.everyone:
            arena[key].start_from(characters[key].subject)
        if enlisted - arena.everyone.keys():
            turns.skip_the_fallen(arena, begun)
        return cls(member, encounter, characters, arena, laid)

    def recall(self, fighter_ids: Iterable[str]) -> None:
        """Finds those who have left the fight, whose past steps are still told."""
        if gone := set(map(character_id, fighter_ids)) - self.characters.keys() - self._recalled:
            self._recalled |= gone
            found = everyone_in(self.member, public_id__in=sorted(gone))
            self.characters |= {each.public_id: each for each in found}
            if binned := gone - self.characters.keys():
                hidden = self.member.campaign.characters.filter(public_id__in=binned, hidden=True)
                self._hidden_in_the_bin |= set(hidden.values_list("public_id", flat=True))

    def afresh(self) -> "Viewpoint":
        return Viewpoint.of(self.member, self.encounter)

    def check_board(self) -> None:
        if self.laid is None:
            raise Refusal(NO_BOARD)

    @property
    def board(self) -> Laid:
        self.check_board()
        return cast(Laid, self.laid)

    def controls(self, fighter_id: str) -> bool:
        character = self.characters.get(character_id(fighter_id))
        return self.member.gm or bool(character and character.right.plays)

    def hidden(self, fighter_id: str) -> bool:
        character = self.characters.get(character_id(fighter_id))
        return (
            character.hidden if character else character_id(fighter_id) in self._hidden_in_the_bin
        )

    def knows(self, fighter_id: str) -> bool:
        """Its numbers."""
        character = self.characters.get(character_id(fighter_id))
        if self.member.gm or (character and character.hidden):
            return self.member.gm
        return self.encounter.show_numbers or bool(character and character.right.reads)

    def everyone_knows(self, fighter_id: str) -> bool:
        character = self.characters.get(character_id(fighter_id))
        if character and character.hidden:
            return False
        return self.encounter.show_numbers or bool(
            character and character.in_the_party and self.member.campaign.open_sheets
        )

    def rolls_openly(self, fighter_id: str) -> bool:
        character = self.characters.get(character_id(fighter_id))
        if not character or fighter_id not in self.arena.everyone:
            return False
        return character.in_the_party or self.everyone_knows(fighter_id)

    @property
    def visible(self) -> list[Combatant]:
        """In the order of the fight."""
        seen = [each for each in self.arena.everyone.values() if self.member.gm or not each.hidden]
        order = self.arena.fight.order
        places = {key: place for place, group in enumerate(order) for key in group}
        return sorted(seen, key=lambda each: places.get(each.id, len(order)))

    @property
    def acting(self) -> list[str]:
        return self.arena.fight.acting(frozenset() if self.member.gm else self.arena.unseen)

    def mine(self, fighter_id: str) -> Combatant:
        if fighter_id not in self.arena.everyone or not self.controls(fighter_id):
            raise NotFound
        return self.arena[fighter_id]

    def changeable(self, fighter_id: str) -> Combatant:
        me = self.mine(fighter_id)
        if self.arena.fight.ended:
            raise Refusal("The fight is over.")
        return me

    def may_act(self, fighter_id: str) -> bool:
        fight = self.arena.fight
        if self.member.gm:
            return fight.running and not fight.pending
        return self.controls(fighter_id) and turns.may_act(self.arena, fighter_id)

    def check_running(self) -> None:
        if not self.arena.fight.running:
            raise Refusal("The fight is not under way.")

    def check_settled(self) -> None:
        """Before the board, or anyone's place on it, is changed."""
        if self.arena.fight.ended:
            raise Refusal("The fight is over.")
        if self.arena.fight.pending:
            raise Refusal("An attack is waiting to be finished.")

    def actor(self, fighter_id: str) -> Combatant:
        me = self.mine(fighter_id)
        self.check_running()
        self.check_settled()
        if not self.may_act(fighter_id):
            raise Refusal(f"It is not {me.name}'s turn.")
        return me


@prepared
def _encounters(campaign: int, public_id: str) -> QuerySet[Encounter]:
    return Encounter.objects.filter(campaign=campaign, public_id=public_id).select_related("thread")


class FightId(NamedTuple):
    campaign_id: str
    encounter_id: str


def viewpoint_of(viewer: Viewer, fight: FightId, *, gm: bool = False) -> Viewpoint:
    """In a transaction, this also locks the campaign."""
    member = seat(viewer, fight.campaign_id, gm=gm)
    found = _encounters(member.campaign_id, fight.encounter_id)
    if not found or not found[0].known_to(Reader.of(member)):
        raise NotFound
    return Viewpoint.of(member, found[0])
