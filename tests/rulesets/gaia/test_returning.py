"""A character that the GM returns starts with the gear of its new choices."""

import pytest

from rulesets.core.builder import creation
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.helpers import wearing
from tests.rulesets.playing import after, finished, in_use, money, on, owned


def rebuilt(subject, *affinities):
    draft = creation.reopen(subject, "Returned").subject.scratch()
    draft.character.build.affinities = [*affinities, "knife"]
    draft.character.build.starting_weapon = affinities[0]
    return creation.finish(draft.settled()).subject


@pytest.mark.parametrize("items", [None, wearing("katana", "rough_leather")])
def test_the_new_weapon_replaces_the_old_and_the_rest_is_kept(items):
    fighter = after(finished(gaia(items=items), money=9), "add.whip")
    again = rebuilt(fighter, "broadsword")
    assert (owned(again), money(again)) == (["Broadsword", "Rough Leather", "Whip"], 9)
    assert in_use(again) == {"Broadsword", "Rough Leather"}


def test_a_weapon_that_no_longer_fits_beside_a_shield_starts_unequipped():
    fighter = after(finished(gaia()), "add.kite_shield")
    if "Kite Shield" not in in_use(fighter):
        fighter = after(fighter, on(fighter, "equip", "Kite Shield"))
    again = rebuilt(fighter, "hunting_rifle")
    assert "Hunting Rifle" in owned(again)
    assert in_use(again) == {"Kite Shield", "Rough Leather"}


def test_a_weapon_that_was_sold_is_not_given_again():
    fighter = finished(gaia())
    fighter = after(fighter, on(fighter, "sell", "Katana"), price=5)
    assert owned(rebuilt(fighter, "broadsword")) == ["Rough Leather"]
