"""A fight together with scratch copies of its characters, and the referee's call being made."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import ValidationError

from rulesets.core.action import found
from rulesets.core.boards.terrain import Terrain
from rulesets.core.character import Character
from rulesets.core.dice import Throw
from rulesets.core.errors import Refusal
from rulesets.core.fights import placing
from rulesets.core.fights.combat import Combat, Combatant
from rulesets.core.fights.state import Fight, Fighter
from rulesets.core.fights.tending import expire
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.sheet import Button

NO_BOARD = "This fight has no board."


class CallLine(NamedTuple):
    """One line of a call. It never names a fighter: `who` does, for those who may know."""

    who: str
    text: str
    # The fighters whose numbers `text` gives away, and what is said instead if that may not be.
    reveals: Sequence[str] = ()
    veiled: str = ""
    throws: Sequence[Throw] = ()
    typed: bool = False
    # What a blow came to, in a few words.
    gist: str = ""


@dataclass
class Arena:
    game: Ruleset
    rules: Rules
    fight: Fight
    everyone: dict[str, Combatant] = field(default_factory=dict)
    lines: list[CallLine] = field(default_factory=list)
    # Out of the fight, though it may still write on their sheets.
    departed: dict[str, Combatant] = field(default_factory=dict)
    terrain: Terrain | None = None

    @classmethod
    def of(
        cls,
        game: Ruleset,
        rules: Rules,
        fight: Fight,
        characters: Mapping[str, Character],
        hidden: Iterable[str] = (),
        terrain: Terrain | None = None,
    ) -> "Arena":
        """A fighter whose character is gone leaves the fight."""
        arena, unseen = cls(game, rules, fight, terrain=terrain), set(hidden)
        for fighter in list(fight.fighters):
            summoner = arena.everyone.get(fighter.summoner)
            sheets = arena._creatures(summoner) if summoner else characters
            if character := sheets.get(fighter.id):
                concealed = (fighter.summoner or fighter.id) in unseen
                arena.everyone[fighter.id] = Combatant(fighter, game, rules, character, concealed)
            else:
                arena.remove(fighter.id)
        for fighter in fight.beaten:
            if character := characters.get(fighter.id):
                concealed = fighter.id in unseen
                arena.departed[fighter.id] = Combatant(fighter, game, rules, character, concealed)
        for each in arena.everyone.values():
            arena._take_own_numbers(each)
        arena.keep_up()
        return arena

    def _take_own_numbers(self, me: Combatant) -> None:
        if (own := me.fighter.apart) is not None:
            state, names = me.character.state, set(self.combat.per_fight)
            numbers = {name: own[name] for name in names & own.keys()}
            # They may have come from an archive.
            with suppress(ValidationError):
                me.character.state = state.model_validate(state.model_dump(exclude=names) | numbers)

    def keep_apart(self, me: Combatant, elsewhere: Collection[str]) -> None:
        """Before its round begins. `elsewhere` are those whose sheets follow another fight."""
        me.fighter.apart = {} if self.combat.per_fight and me.id in elsewhere else None

    @property
    def combat(self) -> Combat:
        return self.game.combat

    @property
    def board(self) -> Terrain:
        if self.terrain is None:
            raise Refusal(NO_BOARD)
        return self.terrain

    def offers(self, me: Combatant) -> list[Button]:
        replaced = self.combat.ground.replaces if self.terrain else ()
        return [each for each in self.combat.offers(me) if each.action not in replaced]

    @property
    def unseen(self) -> frozenset[str]:
        return frozenset(each.id for each in self.everyone.values() if each.hidden)

    def __getitem__(self, fighter_id: str) -> Combatant:
        return found(self.everyone.get(fighter_id))

    def add(self, fighter: Fighter, character: Character, hidden: bool) -> Combatant:
        self.fight.fighters.append(fighter)
        self.fight.beaten = [each for each in self.fight.beaten if each.id != fighter.id]
        self.departed.pop(fighter.id, None)
        self.everyone[fighter.id] = Combatant(fighter, self.game, self.rules, character, hidden)
        return self.everyone[fighter.id]

    def remove(self, fighter_id: str) -> None:
        fight = self.fight
        self.everyone.pop(fighter_id, None)
        fight.fighters = [each for each in fight.fighters if each.id != fighter_id]
        self.unplace(fighter_id)
        for rider in (each for each in fight.fighters if each.mount == fighter_id):
            rider.mount = ""
        if fight.pending and fighter_id in (fight.pending.attacker, *fight.pending.targets):
            fight.pending = None

    def release(self, me: Combatant, still_fighting: Collection[str]) -> None:
        """Clears what lasts only for a fight, unless it is `still_fighting` in another."""
        expire(me)
        if me.id not in still_fighting:
            me.fighter.apart = None
            self.combat.afterwards(me)

    def dismiss(self, me: Combatant, still_fighting: Collection[str]) -> None:
        """The GM takes it out of the fight."""
        self.remove(me.id)
        if self.fight.running:
            self.departed[me.id] = me
            self.release(me, still_fighting)
            if not me.fighting:
                me.fighter.out = me.fighter.out or me.condition
                self.fight.beaten.append(me.fighter)

    def unplace(self, fighter_id: str) -> None:
        groups = ([each for each in group if each != fighter_id] for group in self.fight.order)
        self.fight.order = [group for group in groups if group]

    def place_of(self, fighter_id: str) -> int:
        order = self.fight.order
        return next((n for n, group in enumerate(order) if fighter_id in group), len(order))

    def _creatures(self, me: Combatant) -> dict[str, Character]:
        return {f"{me.id}-{key}": each for key, each in self.combat.summons(me).items()}

    def keep_up(self) -> None:
        """Summoned creatures come and go with their spell, wherever it was cast."""
        wanted = {
            key: (me, creature)
            for me in self.everyone.values()
            if not (me.fighter.summoner or self.fight.ended)
            for key, creature in self._creatures(me).items()
        }
        for each in list(self.everyone.values()):
            if each.fighter.summoner and each.id not in wanted:
                self.remove(each.id)
            elif each.fighter.summoner:
                summoner = wanted[each.id][0]
                self.combat.keep_wounds(summoner, each)
                if each.down:
                    self.combat.unsummon(summoner)
                    if each.id not in self._creatures(summoner):
                        del wanted[each.id]
                        self.remove(each.id)
        for key, (me, creature) in wanted.items():
            if key not in self.everyone:
                fighter = Fighter(id=key, side=me.fighter.side, summoner=me.id)
                fighter.initiative = me.fighter.initiative
                self.add(fighter, creature, me.hidden)
                if self.fight.running:
                    self.fight.order.insert(self.place_of(me.id) + 1, [key])
        for each in self.everyone.values():
            each.mount = self.everyone.get(each.fighter.mount)
        placing.settle(self.terrain, self.everyone.values())

    def stored(self) -> Fight:
        self.keep_up()
        for each in self.everyone.values():
            if each.fighter.apart is not None:
                names = set(self.combat.per_fight)
                each.fighter.apart = each.character.state.model_dump(
                    include=names, exclude_none=True
                )
        return self.fight
