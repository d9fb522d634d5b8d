import pytest

from rulesets.core.inputs import inputs_of
from tests.campaigning import accepted, do, filled, fresh
from tests.factories import MemberFactory, PartyMemberFactory
from tests.playing import act
from tests.web import choose, stored


@pytest.fixture
def mage(table):
    """Ann's, whose one element is the campaign's own."""
    table.run("add_to_library", "element", name="Shadow")
    mage = PartyMemberFactory(seat=table.anns_seat, example="pyromancer", money=5)
    for build in ("build", "committed"):
        mage.document[build]["elements"] = ["shadow"]
    mage.save()
    assert stored(mage).audit.status == "legal"
    return mage


def test_leaving_takes_the_house_rules_along_as_they_were(table):
    switches = inputs_of(type(table.campaign.rules.switches))
    table.run("save_house_rules", **filled(switches, base_health="flat"))
    health = stored(table.hero).values["health"].total
    accepted(table.post(table.ann, "leave"))
    table.run("save_house_rules", **filled(switches))
    assert fresh(table.hero).switches == {"base_health": "flat"}
    assert stored(table.hero).values["health"].total == health
    assert stored(table.rival).values["health"].total != health


def test_leaving_takes_along_only_the_entries_in_use(table, mage):
    table.run("add_to_library", "element", name="Glass")
    table.run("add_to_library", "item", name="Lamp", price=5)
    accepted(act(table.ann, mage, "buy.lamp"))
    accepted(table.post(table.ann, "leave"))
    table.campaign.library.all().delete()
    left = stored(mage)
    assert left.audit.status == "legal"
    assert "Lamp" in [each.name for each in left.load]
    assert "glass" not in left.rules.elements


def test_a_copy_takes_them_along_too(table, mage):
    accepted(do(table.ann, "duplicate", mage))
    assert (table.newest.campaign, stored(table.newest).audit.status) == (None, "legal")


def test_a_visit_to_another_campaign_does_not_lose_them(table, mage):
    accepted(do(table.ann, "withdraw", mage))
    other = MemberFactory(user=table.anns_seat.user).campaign
    accepted(do(table.ann, "bring_to_campaign", other, character=mage.public_id))
    assert stored(mage).audit.status == "illegal"
    accepted(do(table.ann, "withdraw", mage))
    assert stored(mage).audit.status == "legal"


def test_a_weapon_that_the_campaign_priced_is_still_in_the_shop_afterwards(table):
    table.run("edit_in_library", "katana", price=50)
    accepted(do(table.ann, "withdraw", table.hero))
    assert "katana" in stored(table.hero).rules.shop


def test_a_draft_can_be_finished_with_a_starting_weapon_that_it_took_along(table):
    table.run("add_to_library", "weapon", name="Moon blade")
    accepted(table.post(table.ann, "build_in_campaign", start="duelist"))
    draft = table.newest
    for click in ("drop build.affinities katana", "take build.affinities moon_blade"):
        accepted(choose(table.ann, draft, "weapons", click))
    accepted(choose(table.ann, draft, "weapons", "take build.starting_weapon moon_blade"))
    accepted(do(table.ann, "withdraw", draft))
    accepted(do(table.ann, "finish", draft))
    assert "Moon blade" in [each.name for each in stored(draft).load]
