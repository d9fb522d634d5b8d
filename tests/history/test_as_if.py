"""Undo leaves things as if the entry had never happened, and is offered only where it would."""

import pytest

from rulesets.core.builder.clicking import Click
from rulesets.core.changes.command import Perform
from rulesets.core.errors import Refusal
from tabletop.db.ids import random_id
from tabletop.services import characters, enrolment, history, inventory, play, together, undo
from tests.campaigning import accepted, playing
from tests.factories import CharacterFactory, PartyMemberFactory, viewer
from tests.fighting import brawl
from tests.playing import act, item_id, money
from tests.web import stored


class Sheet:
    def __init__(self, user, character):
        self.by, self.character, self.id = viewer(user), character, character.public_id

    def do(self, action, **answers):
        command = action if isinstance(action, Click) else Perform(action, answers)
        return play.do(self.by, random_id(), self.id, command).entry

    def lose(self, path, amount):
        return self.do(f"pool.{path}", direction="down", amount=amount)

    def offers(self, entry):
        lines = history.of_character(self.by, self.id)[1].lines
        return bool(next(each for each in lines if each.entry == entry).undo_through)

    def undo(self, entry):
        assert self.offers(entry)
        undo.undo(self.by, random_id(), self.id, entry.public_id)

    def refusal(self, entry):
        assert not self.offers(entry)
        with pytest.raises(Refusal) as caught:
            undo.undo(self.by, random_id(), self.id, entry.public_id)
        return str(caught.value)

    @property
    def health(self):
        return stored(self.character).gauges[0].current


def own(owner, **how):
    return Sheet(owner, CharacterFactory(owner=owner, finished=True, **how))


def test_a_hit_that_a_rest_has_healed_stands(owner):
    hero = own(owner)
    first = hero.do("hurt", amount=40)
    hero.do("heal", amount=40)
    hero.do("hurt", amount=45)
    assert "Heal 40" in hero.refusal(first)
    assert hero.health == 125 - 45


def test_hits_that_simply_add_up_are_undone_in_any_order(owner):
    hero = own(owner)
    first = hero.do("hurt", amount=40)
    hero.do("hurt", amount=45)
    hero.undo(first)
    assert hero.health == 125 - 45


def test_a_hit_stands_once_a_later_one_has_run_out_of_health(owner):
    hero = own(owner)
    first = hero.do("hurt", amount=100)
    hero.do("hurt", amount=50)
    assert "Damage 50" in hero.refusal(first)


def test_healing_stands_after_a_rest_that_would_have_done_it(owner):
    mage = own(owner, example="pyromancer")
    mage.do("hurt", amount=1)
    healed = mage.do("heal", amount=1)
    mage.lose("state.mana_spent", 4)
    mage.do("rest", hours=8)
    assert "Something later" in mage.refusal(healed)


@pytest.mark.parametrize(
    ("how", "path"),
    [({"example": "pyromancer"}, "state.mana_spent"), ({"system": "soar"}, "state.physical_spent")],
)
def test_spending_that_has_been_regained_stands(owner, how, path):
    hero = own(owner, **how)
    spent = hero.lose(path, 2)
    hero.do(f"pool.{path}", direction="up", amount=2)
    hero.lose(path, 3)
    assert "Regain 2" in hero.refusal(spent)


def test_wear_that_has_been_repaired_stands(owner):
    hero = own(owner, money=5_000)
    hero.do("buy.full_plate")
    plate = item_id(hero.character, "Full Plate")
    hero.do(f"equip.{plate}")
    worn = hero.lose(f"items.{plate}.wear", 30)
    hero.do(f"repair.{plate}")
    hero.lose(f"items.{plate}.wear", 35)
    assert "Repaired" in hero.refusal(worn)


def test_an_old_cast_does_not_end_its_recast(owner):
    mage = own(owner, example="pyromancer")
    for part in ("build", "committed"):
        mage.character.document[part]["spells"][0] = "flight"
    mage.character.save()
    first, second = (mage.do("cast.flight", mana=1) for _ in range(2))
    assert "Cast Flight" in mage.refusal(first)
    mage.undo(second)
    assert stored(mage.character).character.state.effects.flight == 1


def test_money_that_was_needed_stands_though_more_has_come(owner):
    hero = own(owner)
    first = hero.do("gain", amount=50)
    hero.do("spend", amount=40)
    second = hero.do("gain", amount=100)
    assert "Spent 40" in hero.refusal(first)
    hero.undo(second)
    assert money(hero.character) == 10


RAISE = Click("levels", "raise", "build.bought.body")


def test_points_that_were_needed_stand_though_more_have_come(owner):
    hero = own(owner)
    first = hero.do("points", amount=3)
    hero.do(RAISE)
    hero.do("points", amount=3)
    assert "Raised Body" in hero.refusal(first)


def test_a_player_cannot_undo_a_raise_that_they_have_played_with(table):
    gm, ann = Sheet(table.head.user, table.hero), Sheet(table.anns_seat.user, table.hero)
    gm.do("points", amount=3)
    raised = ann.do(RAISE)
    assert ann.offers(raised)
    ann.do("roll.initiative")
    assert "played with it" in ann.refusal(raised)
    gm.undo(raised)


def test_a_player_is_not_offered_undo_of_their_own_damage(table):
    by = viewer(table.anns_seat.user)
    hurt = Perform("pool.state.damage", {"direction": "down"})
    assert not undo.offered_after(by, play.do(by, "key", table.hero.public_id, hurt)).undo_through


def test_a_step_for_the_party_passes_over_whoever_has_left(table):
    gm, bob = viewer(table.head.user), viewer(table.bobs_seat.user)
    binned = PartyMemberFactory(seat=table.bobs_seat, money=100)
    award = together.do(gm, "a", table.campaign.public_id, Perform("gain", {"amount": 5})).entry
    enrolment.withdraw(bob, "b", table.rival.public_id)
    characters.delete(bob, "c", binned.public_id)
    assert "out of your reach" in Sheet(table.bobs_seat.user, table.rival).refusal(award)
    Sheet(table.head.user, table.hero).undo(award)
    assert [money(each) for each in (table.hero, binned, table.rival)] == [100, 100, 105]
    lines = history.of_character(bob, table.rival.public_id)[1].lines
    assert not any(each.undone for each in lines)


@playing("gaia")
def test_a_gift_stands_once_its_taker_has_left(table):
    gm, answers = viewer(table.head.user), {"to": table.rival.public_id, "amount": 5}
    gift = inventory.give(gm, "a", table.hero.public_id, "money", answers).entry
    enrolment.withdraw(gm, "b", table.rival.public_id)
    assert "out of your reach" in Sheet(table.head.user, table.hero).refusal(gift)


@playing("roma")
@pytest.mark.parametrize("in_a_fight", [False, True])
def test_a_weapon_that_has_been_used_cannot_be_returned_by_undo(table, in_a_fight):
    accepted(act(table.gm, table.hero, "add.gladius"))
    sword = item_id(table.hero, "Gladius")
    accepted(act(table.ann, table.hero, f"unequip.{sword}"))
    accepted(act(table.ann, table.hero, f"equip.{sword}"))
    equipped = table.last_entry
    if in_a_fight:
        bout = brawl(table)
        accepted(bout.attack(table.ann, table.hero, bout.ogre, weapon=sword))
    else:
        accepted(act(table.ann, table.hero, f"attack.{sword}"))
    Sheet(table.anns_seat.user, table.hero).refusal(equipped)
