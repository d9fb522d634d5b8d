from tests.campaigning import playing
from tests.fighting import brawl


@playing("gaia", "roma", "soar", "srpg")
def test_the_page_of_a_fight_marks_its_house_rules(table):
    rules = table.campaign.game.combat.house
    assert rules
    assert f"{rules} house" in brawl(table).read(table.ann)
